#pragma once

#include "core/sim/Actor.h"

namespace rehearsal {

/// All that changes during a run, with one entry an actor in each array but `timers`.
struct WorldState {
    int tick = 0;
    /// The centres of the bodies, in tiles.
    std::vector<Vec2> positions;
    std::vector<ActorCommand> commands;
    std::vector<Mind> minds;
    std::vector<Walk> walks;
    /// For each state that a brain is in, from the outermost, the tick at which it entered.
    std::vector<int> timers;
};

} // namespace rehearsal
