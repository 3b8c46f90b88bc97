#pragma once

#include "core/base/Geometry.h"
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
    /// The text of what has no `value`.
    std::string json;

    bool operator==(const Argument&) const = default;
};

/// An action or a condition, with its arguments.
struct Call {
    std::string name;
    std::vector<Argument> arguments;
    /// The conditions that "and", "or" and "not" combine.
    std::vector<Call> operands;
    int line = 0;

    const Argument* find(std::string_view argument) const
    {
        const auto found = std::ranges::find(arguments, argument, &Argument::name);
        return found == arguments.end() ? nullptr : &*found;
    }

    bool operator==(const Call&) const = default;
};

struct Transition {
    std::string to;
    Call when;
    int line = 0;

    /// Where it starts in its file's text, or 0 if it is new. That tells the writer which is which.
    int origin = 0;

    bool operator==(const Transition&) const = default;
};

/// When a state's actions run.
enum class Moment : std::uint8_t { Enter, Tick, Exit };
constexpr std::array<std::string_view, 3> momentNames{"enter", "tick", "exit"};

struct State {
    std::string name;
    std::optional<Color> color;
    /// Where the graph has it.
    std::optional<Vec2> position;
    std::vector<Call> enter;
    std::vector<Call> tick;
    std::vector<Call> exit;
    std::vector<Transition> transitions;
    /// The inner state to start in. If it is empty, the first.
    std::string initial;
    std::vector<State> states;
    int line = 0;

    /// As for a transition.
    int origin = 0;

    const std::vector<Call>& actionsAt(Moment moment) const { return this->*listAt(moment); }
    std::vector<Call>& actionsAt(Moment moment) { return this->*listAt(moment); }

    bool operator==(const State&) const = default;

private:
    static std::vector<Call> State::* listAt(Moment moment)
    {
        return std::array{&State::enter, &State::tick, &State::exit}[static_cast<int>(moment)];
    }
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
