#pragma once

#include "core/base/Ids.h"
#include "core/base/Result.h"
#include "core/sim/ActorCommand.h"

namespace rehearsal {

/// A command that is given when the world is at `tick`, and takes effect in the step after.
struct Input {
    int tick = 0;
    ObjectId actor{};
    ActorCommand command;
    /// If it is not empty, this signal is sent in place of the command. It is about where the actor is.
    std::string signal;

    bool operator==(const Input&) const = default;
};

/// A run as the commands that made it.
struct Recording {
    std::uint64_t seed = 1;
    int ticks = 0;
    /// Sorted by tick.
    std::vector<Input> inputs;
};

Result<Recording> readRecording(std::string bytes, const std::string& path);
std::string writeRecording(const Recording& recording);

} // namespace rehearsal
