#include "core/tools/graph/GraphActions.h"

#include "core/behavior/Structure.h"
#include "core/formats/BehaviorFile.h"

namespace rehearsal {
namespace {

Vec2 belowAll(const Graph& graph)
{
    const Rect bounds = graph.bounds();
    return bounds.valid() ? Vec2{graph.cards[0].box.min.x, bounds.max.y + 4 * Graph::step} : Vec2();
}

std::vector<std::string> chosenStates(const GraphBench& bench)
{
    std::vector<std::string> names = bench.choice().states;
    std::erase(names, std::string());
    return names;
}

void ask(const GraphBench& bench, GraphBench::Question question)
{
    if (bench.onQuestion)
        bench.onQuestion(question);
}

} // namespace

std::string newStateName(const GraphBench& bench)
{
    return unusedStateName("State", {&bench.behavior().root});
}

void addState(GraphBench& bench, const std::string& into, std::optional<Vec2> at)
{
    const std::string name = newStateName(bench);
    if (!bench.reshape({AddState{bench.file(), name, into, at.value_or(belowAll(bench.graph()))}}))
        return;
    bench.choose({{name}});
    ask(bench, GraphBench::Question::Name);
}

void addTransition(GraphBench& bench, const std::string& from, const std::string& to, std::vector<Command> before)
{
    before.emplace_back(AddTransition{bench.file(), from, to, {.name = "after", .arguments = {{"seconds", 1.0}}}});
    if (!bench.reshape(std::move(before)))
        return;
    const auto count = std::ssize(findState(bench.behavior().root, from)->transitions);
    bench.choose({.transition = TransitionPlace{from, static_cast<int>(count) - 1}});
    ask(bench, GraphBench::Question::Condition);
}

void selectAllStates(GraphBench& bench)
{
    GraphChoice all;
    std::ranges::transform(bench.graph().cards, std::back_inserter(all.states), &Graph::Card::name);
    bench.choose(std::move(all));
}

void deleteChoice(GraphBench& bench)
{
    const GraphChoice choice = bench.choice();
    const std::vector<std::string> states = chosenStates(bench);
    if (!choice.transition && states.empty())
        return;
    const Command command =
        choice.transition ? Command(RemoveTransition{bench.file(), choice.transition->from, choice.transition->index})
                          : RemoveStates{bench.file(), states};
    if (bench.reshape({command}))
        bench.choose({});
}

std::string copyStates(const GraphBench& bench)
{
    Behavior clip = bench.behavior();
    clip.root = {.states = takeStates(clip.root, chosenStates(bench))};
    forEachState(clip.root, [&](State& state) {
        if (!state.name.empty())
            state.position = bench.graph().cards[bench.graph().indexOf(state.name)].box.min;
    });
    const auto isUsed = [calls = callsIn(clip.root)](const auto& test) {
        return std::ranges::any_of(calls, [&](const Call* call) { return std::ranges::any_of(call->arguments, test); });
    };
    std::erase_if(clip.parameters, [&](const Parameter& parameter) {
        return !isUsed([&](const Argument& argument) { return argument.parameter == parameter.name; });
    });
    std::erase_if(clip.variables, [&](const auto& variable) {
        return !isUsed(
            [&](const Argument& each) { return each.name == "variable" && each.value == Value(variable.first); });
    });
    return clip.root.states.empty() ? std::string() : writeBehavior(clip);
}

void pasteStates(GraphBench& bench, std::string text, std::optional<Vec2> at)
{
    Result<Behavior> clip = readBehavior(std::move(text), bench.file().target());
    if (!clip || clip->root.states.empty()) {
        bench.bench().refuse({say("Graph", "There are no states on the clipboard.")});
        return;
    }
    const Graph drawn = graphOf(*clip);
    Rect bounds;
    for (const Graph::Card& card : std::span(drawn.cards).subspan(1))
        bounds = bounds.united(card.frame);
    auto card = drawn.cards.begin();
    forEachState(clip->root, [&](State& state) { state.position = (card++)->box.min; });
    const Vec2 by = roundedTo(at.value_or(belowAll(bench.graph())) - bounds.min, {Graph::step, Graph::step});
    if (!bench.reshape({PasteStates{bench.file(), *clip, by}}))
        return;
    GraphChoice pasted;
    const std::span all(bench.behavior().root.states);
    std::ranges::transform(all.last(std::min(all.size(), clip->root.states.size())), std::back_inserter(pasted.states),
                           &State::name);
    bench.choose(std::move(pasted));
}

} // namespace rehearsal
