#pragma once

#include "core/sim/Random.h"
#include "core/sim/components/Mover.h"
#include "core/sim/space/Pathfinder.h"

namespace rehearsal {

constexpr int ticksPerSecond = 60;

struct Machine;

/// Something to go to: a place, or another actor wherever that is.
struct Target {
    Vec2 place;
    int actor = -1;
};

/// What a parameter or argument stands for once a character is in a world.
using Operand = std::variant<Value, Target>;

/// What never changes about an actor during a run. Lengths are in tiles.
struct Role {
    ObjectId id{};
    /// Where the level has the centre of its body, and where it starts, which is clear of any wall.
    Vec2 placed;
    Vec2 start;
    Vec2 half;
    std::optional<Mover> mover;
    /// Null without a Brain, or with a broken one.
    const Machine* machine = nullptr;
    Target home;
    std::vector<Operand> parameters;
    /// Where its states' timers start in the world's array.
    std::size_t firstTimer = 0;
};

/// What a brain, or any other source, asks of a body for one tick.
struct ActorCommand {
    /// A direction, at a fraction of top speed.
    Vec2 move;
};

/// What a brain remembers between ticks.
struct Mind {
    /// The innermost state, or -1 before the first tick.
    int state = -1;
    /// Whether all the tick actions of this state have finished.
    bool done = false;
    Random random;
};

/// The way that a brain is following.
struct Walk {
    Path path;
    std::uint8_t next = 0;
    bool planned = false;
    Vec2 goal;
    int plannedAt = 0;
    /// The nearest that it has been to the next corner, and when.
    double nearest = 0;
    int progressAt = 0;
};

} // namespace rehearsal
