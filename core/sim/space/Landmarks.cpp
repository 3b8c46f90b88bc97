#include "core/sim/space/Landmarks.h"

#include "core/sim/space/NavGrid.h"

namespace rehearsal {
namespace {

constexpr std::uint32_t noWay = UINT32_MAX;
/// It stands for any cost that is higher.
constexpr std::uint32_t highest = noWay - 2 * diagonalCost;
constexpr std::size_t mostBytes = std::size_t{128} << 20;
constexpr std::size_t nodesMeasuredPerVisit = 12;
constexpr int mostOutposts = 12;

/// Dijkstra's method. No step costs less than a ring is wide, so within one the order does not matter.
CostField costsFrom(const NavGrid& grid, Cell source)
{

    const NavGrid::Bits& bits = grid.rows();
    CostField costs(grid.nodes(), noWay);
    std::array<std::vector<Cell>, 3> rings{{{source}}};
    costs[source] = 0;
    for (std::uint32_t ring = 0; !std::ranges::all_of(rings, &std::vector<Cell>::empty); ++ring) {
        const auto offer = [&](Cell node, std::uint32_t cost) {
            if (std::uint32_t& known = costs[node]; std::min(cost, highest) < known) {
                const bool queued = known / straightCost == cost / straightCost;
                known = std::min(cost, highest);
                if (!queued || cost > highest)
                    rings[(cost > highest ? ring + 1 : cost / straightCost) % 3].push_back(node);
            }
        };
        for (const Cell node : rings[ring % 3]) {
            const std::uint32_t cost = costs[node];
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
                const Cell ahead = node + step;
                const Cell side{-step.y, step.x};
                if (!bits.at(ahead.x, ahead.y))
                    continue;
                offer(ahead, cost + straightCost);
                if (bits.at(node.x + side.x, node.y + side.y) && bits.at(ahead.x + side.x, ahead.y + side.y))
                    offer(ahead + side, cost + diagonalCost);
            }
        }
        rings[ring % 3].clear();
    }
    return costs;
}

} // namespace

Landmarks::Guide Landmarks::guide(Cell from, Cell to) const
{
    std::span<const Field> fields = std::span(m_fields).first(m_count);
    if (const auto exact = std::ranges::find(fields, to, &Field::source); exact != fields.end())
        fields = {exact, 1};
    std::array<std::pair<std::uint32_t, const Field*>, mostFields> bounds{};
    std::size_t count = 0;
    for (const Field& field : fields) {
        if (const auto [near, far] = std::minmax(field.costs[from], field.costs[to]); far != noWay)
            bounds[count++] = {far - near, &field};
    }
    Guide guide;
    std::ranges::sort(std::span(bounds).first(count), std::greater());
    for (const auto& [bound, field] : std::span(bounds).first(std::min(count, guide.m_fields.size())))
        guide.m_fields[guide.m_count++] = {&field->costs, field->costs[to]};
    guide.m_isExact = count == 1 && bounds[0].second->source == to && bounds[0].first < highest;
    return guide;
}

Cell Landmarks::outpost(const NavGrid& grid) const
{
    const Vec2 outward = direction(45 + 150.0 * m_outposts);
    const Field& first = m_fields[0];
    Cell furthest = first.source;
    for (std::uint32_t index = 0; index < grid.nodeCount(); index += 7) {
        const Cell node = grid.nodeAt(index);
        if (first.costs[node] != noWay && dot((node - furthest).corner(), outward) > 0)
            furthest = node;
    }
    return furthest;
}

void Landmarks::noteSearch(const NavGrid& grid, Cell goal, std::size_t visits)
{
    // While one thread measures, the others go on searching.
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    const std::size_t count = m_count;
    if (!lock || count == mostFields || (count + 1) * grid.nodeCount() * sizeof(std::uint32_t) > mostBytes
        || std::ranges::count(std::span(m_fields).first(count), goal, &Field::source) > 0)
        return;
    const std::size_t price = grid.nodeCount() / nodesMeasuredPerVisit + 1000;
    auto& [known, spent] = m_spentOnGoals[grid.indexOf(goal) % m_spentOnGoals.size()];
    spent = (std::exchange(known, goal) == goal ? spent : 0) + visits;
    m_spent += visits;
    Cell source = goal;
    if (spent < price) {
        // An outpost saves only a part of each search, and must not be measured for goals that will get their own.
        if (m_spent < 24 * price / (m_outposts + 1) || m_outposts == mostOutposts)
            return;
        source = count == 0 ? goal : outpost(grid);
        ++m_outposts;
    }
    m_spent = 0;
    m_fields[count] = {source, costsFrom(grid, source)};
    ++m_count;
}

} // namespace rehearsal
