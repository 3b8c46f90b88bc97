#pragma once

#include "core/base/LatestJob.h"
#include "core/sim/play/Chronicle.h"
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

    const Chronicle& chronicle() const { return m_chronicle; }
    /// The latest state that it has at hand from a tick or before it.
    const WorldState& stateBefore(int tick) const;
    /// The last event that makes a headline, or else the next one that is known. It may be of no kind.
    Event headline() const;

    /// Goes on by a tick, with the inputs that are recorded for it.
    void step();
    /// It stops short once `wanted` says no, and another call goes on from there.
    void seek(int tick, const StillWanted& wanted = {});
    /// Goes to where an actor changed its state, and tells the values that made it.
    Message explain(int actor, const Mind::Passage& passage);
    /// Forgets the future, and the inputs of this very tick.
    void cutHere();
    /// Adds an input at this tick, in place of any future.
    void give(ObjectId actor, const ActorCommand& command) { add({m_world.tick(), actor, command}); }
    void signal(std::string name, ObjectId about) { add({m_world.tick(), about, {}, std::move(name)}); }

private:
    void add(Input input);
    void forgetAfter(int tick);

    World m_world;
    Recording m_recording;
    /// At the multiples of `m_interval`, which doubles when they take too much memory.
    std::vector<WorldState> m_snapshots;
    int m_interval = ticksPerSecond;
    Chronicle m_chronicle;
};

/// Runs a level with a recording's inputs, through what is recorded of the next minute, and leaves it at `tick`.
/// It may be called on any thread.
Result<std::unique_ptr<Timeline>> rerun(const Level& level, const Files& files, Recording recording, int tick,
                                        const StillWanted& wanted = {});

} // namespace rehearsal
