#pragma once

#include "core/behavior/Behavior.h"
#include "core/formats/Files.h"

namespace rehearsal {

/// The newest version of the format that this build reads.
constexpr int behaviorVersion = 1;

Result<Behavior> readBehavior(std::string bytes, const std::string& path);
Result<Behavior> loadBehavior(const std::string& path, const Files& files);

} // namespace rehearsal
