#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

/// A bounce reaches this much of a full jump's height, and leaves time to get clear.
constexpr double bounceHeight = 0.6;
constexpr int bounceGrace = 10;

void open(Scene& scene, int door)
{
    scene.tell(Event::Kind::Opened, door);
    scene.remove(door);
}

void meetHazard(Scene& scene, int player, int other, const Hazard& hazard)
{
    const Kit& kit = scene.kit(player);
    if (!hazard.safeOnTop || !kit.isPlatformer() || !scene.landsOn(player, other)) {
        scene.hurt(player, hazard.damage, other);
        return;
    }
    const Mover& mover = *kit.get<Mover>();
    scene.state.bodies[player].velocity.y = -std::sqrt(2 * mover.gravity * mover.jumpHeight * bounceHeight);
    int& safeUntil = scene.state.vitals[player].safeUntil;
    safeUntil = std::max(safeUntil, scene.state.tick + bounceGrace);
}

void meetAsPlayer(Scene& scene, int player, int other)
{
    const Kit& kit = scene.kit(other);
    if (const auto* hazard = kit.get<Hazard>())
        meetHazard(scene, player, other, *hazard);
    if (const auto* trigger = kit.get<Trigger>(); trigger && trigger->on == Trigger::Cause::Touch) {
        // Standing on it is one touch, not one a tick.
        if (scene.state.vitals[other].triggeredAt < scene.state.tick - 1)
            fireTrigger(scene, other);
        scene.state.vitals[other].triggeredAt = scene.state.tick;
    }
    if (const auto* goal = kit.get<Goal>(); goal && (goal->item.empty() || scene.itemCount(player, goal->item) > 0))
        scene.end(Outcome::Won, other);
}

void meetAsCarrier(Scene& scene, int carrier, int other)
{
    const Kit& kit = scene.kit(other);
    if (const auto* door = kit.get<Door>()) {
        if (scene.opensFor(carrier, *door))
            open(scene, other);
    } else if (const auto* pickup = kit.get<Pickup>()) {
        scene.state.holdings.push_back({carrier, pickup->item, scene.state.bodies[other].role});
        if (const auto* health = scene.kit(carrier).get<Health>())
            scene.state.vitals[carrier].health =
                std::min(health->max, scene.state.vitals[carrier].health + pickup->heals);
        scene.tell(Event::Kind::PickedUp, other, carrier);
        scene.remove(other);
    }
}

} // namespace

void fireTrigger(Scene& scene, int trigger)
{
    const Trigger& settings = *scene.kit(trigger).get<Trigger>();
    if (std::exchange(scene.state.vitals[trigger].triggeredAt, scene.state.tick) == longAgo || !settings.once)
        scene.send({settings.signal, scene.position(trigger), scene.position(trigger), settings.radius, trigger});
}

void touch(Scene& scene)
{
    for (const int carrier : scene.carriers) {
        for (const int other : scene.touchables) {
            if (!scene.state.bodies[carrier].present || !scene.touches(carrier, other))
                continue;
            if (scene.kit(carrier).get<Player>())
                meetAsPlayer(scene, carrier, other);
            meetAsCarrier(scene, carrier, other);
        }
    }
    for (const Signal& signal : scene.state.sent) {
        for (const int other : scene.touchables) {
            const auto* door = scene.kit(other).get<Door>();
            if (door && scene.state.bodies[other].present && door->signal == signal.name
                && signal.reaches(scene.position(other)))
                open(scene, other);
        }
    }
    if (!scene.solids().isOpenBelow())
        return;
    for (int actor = 0; actor < scene.count(); ++actor) {
        if (scene.box(actor).min.y > scene.solids().area().bottom() && scene.kit(actor).isPlatformer())
            scene.remove(actor);
    }
}

} // namespace rehearsal
