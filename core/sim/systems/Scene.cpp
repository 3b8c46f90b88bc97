#include "core/sim/systems/Scene.h"

namespace rehearsal {
namespace {

/// A body stops against a door, and a crowd keeps bodies all but apart, so nearly touching must count.
constexpr Vec2 touchReach{0.02, 0.02};
/// A line of sight with no width could slip between two walls that meet.
constexpr Vec2 rayHalf{0.01, 0.01};

} // namespace

bool Scene::touches(int a, int b) const
{
    return a != b && state.bodies[b].present && box(a).grown(touchReach).touches(box(b));
}

bool Scene::landsOn(int a, int b) const
{
    const double sunk = box(a).max.y - box(b).min.y;
    const double closed = state.bodies[a].moved.y - state.bodies[b].moved.y;
    return touches(a, b) && closed > 0 && sunk - closed <= 0.25;
}

bool Scene::canUse(int actor, int other) const
{
    const auto* trigger = kit(other).get<Trigger>();
    return trigger && trigger->on == Trigger::Cause::Interact && other != actor && state.bodies[other].present
           && box(actor).grown({Trigger::interactReach, Trigger::interactReach}).touches(box(other));
}

Vec2 Scene::gaze(int actor) const
{
    const auto* sight = kit(actor).get<Sight>();
    return sight && sight->fixed ? role(actor).facing : state.bodies[actor].facing;
}

bool Scene::sees(int actor, Vec2 place) const
{
    const auto* sight = kit(actor).get<Sight>();
    const Vec2 way = place - position(actor);
    if (!sight || !state.minds[actor].sightOn || dot(way, way) > sight->range * sight->range)
        return false;
    if (sight->angle < 360 && dot(way, gaze(actor)) < length(way) * direction(sight->angle / 2).x - 1e-9)
        return false;
    return solids().clear(position(actor), place, rayHalf);
}

bool Scene::standsAt(Vec2 place, Vec2 half) const
{
    constexpr double probe = 0.01;
    return solids().freeTravel(Rect::around(place, half), &Vec2::y, probe) < probe
           || stage.ledges.freeFall(Rect::around(place, half), probe) < probe;
}

int Scene::itemCount(int actor, std::string_view item) const
{
    return static_cast<int>(std::ranges::count_if(
        state.holdings, [&](const Holding& held) { return held.actor == actor && held.item == item; }));
}

void Scene::listActors()
{
    if (!std::exchange(listsOutdated, false))
        return;
    for (std::vector<int>* list : {&players, &carriers, &touchables, &spawners})
        list->clear();
    for (int actor = 0; actor < count(); ++actor) {
        const Kit& own = kit(actor);
        const auto addIf = [&](bool has, std::vector<int>& list) {
            if (has && state.bodies[actor].present)
                list.push_back(actor);
        };
        addIf(own.get<Player>(), players);
        addIf(own.carries(), carriers);
        addIf(own.isTouchable(), touchables);
        addIf(own.get<Spawner>(), spawners);
    }
}

void Scene::closeDoors()
{
    constexpr std::size_t mostRemembered = 8;
    if (state.wallsChangedAt == longAgo) {
        terrain = stage.terrain;
        return;
    }
    std::vector<Rect> doors;
    for (int actor = 0; actor < count(); ++actor) {
        if (state.bodies[actor].present && kit(actor).get<Door>())
            doors.push_back(box(actor));
    }
    auto known = std::ranges::find(recentTerrains, doors, &DoorsAndTerrain::first);
    if (known == recentTerrains.end()) {
        Solids solids = stage.walls;
        for (const Rect& door : doors)
            solids.add(door);
        recentTerrains.resize(std::min(recentTerrains.size(), mostRemembered - 1));
        known =
            recentTerrains.emplace(recentTerrains.begin(), std::move(doors), stage.terrain->with(std::move(solids)));
    }
    terrain = known->second;
}

void Scene::tell(Event::Kind kind, int cause, int subject)
{
    if (state.outcome != Outcome::Running)
        return;
    const bool minor = kind == Event::Kind::Hurt && !kit(subject).get<Player>();
    events.push_back({kind, state.tick, cause < 0 ? -1 : state.bodies[cause].role, cause, subject, minor});
    if (!minor)
        state.lastEvent = events.back();
}

void Scene::end(Outcome outcome, int cause)
{
    tell(outcome == Outcome::Won ? Event::Kind::Won : Event::Kind::Lost, cause);
    if (state.outcome != Outcome::Running)
        return;
    state.outcome = outcome;
    if (outcome == Outcome::Lost)
        deaths.insert(deaths.end(), players.begin(), players.end());
}

void Scene::send(const Signal& signal)
{
    state.sent.push_back(signal);
    if (signal.name == "win" || signal.name == "lose")
        end(signal.name == "win" ? Outcome::Won : Outcome::Lost, signal.sender);
}

void Scene::hurt(int actor, double damage, int cause)
{
    Vitals& vitals = state.vitals[actor];
    if (state.tick < vitals.safeUntil || damage <= 0)
        return;
    const auto* health = kit(actor).get<Health>();
    const bool player = kit(actor).get<Player>();
    vitals.hurtAt = state.tick;
    vitals.safeUntil = state.tick + (health ? ticksIn(health->recovery) : 0);
    vitals.health = std::max(0.0, vitals.health - damage);
    if (player || health)
        tell(Event::Kind::Hurt, cause, actor);
    if (player && vitals.health == 0)
        end(Outcome::Lost, cause);
    else if (health && vitals.health == 0)
        remove(actor);
}

void Scene::remove(int actor)
{
    if (!std::exchange(state.bodies[actor].present, false))
        return;
    listsOutdated = true;
    std::erase_if(state.holdings, [&](const Holding& held) { return held.actor == actor; });
    if (const Vitals& vitals = state.vitals[actor]; vitals.spawner >= 0) {
        state.vacant.push_back(actor);
        Vitals& spawner = state.vitals[vitals.spawner];
        spawner.offspring -= spawner.id == vitals.spawnerId ? 1 : 0;
    }
    if (kit(actor).get<Player>())
        end(Outcome::Lost, -1);
    else if (role(actor).isCharacter)
        deaths.push_back(actor);
    if (kit(actor).get<Door>()) {
        state.wallsChangedAt = state.tick;
        closeDoors();
    }
}

void Scene::bringOn(int actor, int roleIndex, Vec2 place)
{
    const Role& part = stage.roles[roleIndex];
    const Kit& own = *part.kit;
    if (actor == count()) {
        state.bodies.emplace_back();
        state.orders.emplace_back();
        state.vitals.emplace_back();
        state.walks.emplace_back();
        state.minds.push_back({.firstRegister = static_cast<int>(state.registers.size())});
        state.registers.resize(state.registers.size() + (own.machine ? own.machine->registers.size() : 0));
    }
    const int firstRegister = state.minds[actor].firstRegister;
    if (own.machine)
        std::ranges::copy(own.machine->registers, state.registers.begin() + firstRegister);
    state.bodies[actor] = {.position = place, .facing = part.facing, .role = roleIndex, .present = true};
    state.orders[actor] = {};
    state.walks[actor] = {};
    state.vitals[actor] = {.id = part.object->id,
                           .health = own.get<Health>() ? own.get<Health>()->max : 0,
                           .nextSpawnAt = state.tick + (own.get<Spawner>() ? ticksIn(own.get<Spawner>()->every) : 0)};
    state.minds[actor] = {.home = place,
                          .lastKnown = place,
                          .firstRegister = firstRegister,
                          .sightOn = own.get<Sight>() && own.get<Sight>()->enabled};
    if (const auto* inventory = own.get<Inventory>()) {
        for (const std::string_view item : split(inventory->items, ',')) {
            if (!trimmed(item).empty())
                state.holdings.push_back({actor, trimmed(item)});
        }
    }
    listsOutdated = true;
}

} // namespace rehearsal
