#pragma once

#include "core/sim/Stage.h"
#include "core/sim/WorldState.h"

#include <mutex>

namespace rehearsal {

/// How many spawned actors may be there at once, whatever their Spawners allow.
constexpr int mostSpawned = 10'000;

/// What a brain does to anything but its own mind and orders. It takes effect when all have thought.
struct Effect {
    enum class Kind : std::uint8_t { Signal, Spawn, Remove, SetHealth };

    Kind kind = Kind::Remove;
    int actor = 0;
    Signal signal;
    double health = 0;
};

/// A world as its systems see it during a tick.
struct Scene {
    const Stage& stage;
    WorldState& state;
    std::shared_ptr<const Terrain> terrain;

    // The present actors that have each, in order. `listActors` keeps them.
    std::vector<int> players;
    std::vector<int> carriers;
    std::vector<int> touchables;
    std::vector<int> spawners;
    bool listsOutdated = true;

    /// All that happened in the last tick.
    std::vector<Event> events;
    /// The characters that were killed, caught or removed in it.
    std::vector<int> deaths;

    /// A search goes back and forth between a few states of the doors.
    using DoorsAndTerrain = std::pair<std::vector<Rect>, std::shared_ptr<const Terrain>>;
    std::vector<DoorsAndTerrain> recentTerrains;

    std::mutex effectsMutex;
    std::vector<Effect> effects;

    int count() const { return static_cast<int>(state.bodies.size()); }
    const Role& role(int actor) const { return stage.roles[state.bodies[actor].role]; }
    const Kit& kit(int actor) const { return *role(actor).kit; }
    const Solids& solids() const { return terrain->solids(); }
    Vec2 position(int actor) const { return state.bodies[actor].position; }
    Rect box(int actor) const { return Rect::around(position(actor), role(actor).half); }

    bool touches(int a, int b) const;
    /// Whether `a` has come down on `b` from above.
    bool landsOn(int a, int b) const;
    /// Whether `other` is a trigger that the actor could interact with from where it is.
    bool canUse(int actor, int other) const;
    /// Whether a door opens when an actor that carries things touches it.
    bool opensFor(int actor, const Door& door) const
    {
        return door.item.empty() ? door.signal.empty() : itemCount(actor, door.item) > 0;
    }
    bool sees(int actor, Vec2 place) const;
    /// Where its Sight points.
    Vec2 gaze(int actor) const;
    /// Whether a wall or ledge is right under a body at `place`.
    bool standsAt(Vec2 place, Vec2 half) const;
    int itemCount(int actor, std::string_view item) const;

    void listActors();
    /// Makes the terrain match the doors.
    void closeDoors();
    void tell(Event::Kind kind, int cause, int subject = -1);
    void end(Outcome outcome, int cause);
    void send(const Signal& signal);
    void hurt(int actor, double damage, int cause);
    void remove(int actor);
    /// Sets an actor up as its role has it, at a place.
    void bringOn(int actor, int roleIndex, Vec2 place);
};

} // namespace rehearsal
