#include "core/sim/space/Pathfinder.h"

namespace rehearsal {
namespace {

// Whole numbers in the ratio of 1 to the root of 2, so that equal ways cost exactly the same.
constexpr std::uint32_t straightCost = 70;
constexpr std::uint32_t diagonalCost = 99;

constexpr std::array<Cell, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::uint8_t fromStart = steps.size();

std::uint32_t estimate(Cell a, Cell b)
{
    const auto [shorter, longer] = std::minmax({std::abs(a.x - b.x), std::abs(a.y - b.y)});
    return shorter * diagonalCost + (longer - shorter) * straightCost;
}

} // namespace

/// A* over the places where the body is centred on a block of whole squares.
class Pathfinder::Search {
public:
    Search(Pathfinder& memory, const Solids& solids, Vec2 half, Vec2 goal, const CellRect& window)
        : m_memory(memory)
        , m_solids(solids)
        , m_half(half)
        , m_goal(goal)
        , m_window(window.intersected(solids.area()))
        , m_middle(Vec2{std::ceil(2 * half.x - 1e-6), std::ceil(2 * half.y - 1e-6)} / 2)
        , m_goalNode(nodeNear(goal))
    {
        memory.m_visits.resize(std::max<std::size_t>(memory.m_visits.size(), m_window.area()));
        if (++memory.m_search == 0) {
            std::ranges::fill(memory.m_visits, Visit());
            memory.m_search = 1;
        }
        memory.m_open.clear();
    }

    /// Leaves the way in `m_trail`, from its end back to its start. Returns whether it arrives.
    bool run(Vec2 from)
    {
        const CellRect around = CellRect::between(nodeNear(from), nodeNear(from)).grown(1).intersected(m_window);
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (m_solids.clear(from, placeOf({x, y}), m_half))
                    reach({x, y}, static_cast<std::uint32_t>(length(placeOf({x, y}) - from) * straightCost), fromStart);
            }
        }

        std::optional<Cell> nearest;
        bool arrives = false;
        std::vector<Open>& open = m_memory.m_open;
        while (!open.empty() && !arrives) {
            std::ranges::pop_heap(open, later);
            const Open next = open.back();
            open.pop_back();
            const std::uint32_t left = estimate(next.node, m_goalNode);
            if (visitOf(next.node).cost + left != next.rank >> 32)
                continue;
            arrives = left <= diagonalCost && m_solids.clear(placeOf(next.node), m_goal, m_half);
            if (arrives || !nearest || left < estimate(*nearest, m_goalNode))
                nearest = next.node;
            if (left == 0)
                break;
            expand(next.node);
        }
        traceBack(nearest, arrives);
        return arrives;
    }

private:
    static bool later(const Open& a, const Open& b)
    {
        return std::tie(a.rank, a.node.y, a.node.x) > std::tie(b.rank, b.node.y, b.node.x);
    }

    Cell nodeNear(Vec2 point) const { return cellOf(point - m_middle + Vec2{0.5, 0.5}); }
    Vec2 placeOf(Cell node) const { return node.corner() + m_middle; }
    Visit& visitOf(Cell node) const { return m_memory.m_visits[m_window.indexOf(node)]; }

    bool improves(Cell node, std::uint32_t cost) const
    {
        return m_window.contains(node) && (visitOf(node).search != m_memory.m_search || cost < visitOf(node).cost);
    }

    void reach(Cell node, std::uint32_t cost, std::uint8_t step)
    {
        visitOf(node) = {m_memory.m_search, cost, step};
        const std::uint32_t left = estimate(node, m_goalNode);
        m_memory.m_open.push_back({std::uint64_t{cost + left} << 32 | left, node});
        std::ranges::push_heap(m_memory.m_open, later);
    }

    void expand(Cell node)
    {
        for (std::uint8_t step = 0; step < fromStart; ++step) {
            const Cell next = node + steps[step];
            const std::uint32_t cost = visitOf(node).cost + (step < 4 ? straightCost : diagonalCost);
            // A step is short, so the box around both ends stands in for the swept body.
            if (improves(next, cost)
                && m_solids.fits((placeOf(node) + placeOf(next)) / 2,
                                 m_half + Rect::between({}, steps[step].corner()).size() / 2))
                reach(next, cost, step);
        }
    }

    void traceBack(std::optional<Cell> node, bool arrives) const
    {
        std::vector<Vec2>& trail = m_memory.m_trail;
        trail.clear();
        if (arrives)
            trail.push_back(m_goal);
        while (node) {
            trail.push_back(placeOf(*node));
            const std::uint8_t step = visitOf(*node).step;
            node = step == fromStart ? std::nullopt : std::optional(*node - steps[step]);
        }
    }

    Pathfinder& m_memory;
    const Solids& m_solids;
    Vec2 m_half;
    Vec2 m_goal;
    CellRect m_window;
    /// From a node's corner to the centre of the body on it.
    Vec2 m_middle;
    Cell m_goalNode;
};

Path Pathfinder::find(const Solids& solids, Vec2 half, Vec2 from, Vec2 to, const CellRect& window)
{
    if (solids.clear(from, to, half))
        return {.corners = {to}, .count = 1, .arrives = true};

    Path path{.arrives = Search(*this, solids, half, to, window).run(from)};
    // Pulls the way straight: each corner is the last place in a run that can be walked to directly.
    constexpr int longestPull = 24;
    for (auto next = m_trail.rbegin(); next != m_trail.rend() && path.count < path.corners.size(); ++next) {
        for (int pulled = 0; pulled < longestPull && next + 1 != m_trail.rend() && solids.clear(from, next[1], half);
             ++pulled)
            ++next;
        from = path.corners[path.count++] = *next;
    }
    return path;
}

} // namespace rehearsal
