#include "core/analysis/solver/Moves.h"

#include "core/analysis/Territory.h"

namespace rehearsal {
namespace {

using Order = ActorCommand::Kind;

constexpr int shortMove = 6;
constexpr int longestMove = 10 * ticksPerSecond;
constexpr double fightingDistance = 6;

/// Each ends exactly on a node, so that a body gets into a gap of its own width.
void addSteps(std::vector<Move>& moves, Vec2 place, const Mover& mover, const Errands& errands)
{
    const double stride = mover.speed / ticksPerSecond;
    for (const Cell step : neighbourSteps) {
        const Vec2 way = errands.placeOf(errands.nodeAt(place) + step) - place;
        const double ticks = stride > 0 ? std::min<double>(std::ceil(length(way) / stride), longestMove) : 0;
        if (ticks > 0)
            moves.push_back({.heading = {Order::Move, way / (ticks * stride)}, .ticks = static_cast<int>(ticks)});
    }
}

void addRunsAndJumps(std::vector<Move>& moves, const Scene& scene, int player, const Mover& mover)
{
    const Body& body = scene.state.bodies[player];
    const bool canJump = scene.state.tick + 1 - body.groundedAt <= ticksIn(mover.coyoteTime)
                         || scene.standsAt(body.position, scene.role(player).half);
    const int ticks = std::clamp(static_cast<int>(0.7 * ticksPerSecond / std::max(mover.speed, 0.1)), 2, shortMove);
    for (const double way : {1.0, -1.0, 0.0}) {
        const ActorCommand run{Order::Move, {way, 0}};
        if (way != 0)
            moves.push_back({.heading = run, .ticks = ticks});
        if (canJump)
            moves.push_back({.heading = run, .press = {Order::Jump}, .ticks = ticks});
        else if (body.jumping && way != 0)
            moves.push_back({.heading = run, .press = {Order::EndJump}, .ticks = ticks});
    }
}

void addDashes(std::vector<Move>& moves, bool sideways)
{
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        if (way.y == 0 || !sideways)
            moves.push_back({.heading = {Order::Move, way}, .press = {Order::Dash}, .ticks = Mover::dashTicks});
    }
}

void addAttacks(std::vector<Move>& moves, const Scene& scene, int player, const Errands& errands)
{
    const bool armed =
        !scene.kit(player).weapons.empty() || std::ranges::any_of(scene.state.holdings, [&](const Holding& held) {
            return held.actor == player && held.source >= 0 && !scene.stage.roles[held.source].kit->weapons.empty();
        });
    std::optional<Vec2> aim;
    for (int actor = 0;
         armed && scene.state.tick + 1 >= scene.state.vitals[player].weaponReadyAt && actor < scene.count(); ++actor) {
        const Vec2 way = scene.position(actor) - scene.position(player);
        if (scene.state.bodies[actor].present && !scene.kit(actor).get<Player>()
            && (scene.kit(actor).get<Health>() || errands.isKeeper(scene, actor))
            && length(way) < (aim ? length(*aim) : fightingDistance))
            aim = way;
    }
    for (const Order attack : {Order::Attack, Order::Shoot}) {
        if (aim)
            moves.push_back({.press = {attack}, .face = {Order::Face, *aim}, .ticks = 2 * shortMove});
    }
}

} // namespace

std::vector<Move> movesFor(const Scene& scene, int player, const Errands& errands)
{
    const Mover& mover = *scene.kit(player).get<Mover>();
    const bool falls = scene.kit(player).isPlatformer();
    std::vector<Move> moves{{.ticks = falls ? shortMove : 2 * shortMove}};
    falls ? addRunsAndJumps(moves, scene, player, mover) : addSteps(moves, scene.position(player), mover, errands);
    if (mover.dashDistance > 0
        && scene.state.tick + 1 >= scene.state.bodies[player].dashedAt + ticksIn(mover.dashCooldown))
        addDashes(moves, falls);
    addAttacks(moves, scene, player, errands);
    if (std::ranges::any_of(scene.touchables, [&](int other) { return scene.canUse(player, other); }))
        moves.push_back({.press = {Order::Interact}, .ticks = 2});
    return moves;
}

} // namespace rehearsal
