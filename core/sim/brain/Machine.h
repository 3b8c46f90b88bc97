#pragma once

#include "core/base/Result.h"
#include "core/behavior/Behavior.h"
#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {

/// A behaviour with every name checked and looked up. All its characters share it.
struct Machine {
    /// A parameter, as one argument uses it. Each character gives a value for each input.
    struct Input {
        Parameter parameter;
        FieldInfo use;
    };

    struct Argument {
        Value value;
        /// The input to read in place of the value, or -1.
        int input = -1;
    };

    struct Call {
        const Word* word = nullptr;
        /// In the order of the word's arguments.
        std::vector<Argument> arguments;
    };

    struct Transition {
        Call when;
        int to = 0;
    };

    struct State {
        std::string name;
        std::optional<Color> color;
        /// The states around this one from the root inwards, and then itself.
        std::vector<int> lineage;
        /// The inner state that entering this one leads to, or -1.
        int initial = -1;
        std::vector<Call> enter;
        std::vector<Call> tick;
        std::vector<Call> exit;
        std::vector<Transition> transitions;
    };

    /// The first is the root, which holds the transitions that are open from any state.
    std::vector<State> states;
    std::vector<Input> inputs;
    /// How deep the states nest, the root being 0.
    std::size_t depth = 0;
    /// What to tell a character without a Mover, if an action needs one.
    std::optional<Error> needsMover;
    std::vector<Error> notices;
};

Result<Machine> compileMachine(const Behavior& behavior);

} // namespace rehearsal
