#include "core/tools/graph/Details.h"

#include "core/behavior/Structure.h"
#include "core/sim/brain/Sentences.h"
#include "core/tools/InspectorCommands.h"
#include "core/tools/graph/GraphActions.h"

namespace rehearsal {
namespace {

using Kind = DetailRow::Kind;
using Use = DetailButton::Kind;

class Listing {
public:
    explicit Listing(GraphBench& bench) : m_bench(bench), m_file(bench.file()) {}

    void addState(const State& state)
    {
        addWarnings(state.name);
        if (!state.name.empty()) {
            addSettings(state);
            addActions(state, Moment::Enter, say("Graph", "On entry"));
            addActions(state, Moment::Tick, say("Graph", "Every tick"));
            addActions(state, Moment::Exit, say("Graph", "On exit"));
        }
        const auto lead = [&bench = m_bench, from = state.name](const std::string& to) -> Result<> {
            rehearsal::addTransition(bench, from, to);
            return {};
        };
        addHeading("transitions",
                   state.name.empty() ? say("Graph", "Transitions from any state") : say("Graph", "Transitions"),
                   {Use::Add, say("Graph", "Add a transition"), lead, stateOffers()});
        for (int index = 0; const Transition& transition : state.transitions) {
            const TransitionPlace place{state.name, index++};
            rows.push_back(
                {.kind = Kind::Link,
                 .id = "transitions." + std::to_string(place.index),
                 .label =
                     say("Graph", "%1: %2").arg(transition.to).arg(sentenceOf(transition.when, WordKind::Condition)),
                 .set = choosing({.transition = place})});
        }
    }

    void addTransition(const TransitionPlace& place)
    {
        const std::vector<Transition>& all = findState(m_bench.behavior().root, place.from)->transitions;
        const ChangeTransition same{m_file, place.from, place.index};
        const auto moving = [&](int by) {
            return [&bench = m_bench, change = same, by](const std::string& /*key*/) mutable {
                change.newIndex = change.index + by;
                return bench.run({change}, {.transition = TransitionPlace{change.from, change.index + by}});
            };
        };
        const auto remove = [&bench = m_bench](const std::string& /*key*/) -> Result<> {
            deleteChoice(bench);
            return {};
        };
        rows.push_back({.kind = Kind::Heading,
                        .id = "transition",
                        .label = (place.from.empty() ? say("Graph", "Transition %1 from any state")
                                                     : say("Graph", "Transition %1 from %2"))
                                     .arg(place.index + 1)
                                     .arg(place.from)});
        addOrderButtons(rows.back(), place.index, all.size(), moving);
        rows.back().buttons.push_back({Use::Remove, say("Graph", "Delete the transition"), remove});
        addWarnings(place.from);
        rows.push_back({.kind = Kind::Choice,
                        .id = "to",
                        .label = say("Graph", "to"),
                        .text = all[place.index].to,
                        .set =
                            [&bench = m_bench, change = same](const std::string& to) mutable {
                                change.to = to;
                                return bench.reshape({change});
                            },
                        .offers = stateOffers()});
        addCallRows(rows, m_bench, all[place.index].when, WordKind::Condition, "when", 0,
                    [&bench = m_bench, change = same](std::optional<Call> when, std::vector<Command> commands) mutable {
                        change.when = std::move(when);
                        commands.emplace_back(change);
                        return bench.run(commands);
                    });
    }

    void addDeclarations()
    {
        addHeading("parameters", say("Graph", "Parameters"));
        for (const Parameter& parameter : m_bench.behavior().parameters)
            addParameter(parameter);
        addNaming("parameters.new", [&bench = m_bench](const std::string& name) -> Command {
            const auto& known = bench.behavior().parameters;
            const auto same = std::ranges::find(known, name, &Parameter::name);
            return SetParameter{bench.file(), same == known.end() ? Parameter{name, ValueType::Float, 0.0} : *same};
        });
        addHeading("variables", say("Graph", "Variables"));
        for (const auto& variable : m_bench.behavior().variables) {
            const auto set = [&bench = m_bench, name = variable.first](const std::string& text) {
                return typed(ValueType::Float, text, {}).and_then([&](const Value& value) {
                    return bench.run({SetVariable{bench.file(), name, numberIn(value).value_or(0)}});
                });
            };
            rows.push_back({.id = "variables." + variable.first,
                            .label = Message::literal(variable.first),
                            .text = formatNumber(variable.second),
                            .set = set,
                            .buttons = {undeclaring(RemoveDeclaration::Kind::Variable, variable.first)}});
        }
        addNaming("variables.new", [&bench = m_bench](const std::string& name) -> Command {
            SetVariable declare{bench.file(), name};
            for (const auto& [known, value] : bench.behavior().variables)
                declare.value = known == name ? value : declare.value;
            return declare;
        });
    }

    std::vector<DetailRow> rows;

private:
    /// Nothing typed is no value.
    static Result<Value> typed(ValueType type, const std::string& text, const std::string& folder)
    {
        return text.empty() ? Value() : typedValue(type, text, folder);
    }

    Answer running(Command command) const
    {
        return [&bench = m_bench, command = std::move(command)](const std::string& /*key*/) {
            return bench.run({command});
        };
    }

    Answer choosing(GraphChoice choice) const
    {
        return [&bench = m_bench, choice = std::move(choice)](const std::string& /*key*/) -> Result<> {
            bench.choose(choice);
            return {};
        };
    }

    DetailButton undeclaring(RemoveDeclaration::Kind kind, const std::string& name) const
    {
        return {Use::Remove, say("Graph", "Delete %1").arg(name), running(RemoveDeclaration{m_file, kind, name})};
    }

    std::vector<Offer> stateOffers() const
    {
        std::vector<Offer> offers;
        for (const Graph::Card& card : std::span(m_bench.graph().cards).subspan(1))
            offers.push_back({card.name, Message::literal(card.name)});
        return offers;
    }

    void addHeading(std::string id, Message label, DetailButton button = {})
    {
        rows.push_back({.kind = Kind::Heading, .id = std::move(id), .label = std::move(label)});
        if (button.act)
            rows.back().buttons.push_back(std::move(button));
    }

    static void addOrderButtons(DetailRow& row, std::size_t index, std::size_t count,
                                const std::function<Answer(int)>& moving)
    {
        if (index > 0)
            row.buttons.push_back({Use::Earlier, say("Graph", "Move earlier"), moving(-1)});
        if (index + 1 < count)
            row.buttons.push_back({Use::Later, say("Graph", "Move later"), moving(1)});
    }

    void addWarnings(const std::string& state)
    {
        for (const Message& warning : m_bench.graph().cards[m_bench.graph().indexOf(state)].warnings) {
            rows.push_back({.kind = Kind::Warning, .id = "warning", .label = warning});
            if (const auto lack = std::ranges::find(m_bench.lacks(), warning, &Lack::warning);
                lack != m_bench.lacks().end())
                rows.back().buttons.push_back(
                    {Use::Add, say("Graph", "Add %1").arg(lack->component),
                     running(SetProperty{lack->objects, {lack->component, ValueType::Bool, true}})});
        }
    }

    void addSettings(const State& state)
    {
        const auto rename = [&bench = m_bench, old = state.name](const std::string& text) {
            const std::string name(trimmed(text));
            return bench.run({ChangeState{bench.file(), old, name}}, {{name}});
        };
        const auto recolor = [&bench = m_bench, name = state.name](const std::string& color) {
            return bench.run({ChangeState{.behavior = bench.file(), .state = name, .color = color}});
        };
        const State& outer = *parentOf(m_bench.behavior().root, state.name);
        rows.push_back({.id = "name", .label = say("Graph", "name"), .text = state.name, .set = rename});
        rows.push_back(
            {Kind::Color, "color", say("Graph", "colour"), state.color ? state.color->name() : "", {}, 0, recolor});
        if (initialOf(outer) != state.name)
            rows.push_back({.kind = Kind::Link,
                            .id = "initial",
                            .label = outer.name.empty() ? say("Graph", "Start in this state")
                                                        : say("Graph", "Start %1 in this state").arg(outer.name),
                            .set = running(ChangeState{.behavior = m_file, .state = state.name, .initial = true})});
    }

    void addActions(const State& state, Moment moment, Message heading)
    {
        const SetActions same{m_file, state.name, moment, state.actionsAt(moment)};
        const std::string id(momentNames[static_cast<int>(moment)]);
        // One past the end adds an action.
        const auto changing = [&](std::size_t index) -> CallChange {
            return [&bench = m_bench, same, index](std::optional<Call> action, std::vector<Command> commands) {
                SetActions now = same;
                now.actions.resize(std::max(now.actions.size(), index + 1));
                if (action)
                    now.actions[index] = std::move(*action);
                else
                    now.actions.erase(now.actions.begin() + static_cast<std::ptrdiff_t>(index));
                commands.emplace_back(std::move(now));
                return bench.run(commands);
            };
        };
        addHeading(id, std::move(heading),
                   {Use::Add, say("Graph", "Add an action"),
                    pickingWord(m_bench, WordKind::Action, changing(same.actions.size())),
                    wordOffers(m_bench, WordKind::Action)});
        for (std::size_t index = 0; index < same.actions.size(); ++index) {
            const CallChange change = changing(index);
            const std::size_t row = addCallRows(rows, m_bench, same.actions[index], WordKind::Action,
                                                id + '.' + std::to_string(index), 0, change);
            addOrderButtons(rows[row], index, same.actions.size(), [&](int by) {
                SetActions swapped = same;
                std::swap(swapped.actions[index], swapped.actions[index + by]);
                return running(swapped);
            });
            rows[row].buttons.push_back({Use::Remove, say("Graph", "Remove the action"),
                                         [change](const std::string& /*key*/) { return change(std::nullopt, {}); }});
        }
    }

    void addParameter(const Parameter& parameter)
    {
        const std::string id = "parameters." + parameter.name;
        const std::string folder = folderOf(m_file.target());
        const auto setDefault = [&bench = m_bench, parameter, folder](const std::string& text) {
            return typed(parameter.type, text, folder).and_then([&](const Value& value) {
                return bench.run({SetParameter{bench.file(), {parameter.name, parameter.type, value}}});
            });
        };
        const auto setType = [&bench = m_bench, parameter, folder](const std::string& name) {
            const ValueType type = valueTypeNamed(name);
            const Value kept = typed(type, formatValue(parameter.defaultValue), folder).value_or(Value());
            return bench.run(
                {SetParameter{bench.file(), {parameter.name, type, type == ValueType::Object ? Value() : kept}}});
        };
        rows.push_back({.id = id,
                        .label = Message::literal(parameter.name),
                        .text = formatValue(parameter.defaultValue),
                        .set = setDefault,
                        .buttons = {undeclaring(RemoveDeclaration::Kind::Parameter, parameter.name)}});
        rows.push_back({Kind::Choice,
                        id + ".type",
                        say("Graph", "type"),
                        std::string(valueTypeNames[static_cast<int>(parameter.type)]),
                        {},
                        1,
                        setType});
        for (const std::string_view type : std::span(valueTypeNames).first(static_cast<int>(ValueType::Class)))
            rows.back().offers.push_back({std::string(type), Message::literal(std::string(type))});
    }

    void addNaming(std::string id, std::function<Command(const std::string&)> declare)
    {
        rows.push_back({.id = std::move(id),
                        .label = say("Graph", "add one named"),
                        .set = [&bench = m_bench, declare = std::move(declare)](const std::string& name) {
                            return bench.run({declare(std::string(trimmed(name)))});
                        }});
    }

    GraphBench& m_bench;
    FileRef m_file;
};

} // namespace

std::vector<DetailRow> detailsOf(GraphBench& bench)
{
    const GraphChoice& choice = bench.choice();
    Listing listing(bench);
    if (!bench.isEditable())
        return {};
    if (choice.transition)
        listing.addTransition(*choice.transition);
    else if (choice.states.size() == 1)
        listing.addState(*findState(bench.behavior().root, choice.states[0]));
    else
        listing.addDeclarations();
    return std::move(listing.rows);
}

} // namespace rehearsal
