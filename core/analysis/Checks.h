#pragma once

#include "core/base/LatestJob.h"
#include "core/edit/Command.h"
#include "core/sim/Stage.h"

namespace rehearsal {

/// Something that is wrong with a level.
struct Problem {
    /// With no file, it is in the level's own.
    Error error;
    ObjectId object{};
    LayerId layer{};

    /// The commands of a quick fix, if there is one, and what to call it.
    std::vector<Command> fix;
    Message fixName;
    /// A file that the user could be asked for.
    std::string missing;
};

/// Sorted by object. It may be called on any thread, and stops short once `wanted` says no.
std::vector<Problem> checkLevel(const Level& level, LevelStore store, const StillWanted& wanted = {});

// The checks, each of which adds what it finds.
using Problems = std::vector<Problem>;

void checkFiles(const Level& level, const LevelStore& store, Problems& problems);
void checkLinks(const Level& level, const LevelStore& store, Problems& problems);
void checkIds(const Level& level, const LevelStore& store, Problems& problems);

void checkCasting(const Stage& stage, const LevelStore& store, Problems& problems);
void checkStarts(const Stage& stage, const LevelStore& store, Problems& problems);
void checkRoutes(const Stage& stage, const LevelStore& store, Problems& problems);
void checkLocks(const Stage& stage, const LevelStore& store, Problems& problems);
void checkReach(const Stage& stage, const LevelStore& store, Problems& problems);

} // namespace rehearsal
