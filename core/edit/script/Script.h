#pragma once

#include "core/edit/script/Situation.h"

namespace rehearsal {

/// Runs an edit script: one JSON object a line, each of them one undo step. Paths in it are spelled as in the level.
/// If a line fails, the level is as it was before the first. Returns how many lines ran.
Result<int> runScript(std::string bytes, const std::string& path, Editor& editor, const Situation& situation = {});
/// Runs one as part of a single step.
Result<int> runScript(std::string bytes, const std::string& path, Transaction& transaction, const Situation& situation);

} // namespace rehearsal
