#pragma once

#include "core/base/Result.h"
#include "core/level/Property.h"

// A state machine as its file states it. `core/sim` gives the names their meaning.

namespace rehearsal {

struct Argument {
    std::string name;
    /// Unset for a list or an object, which only a game's own words take.
    Value value;
    /// The parameter that "$name" reads in place of a value.
    std::string parameter;

    bool operator==(const Argument&) const = default;
};

/// An action or a condition, with its arguments.
struct Call {
    std::string name;
    std::vector<Argument> arguments;
    /// The conditions that "and", "or" and "not" combine.
    std::vector<Call> operands;
    int line = 0;

    bool operator==(const Call&) const = default;
};

struct Transition {
    std::string to;
    Call when;
    int line = 0;

    bool operator==(const Transition&) const = default;
};

struct State {
    std::string name;
    std::optional<Color> color;
    std::vector<Call> enter;
    std::vector<Call> tick;
    std::vector<Call> exit;
    std::vector<Transition> transitions;
    /// The inner state to start in. If it is empty, the first.
    std::string initial;
    std::vector<State> states;
    int line = 0;

    bool operator==(const State&) const = default;
};

struct Parameter {
    std::string name;
    ValueType type = ValueType::Float;
    /// Unset if each character must give a value.
    Value defaultValue;

    bool operator==(const Parameter&) const = default;
};

struct Behavior {
    std::string path;
    std::vector<Parameter> parameters;
    /// Numbers that each character keeps for itself, with their first values.
    std::vector<std::pair<std::string, double>> variables;
    /// Holds the states. Its transitions are those that are open from any state.
    State root;
    /// Keys that the file has and the format does not.
    std::vector<Error> warnings;

    bool operator==(const Behavior&) const = default;
};

} // namespace rehearsal
