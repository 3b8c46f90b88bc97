#include "core/tools/graph/Graph.h"

#include "core/behavior/Structure.h"
#include "core/sim/brain/Machine.h"
#include "core/sim/brain/Sentences.h"

namespace rehearsal {
namespace {

std::vector<Message> actionsOf(const State& state)
{
    constexpr std::array forms{phrase("Graph", "on entry, %1"), phrase("Graph", "%1"), phrase("Graph", "on exit, %1")};
    std::vector<Message> lines;
    for (const Moment moment : {Moment::Enter, Moment::Tick, Moment::Exit}) {
        for (const Call& action : state.actionsAt(moment))
            lines.push_back(forms[static_cast<int>(moment)].message().arg(sentenceOf(action, WordKind::Action)));
    }
    return lines;
}

void addCard(Graph& graph, const State& state, int parent, bool initial)
{
    const int index = static_cast<int>(graph.cards.size());
    graph.cards.push_back({.name = state.name,
                           .parent = parent,
                           .color = state.color || parent < 0 ? state.color : graph.cards[parent].color,
                           .initial = initial,
                           .actions = actionsOf(state)});
    for (const State& inner : state.states)
        addCard(graph, inner, index, inner.name == initialOf(state));
    graph.cards[index].end = static_cast<int>(graph.cards.size());
}

} // namespace

int Graph::indexOf(std::string_view state) const
{
    const auto found = std::ranges::find(cards, state, &Card::name);
    return found == cards.end() ? -1 : static_cast<int>(found - cards.begin());
}

Rect Graph::bounds() const
{
    Rect all;
    for (const Card& card : cards) {
        all = all.united(card.frame);
        for (const Exit& exit : card.exits)
            all = all.united(boundsOf(exit.arrow));
    }
    return all;
}

Graph graphOf(const Behavior& behavior)
{
    Graph graph;
    if (behavior.root.states.empty())
        return graph;
    addCard(graph, behavior.root, -1, false);
    std::vector<std::optional<Vec2>> stated;
    forEachState(behavior.root, [&](const State& state) {
        Graph::Card& card = graph.cards[stated.size()];
        stated.push_back(state.position);
        for (const Transition& transition : state.transitions)
            card.exits.push_back({sentenceOf(transition.when, WordKind::Condition), graph.indexOf(transition.to)});
        const auto rows = static_cast<double>(card.actions.size() + card.exits.size());
        card.box = {{}, {Graph::cardWidth, Graph::titleHeight + rows * Graph::rowHeight}};
    });
    for (const std::string& name : unreachableStates(behavior))
        graph.cards[graph.indexOf(name)].warnings.push_back(say("Graph", "nothing leads to this state"));
    for (const Machine::Fault& fault : draftMachine(behavior).faults)
        graph.cards[graph.indexOf(fault.place.state)].warnings.push_back(fault.cause);
    placeCards(graph, stated);
    routeArrows(graph);
    return graph;
}

} // namespace rehearsal
