#include "core/tools/graph/Graph.h"

#include <map>

namespace rehearsal {
namespace {

/// Room for arrows between columns and rows, and the least that two cards are left apart.
constexpr Vec2 gap{60, 40};
constexpr Vec2 leastGap{30, 20};
constexpr Vec2 padding{20, 20};

std::vector<int> childrenOf(const Graph& graph, int outer)
{
    std::vector<int> children;
    for (int child = outer + 1; child < graph.cards[outer].end; child = graph.cards[child].end)
        children.push_back(child);
    return children;
}

void shift(Graph& graph, int first, Vec2 by)
{
    for (int index = first; index < graph.cards[first].end; ++index) {
        graph.cards[index].box = graph.cards[index].box.moved(by);
        graph.cards[index].frame = graph.cards[index].frame.moved(by);
    }
}

void wrap(Graph& graph, int outer)
{
    Rect frame = graph.cards[outer].box;
    for (const int child : outer > 0 ? childrenOf(graph, outer) : std::vector<int>())
        frame = frame.united(graph.cards[child].frame);
    graph.cards[outer].frame = graph.holdsOthers(outer) ? frame.grown(padding) : frame;
}

/// The states in one, by how many transitions they are from the initial one. Those out of reach start anew.
std::vector<std::vector<int>> ranksIn(const Graph& graph, int outer)
{
    std::vector<int> children = childrenOf(graph, outer);
    const auto childHolding = [&](int card) {
        while (card >= 0 && graph.cards[card].parent != outer)
            card = graph.cards[card].parent;
        return card;
    };
    std::ranges::stable_partition(children, [&](int child) { return graph.cards[child].initial; });
    std::vector<std::vector<int>> ranks;
    std::map<int, std::size_t> rankOf{{-1, 0}};
    for (const int start : children) {
        std::vector<int> queue;
        if (rankOf.try_emplace(start, start == children[0] ? 0 : 1).second)
            queue.push_back(start);
        for (std::size_t next = 0; next < queue.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
            const int from = queue[next];
            ranks.resize(std::max(ranks.size(), rankOf[from] + 1));
            ranks[rankOf[from]].push_back(from);
            for (const Graph::Card& inner : std::span(graph.cards).subspan(from, graph.cards[from].end - from)) {
                for (const Graph::Exit& exit : inner.exits) {
                    if (rankOf.try_emplace(childHolding(exit.to), rankOf[from] + 1).second)
                        queue.push_back(childHolding(exit.to));
                }
            }
        }
    }
    return ranks;
}

/// A column for each rank, from left to right. Tall columns are split and long rows wrap, so that the whole is about
/// three times as wide as it is tall.
void arrange(Graph& graph, int outer)
{
    double area = 0;
    for (const int child : childrenOf(graph, outer)) {
        arrange(graph, child);
        const Vec2 room = graph.cards[child].frame.size() + gap;
        area += room.x * room.y;
    }
    const Vec2 most{std::max(1400.0, 2 * std::sqrt(area)), std::max(320.0, std::sqrt(area) / 2)};
    const Vec2 origin{outer > 0 ? Graph::cardWidth + gap.x : 0, 0};
    Rect column{origin, origin - Vec2{gap.x, 0}};
    double bottom = -gap.y;
    for (const std::vector<int>& rank : ranksIn(graph, outer)) {
        for (const int child : rank) {
            const Vec2 size = graph.cards[child].frame.size();
            if (child == rank[0] || column.size().y + size.y > most.y) {
                const bool wraps = column.max.x + size.x > most.x && column.valid();
                const Vec2 top = wraps ? Vec2{origin.x, bottom + 2 * gap.y} : Vec2{column.max.x + gap.x, column.min.y};
                column = {top, top - Vec2{0, gap.y}};
            }
            shift(graph, child, Vec2{column.min.x, column.max.y + gap.y} - graph.cards[child].frame.min);
            column = column.united(graph.cards[child].frame);
            bottom = std::max(bottom, column.max.y);
        }
    }
    wrap(graph, outer);
}

/// Of two that overlap, the one that is further right or down gives way.
void separate(Graph& graph, int outer)
{
    std::vector<int> children = childrenOf(graph, outer);
    for (const int child : children)
        separate(graph, child);
    std::ranges::stable_sort(children, {}, [&](int child) { return dot(graph.cards[child].frame.min, {1, 1}); });
    std::vector<Rect> taken{graph.cards[outer].box};
    for (const int child : children) {
        const Rect& frame = graph.cards[child].frame;
        const auto isInTheWay = [&](const Rect& other) { return other.grown(leastGap).overlaps(frame); };
        for (auto other = std::ranges::find_if(taken, isInTheWay); other != taken.end();
             other = std::ranges::find_if(taken, isInTheWay)) {
            const Vec2 way = other->max + leastGap - frame.min;
            shift(graph, child, way.x < way.y ? Vec2{way.x, 0} : Vec2{0, way.y});
        }
        taken.push_back(frame);
    }
    wrap(graph, outer);
}

} // namespace

void placeCards(Graph& graph, std::span<const std::optional<Vec2>> stated)
{
    arrange(graph, 0);
    const int first = ranksIn(graph, 0)[0][0];
    graph.cards[0].box = graph.cards[0].box.moved({0, graph.cards[first].frame.max.y + gap.y});

    Rect placed;
    Rect loose;
    for (std::size_t index = 0; Graph::Card& card : graph.cards) {
        const std::optional<Vec2>& position = stated[index++];
        if (position)
            card.box = card.box.moved(roundedTo(*position, {Graph::step, Graph::step}) - card.box.min);
        Rect& all = position ? placed : loose;
        all = all.united(card.box);
    }
    for (std::size_t index = 0; Graph::Card& card : graph.cards) {
        if (!stated[index++] && placed.valid())
            card.box = card.box.moved(Vec2{placed.min.x, placed.max.y + gap.y} - loose.min);
    }
    separate(graph, 0);
}

} // namespace rehearsal
