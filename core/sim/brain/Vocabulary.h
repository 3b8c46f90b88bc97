#pragma once

#include "core/level/Field.h"

namespace rehearsal {

class Turn;

/// An action or a condition that behaviours can use.
struct Word {
    std::string_view name;
    /// One without a `usual` value must be given. One of type `Object` is a target.
    std::vector<FieldInfo> arguments;
    bool needsMover = false;
    /// An action returns whether it is done, and a condition whether it holds.
    bool (*run)(Turn& turn) = nullptr;
};

const std::vector<Word>& actions();
const std::vector<Word>& conditions();

// Actions
Word goToAction();
Word stopAction();
Word wanderAction();

// Conditions
Word afterCondition();
Word doneCondition();

} // namespace rehearsal
