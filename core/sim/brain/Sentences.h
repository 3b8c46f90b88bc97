#pragma once

#include "core/behavior/Behavior.h"
#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {

// Actions and conditions as people read them.

/// "go to the player", or "does not see the player for 1 s".
Message sentenceOf(const Call& call, WordKind kind);
/// That a condition does not hold, whatever its "for".
Message denialOf(const Call& condition);
/// To one decimal.
std::string roughly(double number);
/// Puts `joint` between the parts. It has the places %1 and %2.
Message joined(std::span<const Message> parts, const Phrase& joint);

} // namespace rehearsal
