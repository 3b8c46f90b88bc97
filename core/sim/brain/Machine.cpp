#include "core/sim/brain/Machine.h"

#include "core/sim/components/Component.h"

#include <map>

namespace rehearsal {
namespace {

class Compiler {
public:
    explicit Compiler(const Behavior& behavior) : m_behavior(behavior) { m_machine.notices = behavior.warnings; }

    Result<Machine> run()
    {
        declare(m_behavior.root, {});
        for (std::size_t index = 0; index < m_sources.size(); ++index)
            define(*m_sources[index], m_machine.states[index]);
        if (m_error)
            return failure(*m_error);
        return std::move(m_machine);
    }

private:
    Error errorAt(int line, Message cause) const
    {
        if (!m_state->name.empty())
            cause = say("Simulation", "in the state \"%1\": %2").arg(m_state->name).arg(std::move(cause));
        return {std::move(cause), m_behavior.path, line};
    }

    /// Only the first fault is told, since later ones often follow from it.
    void fail(int line, Message cause)
    {
        if (!m_error)
            m_error = errorAt(line, std::move(cause));
    }

    void declare(const State& state, std::vector<int> lineage)
    {
        const int index = static_cast<int>(m_sources.size());
        m_state = &state;
        if (index > 0 && !m_indexes.emplace(state.name, index).second)
            fail(state.line, say("Simulation", "another state has the same name"));
        const std::optional<Color> outer = lineage.empty() ? std::nullopt : m_machine.states[lineage.back()].color;
        m_machine.depth = std::max(m_machine.depth, lineage.size());
        lineage.push_back(index);
        m_sources.push_back(&state);
        m_machine.states.push_back({state.name, state.color ? state.color : outer, lineage});
        for (const State& inner : state.states)
            declare(inner, lineage);
    }

    void define(const State& source, Machine::State& state)
    {
        m_state = &source;
        if (!source.initial.empty() && std::ranges::count(source.states, source.initial, &State::name) == 0)
            fail(source.line, say("Simulation", "the initial state \"%1\" does not exist").arg(source.initial));
        else if (!source.states.empty())
            state.initial = m_indexes.at(source.initial.empty() ? source.states[0].name : source.initial);

        state.enter = compileActions(source.enter);
        state.tick = compileActions(source.tick);
        state.exit = compileActions(source.exit);
        for (const Transition& transition : source.transitions) {
            const auto to = m_indexes.find(transition.to);
            if (to == m_indexes.end())
                fail(transition.line, say("Simulation", "the state \"%1\" does not exist").arg(transition.to));
            else if (std::optional<Machine::Call> when = compile(transition.when, conditions()))
                state.transitions.push_back({std::move(*when), to->second});
        }
    }

    std::vector<Machine::Call> compileActions(const std::vector<Call>& calls)
    {
        std::vector<Machine::Call> compiled;
        for (const Call& call : calls) {
            if (std::optional<Machine::Call> action = compile(call, actions()))
                compiled.push_back(std::move(*action));
        }
        return compiled;
    }

    std::optional<Machine::Call> compile(const Call& call, const std::vector<Word>& words)
    {
        if (call.name.starts_with("game.")) {
            m_machine.notices.push_back(errorAt(
                call.line, say("Simulation", "\"%1\" belongs to the game, and is skipped here").arg(call.name)));
            return std::nullopt;
        }
        const auto word = std::ranges::find(words, call.name, &Word::name);
        if (word == words.end()) {
            Message cause = &words == &actions() ? say("Simulation", "\"%1\" is not a known action")
                                                 : say("Simulation", "\"%1\" is not a known condition");
            fail(call.line, std::move(cause).arg(call.name));
            return std::nullopt;
        }
        if (word->needsMover && !m_machine.needsMover)
            m_machine.needsMover = errorAt(call.line, say("Simulation", "\"%1\" needs a Mover").arg(call.name));
        for (const Argument& argument : call.arguments) {
            if (std::ranges::count(word->arguments, argument.name, &FieldInfo::name) == 0)
                fail(call.line, say("Simulation", "\"%1\" has no argument \"%2\"").arg(call.name).arg(argument.name));
        }

        Machine::Call compiled{&*word};
        for (const FieldInfo& info : word->arguments) {
            const Result<Machine::Argument> argument = bind(call, info);
            if (!argument)
                fail(call.line, argument.error().cause);
            compiled.arguments.push_back(argument.value_or(Machine::Argument()));
        }
        return compiled;
    }

    Result<Machine::Argument> bind(const Call& call, const FieldInfo& info)
    {
        const std::string subject = '"' + std::string(info.name) + '"';
        const auto given = std::ranges::find(call.arguments, info.name, &Argument::name);
        if (given == call.arguments.end()) {
            if (std::holds_alternative<std::monostate>(info.usual))
                return failure(say("Simulation", "\"%1\" needs %2").arg(call.name).arg(subject));
            return Machine::Argument{info.usual};
        }
        if (!given->parameter.empty())
            return bindParameter(given->parameter, info, subject);
        if (info.type != ValueType::Object)
            return fitToField(given->value, info, subject).map([](Value value) {
                return Machine::Argument{std::move(value)};
            });
        if (given->value != Value(std::string("home")))
            return failure(say("Simulation", "%1 must be \"home\" or a parameter of the type object").arg(subject));
        return Machine::Argument();
    }

    Result<Machine::Argument> bindParameter(const std::string& name, const FieldInfo& use, const std::string& subject)
    {
        const auto parameter = std::ranges::find(m_behavior.parameters, name, &Parameter::name);
        if (parameter == m_behavior.parameters.end())
            return failure(say("Simulation", "the parameter \"%1\" is not declared").arg(name));
        if (parameter->type != use.type && (parameter->type != ValueType::Int || use.type != ValueType::Float))
            return failure(say("Simulation", "%1 needs the type %2, which the parameter \"%3\" does not have")
                               .arg(subject)
                               .arg(valueTypeNames[static_cast<int>(use.type)])
                               .arg(name));
        m_machine.inputs.push_back({*parameter, use});
        return Machine::Argument{.input = static_cast<int>(m_machine.inputs.size()) - 1};
    }

    const Behavior& m_behavior;
    Machine m_machine;
    std::vector<const State*> m_sources;
    std::map<std::string, int> m_indexes;
    /// The state being worked on, for messages.
    const State* m_state = nullptr;
    std::optional<Error> m_error;
};

} // namespace

Result<Machine> compileMachine(const Behavior& behavior)
{
    return Compiler(behavior).run();
}

} // namespace rehearsal
