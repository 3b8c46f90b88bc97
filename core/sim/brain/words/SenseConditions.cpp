#include "core/sim/brain/Vocabulary.h"
#include "core/sim/brain/Walker.h"

namespace rehearsal {
namespace {

/// How far ahead of the body a wall or the end of the ground is noticed.
constexpr double lookAhead = 0.15;

bool sees(Turn& turn)
{
    if (turn.target(0).kind == Target::Kind::Player)
        return turn.mind().seesPlayer;
    return turn.anyTarget(0, [&](int /*other*/, Vec2 place) { return turn.scene().sees(turn.actor(), place); });
}

bool near(Turn& turn)
{
    const std::optional<Vec2> place = turn.place(0);
    return place && length(*place - turn.position()) <= turn.number(1);
}

bool touches(Turn& turn)
{
    const Scene& scene = turn.scene();
    return turn.anyTarget(0, [&](int other, Vec2 place) {
        if (other < 0)
            return scene.box(turn.actor()).contains(place);
        return turn.flag(1) ? scene.landsOn(other, turn.actor()) : scene.touches(turn.actor(), other);
    });
}

bool got(Turn& turn)
{
    for (const Signal& signal : turn.scene().state.heard) {
        if (signal.name == turn.text(0) && signal.sender != turn.actor() && signal.reaches(turn.position())) {
            turn.mind().lastKnown = turn.mind().seesPlayer ? turn.mind().lastKnown : signal.subject;
            return true;
        }
    }
    return false;
}

bool wallAhead(Turn& turn)
{
    // A platformer looks over the foot of a slope, which it can walk up.
    const Vec2 lift{0, turn.kit().isPlatformer() ? std::min(0.2, turn.role().half.y / 2) : 0};
    return !turn.scene().solids().fits(turn.position() + turn.facing() * lookAhead - lift, turn.role().half - lift);
}

bool ledgeAhead(Turn& turn)
{
    constexpr double safeDrop = 0.5;
    const Vec2 half = turn.role().half;
    const Vec2 toe = turn.position() + Vec2{std::copysign(half.x + lookAhead / 2, turn.facing().x), half.y};
    const Rect probe{toe - Vec2{0.02, safeDrop}, toe + Vec2{0.02, 0}};
    // On a slope the body rests on one corner, so the ground under the other is lower by up to its width.
    const double drop = std::min(0.95, 2 * half.x + 0.3);
    return turn.isOnGround() && turn.scene().solids().freeTravel(probe, &Vec2::y, drop) == drop
           && turn.scene().stage.ledges.freeFall(probe, drop) == drop;
}

bool cooldownReady(Turn& turn)
{
    const WorldState& state = turn.scene().state;
    const auto* mover = turn.kit().get<Mover>();
    if (turn.choice(0) == 0)
        return turn.tick() >= state.vitals[turn.actor()].weaponReadyAt;
    return mover && turn.tick() >= state.bodies[turn.actor()].dashedAt + ticksIn(mover->dashCooldown);
}

} // namespace

std::vector<Word> senseConditions()
{
    static constexpr std::array<std::string_view, 2> cooldowns{"weapon", "dash"};
    return {
        {"sees", {targetArgument()}, Sight::name, sees},
        {"near", {targetArgument(), numberArgument("within", 1)}, {}, near},
        {"touches", {targetArgument(), flagArgument("onTop")}, {}, touches},
        {"got", {{.name = "signal"}}, {}, got},
        {"hurt", {}, {}, [](Turn& turn) { return turn.scene().state.vitals[turn.actor()].hurtAt == turn.tick() - 1; }},
        {"stuck", {}, Mover::name, [](Turn& turn) { return Walker(turn, 0).isStuck(); }},
        {"wallAhead", {}, {}, wallAhead},
        {"ledgeAhead", {}, {}, ledgeAhead},
        {"onGround", {}, {}, [](Turn& turn) { return turn.isOnGround(); }},
        {"cooldownReady", {choiceArgument("which", cooldowns)}, {}, cooldownReady},
    };
}

} // namespace rehearsal
