#pragma once

#include "core/base/Message.h"

namespace rehearsal {

class Turn;

/// How one transition out of an actor's present state stands.
struct Verdict {
    /// The state that has it, which is 0 for one that is open from any, and its position there.
    int owner = 0;
    int index = 0;
    bool holds = false;
    /// With the values that decide it: "player is 6.2 tiles away, range 5".
    Message reason;
};

/// In the order in which they are tried. It leaves the actor as it was.
std::vector<Verdict> judgeTransitions(Turn turn);

} // namespace rehearsal
