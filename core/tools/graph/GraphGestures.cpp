#include "core/tools/graph/GraphGestures.h"

#include "core/tools/graph/GraphActions.h"

namespace rehearsal {
namespace {

using Part = GraphHit::Part;

/// How near to an edge or an arrow counts as on it, in the view's pixels.
constexpr double reach = 5;

/// The innermost state whose frame holds a point, or 0. Cards that `skip` names do not count.
int frameAt(const Graph& graph, Vec2 point, const std::set<int>& skip = {})
{
    int found = 0;
    for (int card = 1; card < std::ssize(graph.cards); ++card)
        found = graph.cards[card].frame.contains(point) && !skip.contains(card) ? card : found;
    return found;
}

std::string nameOfFrameAt(const Graph& graph, Vec2 point)
{
    return graph.cards.empty() ? std::string() : graph.cards[frameAt(graph, point)].name;
}

Vec2 cornerFor(Vec2 point)
{
    return roundedTo(point - Vec2{Graph::cardWidth, Graph::titleHeight} / 2, {Graph::step, Graph::step});
}

Sketch::Line outline(const Rect& box)
{
    return {cornersOf(box), true};
}

/// The selected cards, and those inside them.
std::set<int> carriedIn(const GraphBench& bench)
{
    std::set<int> carried;
    for (const std::string& name : bench.choice().states) {
        const int first = bench.graph().indexOf(name);
        for (int card = first; card < (first == 0 ? 1 : bench.graph().cards[first].end); ++card)
            carried.insert(card);
    }
    return carried;
}

Plan planMove(GraphBench& bench, int held, Vec2 from, Vec2 to)
{
    const Graph& graph = bench.graph();
    const std::set<int> carried = carriedIn(bench);
    const int over = frameAt(graph, to, carried);
    const Graph::Card& outer = graph.cards[over];
    const bool nests = held > 0 && over != graph.cards[held].parent && !carried.contains(graph.cards[held].parent);
    Vec2 by = roundedTo(to - from, {Graph::step, Graph::step});
    Plan plan;
    if (nests) {
        plan.sketch.note = over > 0 ? say("Graph", "Into %1").arg(outer.name)
                                    : say("Graph", "Out of %1").arg(graph.cards[graph.cards[held].parent].name);
        plan.sketch.band = over > 0 ? outer.frame : Rect();
    }
    for (const int card : carried)
        plan.sketch.lines.push_back(outline(graph.cards[card].box.moved(by)));
    // Dropped right on a card, it goes beside it.
    if (nests && over > 0 && outer.box.contains(to))
        by = Vec2{outer.box.max.x + 6 * Graph::step, outer.box.min.y} - graph.cards[held].frame.min;

    MoveStates move{bench.file()};
    NestStates nest{bench.file(), {}, outer.name};
    for (const int card : carried) {
        move.states.push_back(graph.cards[card].name);
        move.to.push_back(graph.cards[card].box.min + by);
        if (nests && card > 0 && (graph.cards[card].parent == 0 || !carried.contains(graph.cards[card].parent)))
            nest.states.push_back(graph.cards[card].name);
    }
    if (by != Vec2() || nests)
        plan.act = [&bench, move, nest] { bench.reshape({move, nest}); };
    return plan;
}

/// With an `exit`, that one is led elsewhere. Let go over nothing, the arrow leads to a new state.
Plan planArrow(GraphBench& bench, const GraphHit& from, Vec2 start, const Pointer& now)
{
    const Graph& graph = bench.graph();
    const GraphHit over = hitIn(graph, now);
    const int target = over.part == Part::Arrow ? -1 : over.card;
    Plan plan{{.lines = {{{start, now.position}}}}};
    if (target == 0)
        return plan;
    plan.sketch.band = target > 0 ? graph.cards[target].box : Rect();
    plan.sketch.note = target > 0 ? Message() : say("Graph", "To a new state");
    plan.act = [&bench, &graph, from, target, at = now.position] {
        const std::string source = graph.cards[from.card].name;
        std::vector<Command> commands;
        const std::string to = target > 0 ? graph.cards[target].name : newStateName(bench);
        if (target < 0)
            commands.emplace_back(AddState{bench.file(), to, nameOfFrameAt(graph, at), cornerFor(at)});
        if (from.exit < 0) {
            addTransition(bench, source, to, std::move(commands));
            return;
        }
        commands.emplace_back(ChangeTransition{bench.file(), source, from.exit, to});
        bench.reshape(std::move(commands));
    };
    return plan;
}

Plan planBand(GraphBench& bench, const GraphChoice& kept, const Rect& band)
{
    GraphChoice choice{kept.states};
    for (const Graph::Card& card : bench.graph().cards) {
        if (card.box.overlaps(band) && !choice.has(card.name))
            choice.states.push_back(card.name);
    }
    return {{.band = band}, [&bench, choice] { bench.choose(choice); }};
}

/// It does nothing until the pointer has left its start.
std::unique_ptr<Gesture> dragging(const Pointer& pointer, PlannedGesture::Planner planner)
{
    return std::make_unique<PlannedGesture>(pointer,
                                            [planner = std::move(planner)](const Pointer& start, const Pointer& now) {
                                                return now.hasLeft(start) ? planner(start, now) : Plan();
                                            });
}

void chooseCard(GraphBench& bench, const std::string& name, bool toggles)
{
    GraphChoice choice{toggles || bench.choice().has(name) ? bench.choice().states : std::vector<std::string>()};
    if (!choice.has(name))
        choice.states.push_back(name);
    else if (toggles)
        std::erase(choice.states, name);
    bench.choose(std::move(choice));
}

GraphHit hitOnCard(const Graph::Card& card, int index, const Pointer& pointer)
{
    const Vec2 at = pointer.position;
    GraphHit hit{card.box.grown(Vec2{-reach, -reach} * std::min(pointer.pixel, 1.0)).contains(at) ? Part::Body
                                                                                                  : Part::Edge,
                 index};
    for (int exit = 0; exit < std::ssize(card.exits); ++exit) {
        const Polygon& arrow = card.exits[exit].arrow;
        if (!arrow.empty() && length(at - arrow[0]) <= reach * pointer.pixel)
            return {Part::Tail, index, exit};
        if (hit.part == Part::Body && card.exitRow(exit).contains(at))
            hit = {Part::Row, index, exit};
    }
    return hit;
}

} // namespace

GraphHit hitIn(const Graph& graph, const Pointer& pointer)
{
    const Rect near = Rect::around(pointer.position, Vec2{reach, reach} * pointer.pixel);
    GraphHit hit;
    for (int index = 0; index < std::ssize(graph.cards); ++index) {
        const Graph::Card& card = graph.cards[index];
        if (card.box.touches(near))
            return hitOnCard(card, index, pointer);
        for (int exit = 0; exit < std::ssize(card.exits); ++exit) {
            if (!card.exits[exit].arrow.empty() && shapeTouches(card.exits[exit].arrow, false, near))
                hit = {Part::Arrow, index, exit};
        }
    }
    return hit;
}

std::unique_ptr<Gesture> beginGraphGesture(GraphBench& bench, const Pointer& pointer)
{
    const GraphHit hit = hitIn(bench.graph(), pointer);
    const bool adds = pointer.shift || pointer.control;
    if (hit.part == Part::Nothing && pointer.again) {
        addState(bench, nameOfFrameAt(bench.graph(), pointer.position), cornerFor(pointer.position));
        return nullptr;
    }
    if (hit.part == Part::Nothing) {
        bench.choose(adds ? bench.choice() : GraphChoice());
        return dragging(pointer, [&bench, kept = bench.choice()](const Pointer& start, const Pointer& now) {
            return planBand(bench, kept, Rect::between(start.position, now.position));
        });
    }
    const Graph::Card card = bench.graph().cards[hit.card];
    if (hit.exit >= 0)
        bench.choose({.transition = TransitionPlace{card.name, hit.exit}});
    else
        chooseCard(bench, card.name, adds);
    if (pointer.again && bench.onQuestion) {
        bench.onQuestion(hit.exit >= 0 ? GraphBench::Question::Condition : GraphBench::Question::Name);
        return nullptr;
    }
    // The press took it out of the choice, so there is nothing under the pointer to drag.
    if (hit.part == Part::Body && hit.exit < 0 && !bench.choice().has(card.name))
        return nullptr;
    if (hit.part == Part::Body)
        return dragging(pointer, [&bench, hit](const Pointer& start, const Pointer& now) {
            return planMove(bench, hit.card, start.position, now.position);
        });
    const Vec2 tail = hit.exit < 0 ? pointer.position : Vec2{card.box.max.x, card.exitRow(hit.exit).centre().y};
    return dragging(pointer, [&bench, hit, tail](const Pointer& /*start*/, const Pointer& now) {
        // A slip on a row must not lead its arrow back to its own state.
        const bool slip =
            hit.exit >= 0 && bench.graph().cards[hit.card].exitRow(hit.exit).grown({20, 10}).contains(now.position);
        return slip ? Plan() : planArrow(bench, hit, tail, now);
    });
}

} // namespace rehearsal
