#include "core/sim/brain/Machine.h"

#include "core/behavior/Structure.h"
#include "core/sim/Ticks.h"

namespace rehearsal {
namespace {

using Bound = Result<Machine::Argument>;

class Compiler {
public:
    Compiler(const Behavior& behavior, const std::function<int(const std::string&)>& tagIndex,
             const GameWords& gameWords)
        : m_behavior(behavior)
        , m_tagIndex(tagIndex)
        , m_gameWords(gameWords)
    {
        m_machine.notices = behavior.warnings;
        m_machine.source = behavior;
    }

    Machine run()
    {
        declare(m_behavior.root, {});
        for (const auto& [name, value] : m_behavior.variables) {
            m_machine.variables[name] = std::ssize(m_machine.registers);
            m_machine.registers.push_back(value);
        }
        for (std::size_t index = 0; index < m_sources.size(); ++index)
            define(*m_sources[index], m_machine.states[index]);
        return std::move(m_machine);
    }

private:
    Machine::Place placeAt(int line) const { return {m_behavior.path, line, m_state->name}; }
    Machine::Fault faultAt(int line, Message cause) const { return {placeAt(line), std::move(cause)}; }
    void fail(int line, Message cause) { m_machine.faults.push_back(faultAt(line, std::move(cause))); }

    void need(std::string_view component, const Call& call)
    {
        if (!component.empty())
            m_machine.needs.emplace_back(
                component,
                faultAt(call.line, say("Simulation", "\"%1\" needs the component %2").arg(call.name).arg(component)));
    }

    void declare(const State& state, std::vector<int> lineage)
    {
        const int index = static_cast<int>(m_sources.size());
        m_state = &state;
        if (index > 0 && !m_indexes.emplace(state.name, index).second)
            fail(state.line, say("Simulation", "another state has the same name"));
        const std::optional<Color> outer = lineage.empty() ? std::nullopt : m_machine.states[lineage.back()].color;
        lineage.push_back(index);
        m_machine.registers.resize(std::max(m_machine.registers.size(), lineage.size()));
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
            Machine::Call when = compile(transition.when, true);
            if (const auto to = m_indexes.find(transition.to); to == m_indexes.end())
                fail(transition.line, say("Simulation", "the state \"%1\" does not exist").arg(transition.to));
            else
                state.transitions.push_back({std::move(when), to->second});
        }
    }

    std::vector<Machine::Call> compileActions(const std::vector<Call>& calls)
    {
        std::vector<Machine::Call> compiled;
        for (const Call& call : calls) {
            if (Machine::Call action = compile(call, false); action.word || action.own)
                compiled.push_back(std::move(action));
        }
        return compiled;
    }

    void addHold(Machine::Call& compiled, const Call& call)
    {
        compiled.holdFor = bindOrFail(call, holdArgument());
        compiled.holdRegister = static_cast<int>(m_machine.registers.size());
        m_machine.registers.insert(m_machine.registers.end(), 2, longAgo);
    }

    Machine::Call compileForGame(const Call& call, bool isCondition)
    {
        Machine::Call compiled{
            .own = m_gameWords ? m_gameWords(call, isCondition ? WordKind::Condition : WordKind::Action) : nullptr};
        if (!compiled.own)
            m_machine.notices.push_back(
                faultAt(call.line, say("Simulation", "\"%1\" belongs to the game, and is skipped here").arg(call.name))
                    .error());
        else if (isCondition && call.find(holdArgument().name))
            addHold(compiled, call);
        return compiled;
    }

    Machine::Call compile(const Call& call, bool isCondition)
    {
        if (call.name.starts_with("game."))
            return compileForGame(call, isCondition);
        const Word* word = findWord(call.name, isCondition ? WordKind::Condition : WordKind::Action);
        if (!word) {
            Message cause = isCondition ? say("Simulation", "\"%1\" is not a known condition")
                                        : say("Simulation", "\"%1\" is not a known action");
            fail(call.line, std::move(cause).arg(call.name));
            return {};
        }
        need(word->needs, call);
        if (word->combines == call.operands.empty())
            fail(call.line, word->combines
                                ? say("Simulation", "\"%1\" needs %2").arg(call.name).arg("\"of\"")
                                : say("Simulation", "\"%1\" has no argument \"%2\"").arg(call.name).arg("of"));

        Machine::Call compiled{word};
        for (const Argument& argument : call.arguments) {
            if (isCondition && argument.name == holdArgument().name) {
                addHold(compiled, call);
            } else if (std::ranges::count(word->arguments, argument.name, &FieldInfo::name) == 0) {
                fail(call.line, say("Simulation", "\"%1\" has no argument \"%2\"").arg(call.name).arg(argument.name));
            }
        }
        for (const FieldInfo& info : word->arguments)
            compiled.arguments.push_back(bindOrFail(call, info));
        for (const Call& operand : call.operands)
            compiled.operands.push_back(compile(operand, true));
        return compiled;
    }

    Machine::Argument bindOrFail(const Call& call, const FieldInfo& info)
    {
        const Bound argument = bind(call, info);
        if (!argument)
            fail(call.line, argument.error().cause);
        return argument.value_or(Machine::Argument());
    }

    Bound bind(const Call& call, const FieldInfo& info)
    {
        const std::string subject = '"' + std::string(info.name) + '"';
        const Argument* given = call.find(info.name);
        if (!given) {
            if (std::holds_alternative<std::monostate>(info.usual) && !info.optional)
                return failure(say("Simulation", "\"%1\" needs %2").arg(call.name).arg(subject));
            return Machine::Argument{info.usual};
        }
        if (info.name == "variable")
            return bindVariable(call, formatValue(given->value));
        if (!given->parameter.empty())
            return bindParameter(given->parameter, info, subject, call.line);
        if (info.type == ValueType::Object)
            return bindTarget(formatValue(given->value), subject);
        if (info.name == Machine::signalArgument)
            m_machine.signals.insert(formatValue(given->value));
        // A variable that is on or off is 1 or 0.
        const bool* flag =
            info.type == ValueType::Float && info.minimum < 0 ? std::get_if<bool>(&given->value) : nullptr;
        return fitToField(flag ? Value(*flag ? 1.0 : 0.0) : given->value, info, subject).map([](Value value) {
            return Machine::Argument{std::move(value)};
        });
    }

    Bound bindTarget(const std::string& name, const std::string& subject) const
    {
        using enum Target::Kind;
        if (name == "home" || name == "player" || name == "lastKnown")
            return Machine::Argument{Target{name == "home" ? Home : name == "player" ? Player : LastKnown}};
        if (name.starts_with("tag:") && name.size() > 4)
            return Machine::Argument{Target{Tag, m_tagIndex(name.substr(4))}};
        return failure(
            say("Simulation", "%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object")
                .arg(subject));
    }

    Bound bindVariable(const Call& call, const std::string& name)
    {
        const bool others = call.find("target") != nullptr;
        if (const auto own = m_machine.variables.find(name); own != m_machine.variables.end() && !others)
            return Machine::Argument{Value(own->second)};
        if (name == Machine::healthVariable || (name == Machine::sightVariable && !others))
            need(others ? "" : name == Machine::healthVariable ? Health::name : Sight::name, call);
        else if (!name.starts_with(Machine::itemPrefix) || call.name == "set")
            return failure(others ? say("Simulation", "of another character, only Health and item.NAME can be read")
                                  : say("Simulation", "the variable \"%1\" is not declared").arg(name));
        return Machine::Argument{Value(name)};
    }

    Bound bindParameter(const std::string& name, const FieldInfo& use, const std::string& subject, int line)
    {
        const auto parameter = std::ranges::find(m_behavior.parameters, name, &Parameter::name);
        if (parameter == m_behavior.parameters.end())
            return failure(say("Simulation", "the parameter \"%1\" is not declared").arg(name));
        if (parameter->type != use.type && (parameter->type != ValueType::Int || use.type != ValueType::Float))
            return failure(say("Simulation", "%1 needs the type %2, which the parameter \"%3\" does not have")
                               .arg(subject)
                               .arg(valueTypeNames[static_cast<int>(use.type)])
                               .arg(name));
        m_machine.inputs.push_back({*parameter, &use, placeAt(line)});
        return Machine::Argument{.input = static_cast<int>(m_machine.inputs.size()) - 1};
    }

    const Behavior& m_behavior;
    const std::function<int(const std::string&)>& m_tagIndex;
    const GameWords& m_gameWords;
    Machine m_machine;
    std::vector<const State*> m_sources;
    std::map<std::string, int> m_indexes;
    /// The state being worked on, for messages.
    const State* m_state = nullptr;
};

} // namespace

Result<Machine> compileMachine(const Behavior& behavior, const std::function<int(const std::string&)>& tagIndex,
                               const GameWords& gameWords)
{
    if (behavior.root.states.empty())
        return failure(say("Simulation", "the behaviour has no states"), behavior.path, behavior.root.line);
    Machine machine = Compiler(behavior, tagIndex, gameWords).run();
    if (!machine.faults.empty())
        return failure(machine.faults[0].error());
    return machine;
}

Machine draftMachine(const Behavior& behavior)
{
    return Compiler(behavior, [](const std::string& /*tag*/) { return 0; }, {}).run();
}

const State& Machine::sourceOf(int state) const
{
    return *findState(source.root, states[state].name);
}

} // namespace rehearsal
