#include "core/sim/systems/Systems.h"

namespace rehearsal {

void spawn(Scene& scene, int spawner)
{
    WorldState& state = scene.state;
    const Kit& kit = scene.kit(spawner);
    if (state.vitals[spawner].offspring >= kit.get<Spawner>()->limit)
        return;
    if (scene.count() - std::ssize(scene.stage.roles) - std::ssize(state.vacant) >= mostSpawned) {
        if (!std::exchange(state.spawnLimitReached, true))
            scene.tell(Event::Kind::SpawnLimit, spawner);
        return;
    }
    const Role& made = scene.stage.roles[kit.spawns];
    const Vec2 wanted = scene.position(spawner);
    const std::optional<Vec2> place = made.kit->get<Mover>() ? scene.solids().nearestFit(wanted, made.half) : wanted;
    if (!place)
        return;

    // Only a place that the same role had has room for its registers.
    const auto vacant =
        std::ranges::find(state.vacant, kit.spawns, [&](int actor) { return state.bodies[actor].role; });
    const int actor = vacant == state.vacant.end() ? scene.count() : *vacant;
    if (vacant != state.vacant.end())
        state.vacant.erase(vacant);
    scene.bringOn(actor, kit.spawns, *place);

    Vitals& parent = state.vitals[spawner];
    Vitals& child = state.vitals[actor];
    ++parent.offspring;
    child.id = static_cast<ObjectId>(scene.stage.level.nextObjectId() + state.spawnedInAll++);
    child.spawner = spawner;
    child.spawnerId = parent.id;
    child.luck = Random(parent.luck, ++parent.spawnCount).state();
    state.minds[actor].random = Random(child.luck, 0);
    const Vec2 aimed = state.orders[spawner].face;
    state.bodies[actor].facing = aimed == Vec2() ? state.bodies[spawner].facing : aimed;
    if (made.kit->get<Door>()) {
        state.wallsChangedAt = state.tick;
        scene.closeDoors();
    }
}

void runSpawners(Scene& scene)
{
    for (const int actor : scene.spawners) {
        const double every = scene.kit(actor).get<Spawner>()->every;
        if (every == 0 || !scene.state.bodies[actor].present
            || scene.state.tick < scene.state.vitals[actor].nextSpawnAt)
            continue;
        scene.state.vitals[actor].nextSpawnAt = scene.state.tick + ticksIn(every);
        spawn(scene, actor);
    }
}

void applyEffects(Scene& scene)
{
    std::ranges::stable_sort(scene.effects, {}, &Effect::actor);
    for (const Effect& effect : scene.effects) {
        switch (effect.kind) {
        case Effect::Kind::Signal:
            scene.send(effect.signal);
            break;
        case Effect::Kind::Spawn:
            spawn(scene, effect.actor);
            break;
        case Effect::Kind::SetHealth:
            scene.state.vitals[effect.actor].health =
                std::clamp(effect.health, 0.0, scene.kit(effect.actor).get<Health>()->max);
            if (effect.health > 0)
                break;
            [[fallthrough]];
        case Effect::Kind::Remove:
            scene.remove(effect.actor);
        }
    }
    scene.effects.clear();
}

} // namespace rehearsal
