#include "core/base/Parallel.h"
#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

constexpr std::size_t actorsPerTask = 512;

/// Where a walker or a flyer gets to.
Vec2 movedFreely(const Scene& scene, int actor, const Mover& mover, const Crowd& crowd)
{
    const Role& role = scene.role(actor);
    const double stride = mover.speed / ticksPerSecond;
    const Vec2 wanted = scene.state.orders[actor].move * stride;
    Vec2 push = crowd.pushOn(actor) * 0.25;
    // Two that meet head on each step to their right, or they would stand there for good.
    push += Vec2{push.y, -push.x} * (0.5 * static_cast<int>(dot(push, wanted) < 0));
    const Vec2 step = dashStep(scene, actor, mover).value_or(atMost(wanted + push, stride));
    if (step == Vec2())
        return scene.position(actor);
    const CellRect& area = scene.solids().area();
    const Vec2 slid = scene.solids().slide(scene.position(actor), role.half, step);
    // A level with platformers is open above and below, but only for them.
    return {slid.x, std::max(area.y + role.half.y, std::min(slid.y, area.bottom() - role.half.y))};
}

} // namespace

void turnToFace(Scene& scene, int actor)
{
    const Orders& orders = scene.state.orders[actor];
    Body& body = scene.state.bodies[actor];
    if (orders.face != Vec2())
        body.facing = orders.face;
    else if (const Vec2 way{orders.move.x, scene.kit(actor).isPlatformer() ? 0 : orders.move.y}; dot(way, way) > 0)
        body.facing = way / length(way);
}

std::optional<Vec2> dashStep(const Scene& scene, int actor, const Mover& mover)
{
    const Body& body = scene.state.bodies[actor];
    if (scene.state.tick >= body.dashedAt + Mover::dashTicks)
        return std::nullopt;
    return body.facing * (mover.dashDistance / Mover::dashTicks);
}

void move(Scene& scene, Crowd& crowd)
{
    WorldState& state = scene.state;
    crowd.begin(scene.count(), scene.solids().area(), scene.stage.widestInCrowd);
    inParallel(scene.count(), 4 * actorsPerTask, [&](std::size_t first, std::size_t last) {
        for (int actor = static_cast<int>(first); std::cmp_less(actor, last); ++actor) {
            const double radius = state.bodies[actor].present ? scene.role(actor).radiusInCrowd() : 0;
            crowd.set(actor, {scene.position(actor), radius,
                              radius > 0 && scene.kit(actor).get<Mover>()->mode == Mover::Mode::Flying});
        }
    });
    crowd.settle([&](int actor) { return number(state.vitals[actor].id); });

    inParallel(scene.count(), actorsPerTask, [&](std::size_t first, std::size_t last) {
        for (int actor = static_cast<int>(first); std::cmp_less(actor, last); ++actor) {
            constexpr int lookAhead = 4;
            if (std::cmp_less(actor + lookAhead, last))
                scene.solids().prefetch(scene.position(actor + lookAhead));
            Body& body = state.bodies[actor];
            turnToFace(scene, actor);
            state.orders[actor].face = {};
            const auto* mover = scene.kit(actor).get<Mover>();
            if (!mover || !body.present)
                continue;
            const Vec2 before = body.position;
            const bool falls = mover->mode == Mover::Mode::Platformer;
            if (falls)
                movePlatformer(scene, actor, *mover);
            const Vec2 after = falls ? body.position : movedFreely(scene, actor, *mover, crowd);
            body.position = after;
            body.moved = after - before;
            const Vec2 wanted = state.orders[actor].move * Vec2{1, falls ? 0.0 : 1.0} * (mover->speed / ticksPerSecond);
            body.blockedTicks = dot(body.moved, wanted) < 0.2 * dot(wanted, wanted) ? body.blockedTicks + 1 : 0;
        }
    });
}

} // namespace rehearsal
