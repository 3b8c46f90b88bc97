#include "core/tools/graph/Graph.h"

#include <queue>

namespace rehearsal {
namespace {

/// Past this many points of the grid, arrows go straight.
constexpr std::int64_t mostPoints = 1 << 20;

// What an arrow pays, in tenths of a step.
constexpr int stepCost = 10;
constexpr int bendCost = 40;
constexpr int crossingCost = 40;
constexpr int overlapCost = 120;
constexpr int grazeCost = 12;
/// In a large graph the way that is left is overrated, which finds nearly as good a one in far less time.
constexpr int cardsPerEagerness = 4;

/// Opposite ways are two apart, and the even ones are level.
constexpr std::array<Cell, 4> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Cell pointAt(Vec2 place)
{
    return cellOf(roundedTo(place / Graph::step));
}

CellRect pointsOf(const Rect& box)
{
    return CellRect::between(pointAt(box.min), pointAt(box.max));
}

class Router {
public:
    Router(const Graph& graph, const CellRect& area)
        : m_graph(graph)
        , m_area(area)
        , m_points(area.area())
        , m_visits(4 * area.area())
    {
        for (int card = 0; card < std::ssize(graph.cards); ++card) {
            mark(pointsOf(graph.cards[card].box).grown(1), [](Point& point) { point.grazes = true; });
            mark(pointsOf(graph.cards[card].box), [&](Point& point) { point.card = card; });
        }
    }

    /// Empty if there is no way.
    Polygon route(const Rect& row, int target)
    {
        ++m_search;
        m_target = target;
        m_goal = pointsOf(m_graph.cards[target].box);
        m_open = {};
        reach(pointAt({row.max.x, row.centre().y}), 0, 0, -1);
        reach(pointAt({row.min.x, row.centre().y}), 2, bendCost / 2, -1);
        while (!m_open.empty()) {
            const int node = m_open.top().second;
            m_open.pop();
            if (m_visits[node].from >= 0 && m_points[node / 4].card == target)
                return traceBack(node);
            if (!std::exchange(m_visits[node].closed, true))
                expand(node);
        }
        return {};
    }

private:
    struct Point {
        int card = -1;
        /// The card that the arrows through here lead to, for level ones and for upright ones.
        std::array<int, 2> flow{-1, -1};
        bool grazes = false;
    };

    /// A node is a point, and the way in which it was come to.
    struct Visit {
        int search = 0;
        int cost = 0;
        int from = -1;
        bool closed = false;
    };

    template <typename Change>
    void mark(const CellRect& part, const Change& change)
    {
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x)
                change(m_points[m_area.indexOf({x, y})]);
        }
    }

    Cell cellOfNode(int node) const { return Cell{node / 4 % m_area.width, node / 4 / m_area.width} + m_area.origin(); }

    void reach(Cell cell, int way, int cost, int from)
    {
        const int node = static_cast<int>(m_area.indexOf(cell)) * 4 + way;
        if (m_visits[node].search == m_search && (m_visits[node].closed || m_visits[node].cost <= cost))
            return;
        m_visits[node] = {m_search, cost, from};
        const int across = std::max({m_goal.x - cell.x, cell.x - m_goal.right() + 1, 0});
        const int down = std::max({m_goal.y - cell.y, cell.y - m_goal.bottom() + 1, 0});
        const int eagerness = stepCost + static_cast<int>(m_graph.cards.size()) / cardsPerEagerness;
        m_open.emplace(-(cost + eagerness * (across + down)), node);
    }

    /// Rows have arrows of their own at the sides, so only the title, the top and the bottom take one in.
    bool mayEnter(Cell cell, int way) const
    {
        const Cell inside = cell - m_goal.origin();
        return way % 2 == 0 ? inside.y == 1 || inside.y == 2 : inside.x > 1 && inside.x < m_goal.width - 2;
    }

    void expand(int node)
    {
        const int heading = node % 4;
        const Visit visit = m_visits[node];
        for (int way = 0; way < 4; ++way) {
            const Cell next = cellOfNode(node) + ways[way];
            if (way == (heading + 2) % 4 || (visit.from < 0 && way != heading) || !m_area.contains(next))
                continue;
            const Point& point = m_points[m_area.indexOf(next)];
            // Its head needs a straight piece to sit on.
            if (point.card >= 0 && (point.card != m_target || way != heading || !mayEnter(next, way)))
                continue;
            const auto isForeign = [&](int flow) { return flow >= 0 && flow != m_target; };
            reach(next, way,
                  visit.cost + stepCost + (way != heading ? bendCost : 0) + (point.grazes ? grazeCost : 0)
                      + (isForeign(point.flow[way % 2]) ? overlapCost : 0)
                      + (isForeign(point.flow[1 - way % 2]) ? crossingCost : 0),
                  node);
        }
    }

    Polygon traceBack(int last)
    {
        Polygon corners;
        for (int node = last, way = -1; node >= 0; way = node % 4, node = m_visits[node].from) {
            if (node % 4 != way || m_visits[node].from < 0)
                corners.push_back(cellOfNode(node).corner() * Graph::step);
            m_points[node / 4].flow[node % 2] = m_target;
        }
        std::ranges::reverse(corners);
        return corners;
    }

    const Graph& m_graph;
    CellRect m_area;
    std::vector<Point> m_points;
    std::vector<Visit> m_visits;
    std::priority_queue<std::pair<int, int>> m_open;
    int m_search = 0;
    int m_target = 0;
    CellRect m_goal;
};

} // namespace

void routeArrows(Graph& graph)
{
    constexpr int margin = 6;
    const CellRect area = pointsOf(graph.bounds()).grown(margin);
    std::optional<Router> router;
    if (area.area() <= mostPoints)
        router.emplace(graph, area);
    for (Graph::Card& card : graph.cards) {
        for (std::size_t index = 0; Graph::Exit& exit : card.exits) {
            const Rect row = card.exitRow(index++);
            if (exit.to <= 0)
                continue;
            exit.arrow = router ? router->route(row, exit.to) : Polygon();
            if (exit.arrow.empty())
                exit.arrow = {{row.max.x, row.centre().y}, graph.cards[exit.to].box.min + Vec2{0, Graph::step}};
        }
    }
}

} // namespace rehearsal
