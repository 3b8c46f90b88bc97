#include "core/sim/brain/Sentences.h"
#include "core/sim/brain/Walker.h"

#include <numbers>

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

Message explainSight(Turn& turn)
{
    const Scene& scene = turn.scene();
    std::optional<Vec2> place = turn.place(0);
    if (!place)
        return say("Words", "there is no %1").arg(turn.nameOf(0));
    const bool seen = turn.anyTarget(0, [&](int /*other*/, Vec2 at) {
        const bool visible = scene.sees(turn.actor(), at);
        place = visible ? at : place;
        return visible;
    });
    const Sight& sight = *turn.kit().get<Sight>();
    const Vec2 way = *place - turn.position();
    const Vec2 gaze = scene.gaze(turn.actor());
    const double aside = std::abs(std::atan2(cross(gaze, way), dot(gaze, way))) * 180 / std::numbers::pi;
    if (!turn.mind().sightOn)
        return say("Words", "its sight is off");
    if (seen)
        return say("Words", "%1 is in sight, %2 tiles away").arg(turn.nameOf(0)).arg(roughly(length(way)));
    if (length(way) > sight.range)
        return say("Words", "%1 is %2 tiles away, range %3")
            .arg(turn.nameOf(0))
            .arg(roughly(length(way)))
            .arg(formatNumber(sight.range));
    if (aside > sight.angle / 2)
        return say("Words", "%1 is %2° to the side, cone ±%3°")
            .arg(turn.nameOf(0))
            .arg(std::lround(aside))
            .arg(formatNumber(sight.angle / 2));
    return say("Words", "%1 is behind a wall").arg(turn.nameOf(0));
}

Message explainDistance(Turn& turn)
{
    const std::optional<Vec2> place = turn.place(0);
    return place
               ? say("Words", "%1 is %2 tiles away").arg(turn.nameOf(0)).arg(roughly(length(*place - turn.position())))
               : say("Words", "there is no %1").arg(turn.nameOf(0));
}

Message explainNear(Turn& turn)
{
    return say("Words", "%1, limit %2").arg(explainDistance(turn)).arg(formatNumber(turn.number(1)));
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

Message explainTouch(Turn& turn)
{
    return touches(turn) ? say("Words", "touches %1").arg(turn.nameOf(0)) : explainDistance(turn);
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
        {"sees",
         {targetArgument()},
         Sight::name,
         sees,
         phrase("Words", "sees %1"),
         phrase("Words", "It is in the sight cone, with no wall between."),
         phrase("Words", "does not see %1"),
         explainSight},
        {"near",
         {targetArgument(), numberArgument("within", phrase("Words", "within"), 1)},
         {},
         near,
         phrase("Words", "is within %2 tiles of %1"),
         phrase("Words", "How near or far it is, through walls too."),
         phrase("Words", "is over %2 tiles from %1"),
         explainNear},
        {"touches",
         {targetArgument(), flagArgument("onTop", phrase("Words", "on top"))},
         {},
         touches,
         phrase("Words", "touches %1"),
         phrase("Words", "Their bodies meet."),
         phrase("Words", "does not touch %1"),
         explainTouch},
        {"got",
         {textArgument(Machine::signalArgument, phrase("Words", "signal"))},
         {},
         got,
         phrase("Words", "hears “%1”"),
         phrase("Words", "A signal has reached it."),
         phrase("Words", "does not hear “%1”")},
        {"hurt",
         {},
         {},
         [](Turn& turn) { return turn.scene().state.vitals[turn.actor()].hurtAt == turn.tick() - 1; },
         phrase("Words", "is hurt"),
         phrase("Words", "It was hit in the last tick."),
         phrase("Words", "is not hurt")},
        {"stuck",
         {},
         Mover::name,
         [](Turn& turn) { return Walker(turn, 0).isStuck(); },
         phrase("Words", "is stuck"),
         phrase("Words", "It has got nowhere for half a second."),
         phrase("Words", "is not stuck")},
        {"wallAhead",
         {},
         {},
         wallAhead,
         phrase("Words", "has a wall ahead"),
         phrase("Words", "Something solid blocks its way."),
         phrase("Words", "has no wall ahead")},
        {"ledgeAhead",
         {},
         {},
         ledgeAhead,
         phrase("Words", "has a drop ahead"),
         phrase("Words", "The ground ends at a ledge."),
         phrase("Words", "has no drop ahead")},
        {"onGround",
         {},
         {},
         [](Turn& turn) { return turn.isOnGround(); },
         phrase("Words", "is on the ground"),
         phrase("Words", "It has landed."),
         phrase("Words", "is in the air")},
        {"cooldownReady",
         {choiceArgument("which", phrase("Words", "which"), cooldowns)},
         {},
         cooldownReady,
         phrase("Words", "has its %1 ready"),
         phrase("Words", "The cooldown is over."),
         phrase("Words", "waits for its %1")},
    };
}

} // namespace rehearsal
