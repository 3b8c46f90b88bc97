#pragma once

#include "tests/core/sim/Run.h"

namespace rehearsal::test {

/// A level whose answer is known from how it was made.
struct MadeLevel {
    std::vector<std::string> walls;
    std::string objects;
    bool solvable = true;
    /// Part of the reason, where one can be proved.
    std::string reason;
};

/// Rooms in a tree, with keys, doors, spikes and guards that patrol. For some seeds something bars the way.
MadeLevel makeDungeon(std::uint64_t seed);
/// A run from left to right, with steps, pits, spikes, walkers and a key on a ledge. The same goes for it.
MadeLevel makeCourse(std::uint64_t seed);
/// A small room full of walls, pickups, doors and hazards. Its answer is not known.
MadeLevel makeClutter(std::uint64_t seed);

} // namespace rehearsal::test
