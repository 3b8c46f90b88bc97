#pragma once

#include "core/behavior/Behavior.h"
#include "core/sim/Role.h"
#include "core/sim/brain/Vocabulary.h"

#include <functional>
#include <set>

namespace rehearsal {

/// A behaviour with every name checked and looked up. All its characters share it.
struct Machine {
    /// Where in a behaviour something is, for messages.
    struct Place {
        std::string file;
        int line = 0;
        std::string state;
    };

    struct Fault {
        Place place;
        Message cause;

        Error error() const
        {
            return {place.state.empty() ? cause
                                        : say("Simulation", "in the state \"%1\": %2").arg(place.state).arg(cause),
                    place.file, place.line};
        }
    };

    /// A parameter, as one argument uses it. Each character gives a value for each input.
    struct Input {
        Parameter parameter;
        const FieldInfo* use = nullptr;
        Place place;
    };

    struct Argument {
        /// For a variable, its register as an int, or the name of one that the world keeps.
        Operand operand;
        /// The input to read in place of the operand, or -1.
        int input = -1;
    };

    struct Call {
        /// Null for one that belongs to the game.
        const Word* word = nullptr;
        /// In the order of the word's arguments.
        std::vector<Argument> arguments;
        std::vector<Call> operands;
        /// For a condition that must hold for a while: the seconds, and the first of two registers that time it.
        Argument holdFor;
        int holdRegister = -1;
        /// What the game does for a word of its own, if it is there to ask.
        std::function<bool(Turn&)> own;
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

    // Variables that the world keeps.
    static constexpr std::string_view healthVariable = "Health";
    static constexpr std::string_view sightVariable = "Sight.enabled";
    static constexpr std::string_view itemPrefix = "item.";

    static constexpr std::string_view signalArgument = "signal";

    Behavior source;
    /// The first is the root, which holds the transitions that are open from any state.
    std::vector<State> states;
    std::vector<Input> inputs;
    /// What each character starts with: the tick of entry for each depth of state, the variables, and hold timers.
    std::vector<double> registers;
    /// The components that its words need, and what to tell a character without one.
    std::vector<std::pair<std::string_view, Fault>> needs;
    /// The register of each variable.
    std::map<std::string, std::int64_t> variables;
    /// Those that its conditions name.
    std::set<std::string> signals;
    std::vector<Error> notices;
    /// It cannot run unless there are none.
    std::vector<Fault> faults;

    const rehearsal::State& sourceOf(int state) const;
    /// One that is open from any state would otherwise keep restarting its own target.
    bool isAlreadyTaken(const Transition& transition, std::size_t depth, int current) const
    {
        return depth == 0 && std::ranges::count(states[current].lineage, transition.to) > 0;
    }

    /// The state that entering one ends in.
    int innermost(int state) const { return states[state].initial < 0 ? state : innermost(states[state].initial); }
};

/// Gives the function for a call of one of a game's own words, or none.
using GameWords = std::function<std::function<bool(Turn&)>(const Call& call, WordKind kind)>;

/// For its faults and needs, and not to be run.
Machine draftMachine(const Behavior& behavior);
/// Refuses with the first fault, since later ones often follow from it. `tagIndex` gives the number of a class that a
/// target names.
Result<Machine> compileMachine(const Behavior& behavior, const std::function<int(const std::string&)>& tagIndex,
                               const GameWords& gameWords);

} // namespace rehearsal
