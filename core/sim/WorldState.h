#pragma once

#include "core/base/Ids.h"
#include "core/base/Random.h"
#include "core/sim/ActorCommand.h"

#include <span>

// All that changes during a run. An actor is a position in the arrays; the first ones are the stage's roles.
// Lengths are in tiles. Text points into the stage.

namespace rehearsal {

struct Body {
    /// The centre.
    Vec2 position;
    Vec2 facing;
    /// How far it went in the last tick.
    Vec2 moved;
    /// A platformer's, in tiles a second.
    Vec2 velocity;
    int role = 0;
    /// For how long walls or others have kept it from going where it wants.
    int blockedTicks = 0;
    int groundedAt = longAgo;
    int dashedAt = longAgo;
    bool present = false;
    /// Whether it is rising from a jump that can still be cut short.
    bool jumping = false;
};

struct Vitals {
    ObjectId id{};
    /// What its random numbers, and those of all it spawns, start from.
    std::uint64_t luck = 0;
    double health = 0;
    int hurtAt = longAgo;
    int safeUntil = longAgo;
    int weapon = 0;
    int weaponReadyAt = longAgo;
    int swungAt = longAgo;
    /// When a player last stood on its Trigger, or when that last fired by a command.
    int triggeredAt = longAgo;
    int nextSpawnAt = 0;
    /// How many it has spawned in all, and how many of those are there.
    int spawnCount = 0;
    int offspring = 0;
    /// The actor that spawned it, and that one's id then.
    int spawner = -1;
    ObjectId spawnerId{};
};

struct Mind {
    /// A transition that fired: when, the state that has it, and its position there.
    struct Passage {
        int tick = longAgo;
        int owner = -1;
        int index = 0;

        bool operator==(const Passage&) const = default;
    };
    Random random;
    Vec2 home;
    /// Where it last saw a player, or a signal pointed to.
    Vec2 lastKnown;
    /// What an action of this state chose when it began: a place, or a direction.
    Vec2 anchor;
    std::string_view saying;
    int sayingUntil = 0;
    /// The innermost state, or -1 until the first is entered.
    int state = -1;
    /// Where its machine's timers and variables start in `registers`.
    int firstRegister = 0;
    int routePoint = 0;
    int routeStep = 1;
    int waitUntil = longAgo;
    /// The last one. It is only for showing.
    Passage passage;
    /// Whether this is the first tick of the state.
    bool fresh = false;
    /// Whether all the tick actions of the state have finished.
    bool done = false;
    bool sightOn = false;
    bool seesPlayer = false;
};

/// The way that a brain is following. A longer one is planned again from its last corner.
struct Walk {
    /// Nodes of its lattice.
    std::array<std::uint32_t, 40> corners{};
    Vec2 goal;
    /// The corner or goal that it is walking to.
    Vec2 aim;
    int plannedAt = longAgo;
    std::uint8_t count = 0;
    std::uint8_t next = 0;
    /// Whether the goal comes after the last corner, and whether there is a way to it at all.
    bool complete = false;
    bool arrives = false;
};

struct Shot {
    Vec2 position;
    /// In a tick.
    Vec2 step;
    double damage = 0;
    int endsAt = 0;
    int shooter = 0;
    bool byPlayer = false;
};

struct Signal {
    std::string_view name;
    Vec2 origin;
    /// The place that it is about.
    Vec2 subject;
    /// 0 reaches everywhere.
    double radius = 0;
    int sender = 0;

    bool reaches(Vec2 place) const { return radius == 0 || length(place - origin) <= radius; }
};

struct Holding {
    int actor = 0;
    std::string_view item;
    /// The role of what was picked up, or -1.
    int source = -1;
};

enum class Outcome : std::uint8_t { Running, Won, Lost };
constexpr std::array<std::string_view, 3> outcomeNames{"running", "won", "lost"};

/// Something worth telling.
struct Event {
    enum class Kind : std::uint8_t { None, Seen, Hurt, PickedUp, Opened, SpawnLimit, Won, Lost };

    Kind kind = Kind::None;
    int tick = 0;
    /// The role that caused it, or -1.
    int role = -1;
    /// The actors that caused it and that it happened to, or -1.
    int cause = -1;
    int subject = -1;
    /// Whether it does not concern a player, and so makes no headline.
    bool minor = false;

    bool isMajor(Kind wanted) const { return kind == wanted && !minor; }
};

struct WorldState {
    int tick = 0;
    Outcome outcome = Outcome::Running;
    Event lastEvent;
    /// When a door last opened, which outdates every way.
    int wallsChangedAt = longAgo;

    std::vector<Body> bodies;
    std::vector<Orders> orders;
    std::vector<Vitals> vitals;
    std::vector<Mind> minds;
    std::vector<Walk> walks;
    std::vector<double> registers;

    std::vector<Shot> shots;
    /// Those sent in the last tick, which are heard in this one, and those sent in this one.
    std::vector<Signal> heard;
    std::vector<Signal> sent;
    std::vector<Holding> holdings;
    /// Spawned actors that are gone, and whose places can be used again.
    std::vector<int> vacant;
    int spawnedInAll = 0;
    bool spawnLimitReached = false;

    /// The memory that a copy takes.
    std::size_t bytes() const
    {
        const auto sum = [](const auto&... lists) { return (std::span(lists).size_bytes() + ...); };
        return sizeof(*this)
               + sum(bodies, orders, vitals, minds, walks, registers, shots, heard, sent, holdings, vacant);
    }
};

} // namespace rehearsal
