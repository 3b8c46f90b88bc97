#pragma once

#include "core/analysis/solver/Errands.h"

namespace rehearsal {

/// Commands that are given at once, and how long the solver then waits.
struct Move {
    ActorCommand heading{ActorCommand::Kind::Move};
    /// Of the kind `Nothing` if there is none.
    ActorCommand press;
    ActorCommand face;
    int ticks = 0;

    template <typename Give>
    void forEachCommand(const Give& give) const
    {
        for (const ActorCommand& command : {heading, face, press}) {
            if (command.kind != ActorCommand::Kind::Nothing)
                give(command);
        }
    }
};

/// What a player might do next.
std::vector<Move> movesFor(const Scene& scene, int player, const Errands& errands);

} // namespace rehearsal
