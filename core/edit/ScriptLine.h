#pragma once

#include "core/edit/Command.h"
#include "core/formats/syntax/NodeReader.h"
#include "core/level/Level.h"

namespace rehearsal {

/// Reads the command that one line of an edit script names, for the level as it is by then.
Command readCommand(NodeReader& in, std::string_view name, const Level& level);

} // namespace rehearsal
