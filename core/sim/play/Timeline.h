#pragma once

#include "core/sim/World.h"
#include "core/sim/play/Recording.h"

namespace rehearsal {

/// Gives a world the inputs that a recording has for its tick.
void giveInputs(World& world, const Recording& recording);

/// A run as its inputs, with snapshots along the way so that going to any tick is quick.
class Timeline {
public:
    Timeline(std::shared_ptr<const Stage> stage, Recording recording);

    const World& world() const { return m_world; }
    /// Its `ticks` is the furthest that the run has come.
    const Recording& recording() const { return m_recording; }

    /// Goes on by a tick, with the inputs that are recorded for it.
    void step();
    void seek(int tick);
    /// Forgets the future, and the inputs of this very tick.
    void cutHere();
    /// Adds an input at this tick, in place of any future.
    void give(ObjectId actor, const ActorCommand& command);

private:
    void forgetAfter(int tick);

    World m_world;
    Recording m_recording;
    /// At the multiples of `m_interval`, which doubles when they take too much memory.
    std::vector<WorldState> m_snapshots;
    int m_interval = ticksPerSecond;
};

} // namespace rehearsal
