#pragma once

#include "core/edit/Command.h"

namespace rehearsal {

/// The objects that a command names one by one. Those of a subject, as the inspector has it, do not count.
std::span<const ObjectId> objectsNamedBy(const Command& command);

/// Whether commands change so little that they can run again on each move of the pointer, in a few frames.
bool keepUpWithPointer(std::span<const Command> commands);

} // namespace rehearsal
