#pragma once

#include "core/analysis/playtest/Playtest.h"
#include "core/analysis/playtest/RunTally.h"
#include "core/base/LatestJob.h"

namespace rehearsal {

/// An expectation that a run did not meet.
struct Miss {
    Message text;
    /// When that became plain, and whom it is about.
    int tick = 0;
    ObjectId object{};
    Expectation::Kind kind{};
};

/// A playtest's run with one seed.
struct Trial {
    std::uint64_t seed = 0;
    Outcome outcome = Outcome::Running;
    int ticks = 0;
    std::vector<Miss> misses;
    /// What the solver played, if the trial failed.
    std::vector<Input> played;
};

struct PlaytestResult {
    std::shared_ptr<const Stage> stage;
    /// In the order of the seeds.
    std::vector<Trial> trials;
    RunTally tally;
    /// As `warnOfMismatch` gives them.
    std::vector<Error> warnings;

    std::size_t failures() const;
};

struct TrialOptions {
    bool withSight = false;
    StillWanted wanted;
    /// Called on any thread.
    std::function<void()> onTrial;
};

/// "wins within 30 s".
Message describe(const Expectation& expectation, const Level& level);
/// Runs each of the playtest's seeds, on all cores. Each trial depends only on the stage and its own seed.
PlaytestResult runPlaytest(const Playtest& playtest, std::shared_ptr<const Stage> stage,
                           const TrialOptions& options = {});
/// A playtest that expects of a run all that held in it, and that the `watched` characters get to the states that they
/// end in.
Playtest playtestOf(const std::shared_ptr<const Stage>& stage, const Recording& run, const ObjectIds& watched,
                    const StillWanted& wanted = {});

/// Tells if a recording, or the inputs of a playtest, in the file at `path` seem not to be of this version of the
/// level.
std::vector<Error> warnOfMismatch(const Recording& recording, const Stage& stage, const std::string& path);

} // namespace rehearsal
