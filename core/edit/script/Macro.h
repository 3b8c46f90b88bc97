#pragma once

#include "core/edit/script/Situation.h"

namespace rehearsal {

/// The commands of one step, with what it takes to tell which of their arguments were of the moment.
struct RecordedStep {
    std::vector<Performed> commands;
    Situation situation;
    std::vector<NamedTileset> tilesets;
};

/// An edit script that does the same again: to whatever is selected then, and at the cursor.
std::string writeMacro(std::span<const RecordedStep> steps, const Level& level, const LevelStore& store);

} // namespace rehearsal
