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
    /// Of the level that it was made on. Empty if that is not known.
    std::string fingerprint;
};

class NodeReader;
struct Node;

// Playtests spell these as recordings do.
std::uint64_t readSeed(const NodeReader& in, const Node& node);
std::vector<Input> readInputs(NodeReader& in);
/// The fingerprint and the commands, as the last members of an object.
std::string writeInputs(const Recording& recording);

Result<Recording> readRecording(std::string bytes, const std::string& path);
std::string writeRecording(const Recording& recording);

} // namespace rehearsal
