#pragma once

#include "core/edit/Command.h"
#include "core/edit/Editor.h"

namespace rehearsal {

struct ScriptLine {
    /// Empty for a blank line.
    std::string keyword;
    /// "undo" and "redo" have none.
    std::optional<Command> command;
};

/// Reads one line of an edit script, for the level as it is by then.
Result<ScriptLine> readScriptLine(std::string_view text, const Editor& editor);

} // namespace rehearsal
