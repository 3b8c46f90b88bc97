#pragma once

#include "core/edit/script/Situation.h"

namespace rehearsal {

struct ScriptLine {
    /// Empty for a line that is no step.
    std::string keyword;
    /// "undo" and "redo" have none.
    std::optional<Command> command;
};

/// Reads one line of an edit script, for the level as it is by then. A "macro" line only changes the state.
Result<ScriptLine> readScriptLine(std::string_view text, const Editor& editor, ScriptState& state);

} // namespace rehearsal
