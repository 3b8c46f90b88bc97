#include "core/base/Parallel.h"
#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

constexpr std::size_t actorsPerTask = 512;

double radiusOf(const Role& role)
{
    return std::min(role.half.x, role.half.y);
}

void moveFreely(Scene& scene, int actor, const Mover& mover, const Crowd& crowd)
{
    const Role& role = scene.role(actor);
    Body& body = scene.state.bodies[actor];
    const double stride = mover.speed / ticksPerSecond;
    const Vec2 wanted = scene.state.orders[actor].move * stride;
    Vec2 push = crowd.pushOn(actor) * 0.25;
    // Two that meet head on each step to their right, or they would stand there for good.
    if (dot(push, wanted) < 0)
        push += Vec2{push.y, -push.x} * 0.5;
    const Vec2 step = dashStep(scene, actor, mover).value_or(atMost(wanted + push, stride));
    if (step == Vec2())
        return;
    const CellRect& area = scene.solids().area();
    body.position = scene.solids().slide(body.position, role.half, step);
    // A level with platformers is open above and below, but only for them.
    body.position.y = std::max(area.y + role.half.y, std::min(body.position.y, area.bottom() - role.half.y));
}

} // namespace

std::optional<Vec2> dashStep(const Scene& scene, int actor, const Mover& mover)
{
    const Body& body = scene.state.bodies[actor];
    if (scene.state.tick >= body.dashedAt + Mover::dashTicks)
        return std::nullopt;
    return body.facing * (mover.dashDistance / Mover::dashTicks);
}

void move(Scene& scene, std::array<Crowd, 2>& crowds)
{
    WorldState& state = scene.state;
    const auto crowdOf = [&](const Mover& mover) -> Crowd& {
        return crowds[mover.mode == Mover::Mode::Flying ? 1 : 0];
    };
    std::ranges::for_each(crowds, &Crowd::clear);
    for (int actor = 0; actor < scene.count(); ++actor) {
        const auto* mover = scene.kit(actor).get<Mover>();
        if (mover && mover->mode != Mover::Mode::Platformer && state.bodies[actor].present)
            crowdOf(*mover).add(
                {scene.position(actor), radiusOf(scene.role(actor)), number(state.vitals[actor].id), actor});
    }
    std::ranges::for_each(crowds, &Crowd::settle);

    inParallel(scene.count(), actorsPerTask, [&](std::size_t first, std::size_t last) {
        for (int actor = static_cast<int>(first); std::cmp_less(actor, last); ++actor) {
            Body& body = state.bodies[actor];
            const auto* mover = scene.kit(actor).get<Mover>();
            if (!mover || !body.present)
                continue;
            const Vec2 before = body.position;
            const bool falls = mover->mode == Mover::Mode::Platformer;
            falls ? movePlatformer(scene, actor, *mover) : moveFreely(scene, actor, *mover, crowdOf(*mover));
            body.moved = body.position - before;
            const Vec2 wanted = state.orders[actor].move * Vec2{1, falls ? 0.0 : 1.0} * (mover->speed / ticksPerSecond);
            body.blockedTicks = dot(body.moved, wanted) < 0.2 * dot(wanted, wanted) ? body.blockedTicks + 1 : 0;
        }
    });
}

} // namespace rehearsal
