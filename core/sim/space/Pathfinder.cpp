#include "core/sim/space/Pathfinder.h"

#include <bit>

namespace rehearsal {
namespace {

constexpr int bitsAtOnce = 55;

std::uint64_t distance(Cell a, Cell b)
{
    const auto [shorter, longer] = std::minmax({std::abs(a.x - b.x), std::abs(a.y - b.y)});
    return shorter * std::uint64_t{diagonalCost} + (longer - shorter) * std::uint64_t{straightCost};
}

int sign(int value)
{
    return std::clamp(value, -1, 1);
}

/// How many steps along a row lead to the next node that has a new opening beside it. If a wall comes first, minus the
/// steps to that.
int stepsToOpening(const NavGrid::Bits& bits, int x, int y, int direction)
{
    for (int steps = 1;; steps += bitsAtOnce) {
        // Bit 0 is the node before the first one looked at; going left, the word is turned so that bit 63 is.
        const auto word = [&](int row) {
            return direction > 0 ? bits.from(x + steps - 1, row)
                                 : bits.from(x - steps + 1 - bitsAtOnce, row) << (63 - bitsAtOnce);
        };
        const auto onward = [&](std::uint64_t value) { return direction > 0 ? value >> 1 : value << 1; };
        const auto first = [&](std::uint64_t value) {
            return direction > 0 ? std::countr_zero(value) : std::countl_zero(value);
        };
        const std::uint64_t above = word(y - 1);
        const std::uint64_t below = word(y + 1);
        const int wall = first(~onward(word(y)));
        const int opening = first((onward(above) & ~above) | (onward(below) & ~below));
        if (std::min(wall, opening) < bitsAtOnce)
            return opening < wall ? steps + opening : -(steps + wall);
    }
}

} // namespace

/// The steps to the goal or the next node worth turning at, or 0.
int Pathfinder::scan(Cell from, Cell step) const
{
    const bool across = step.y == 0;
    const int steps = across ? stepsToOpening(m_grid->rows(), from.x, from.y, step.x)
                             : stepsToOpening(m_grid->columns(), from.y, from.x, step.y);
    const Cell left = m_goal - from;
    const int toGoal = left.x * step.x + left.y * step.y;
    if ((across ? left.y : left.x) == 0 && toGoal > 0 && toGoal < std::abs(steps))
        return toGoal;
    return std::max(steps, 0);
}

Pathfinder::Slot& Pathfinder::slotOf(Cell node)
{
    for (std::size_t at = m_grid->indexOf(node) * 0x9e3779b97f4a7c15 >> 40;; ++at) {
        Slot& slot = m_slots[at & (m_slots.size() - 1)];
        if (slot.search != m_search || m_visits[slot.visit].node == node)
            return slot;
    }
}

void Pathfinder::reach(Cell node, std::uint32_t parent)
{
    const std::uint64_t cost = m_visits.empty() ? 0 : m_visits[parent].cost + distance(m_visits[parent].node, node);
    const std::uint64_t rank = cost + std::max<std::uint64_t>(distance(node, m_goal), m_guide.atLeast(node));
    if (rank > m_longest && !m_visits.empty())
        return;
    if (m_visits.size() * 2 > m_slots.size()) {
        m_slots.assign(m_slots.size() * 4, {});
        for (std::uint32_t index = 0; index < m_visits.size(); ++index)
            slotOf(m_visits[index].node) = {m_search, index};
    }
    Slot& slot = slotOf(node);
    if (slot.search != m_search) {
        slot = {m_search, static_cast<std::uint32_t>(m_visits.size())};
        m_visits.emplace_back();
    } else if (Visit& known = m_visits[slot.visit]; known.cost <= cost) {
        if (known.cost == cost && m_grid->indexOf(m_visits[parent].node) < m_grid->indexOf(m_visits[known.parent].node))
            known.parent = parent;
        return;
    }
    m_visits[slot.visit] = {node, cost, parent};
    m_open.push_back({rank, cost, slot.visit});
    std::ranges::push_heap(m_open, std::greater());
}

/// Where the guide knows the shortest ways, nothing that lies beyond such a step would be kept.
inline bool Pathfinder::isDetour(Cell from, Cell step) const
{
    return m_guide.isExact()
           && !(m_grid->rows().at(from.x + step.x, from.y + step.y)
                && m_guide.leadsOn(from, from + step, step.x != 0 && step.y != 0 ? diagonalCost : straightCost));
}

void Pathfinder::jumpStraight(Cell from, Cell step)
{
    if (const int steps = isDetour(from, step) ? 0 : scan(from, step))
        m_guide.prefetch(m_found.emplace_back(from + Cell{step.x * steps, step.y * steps}));
}

/// What the scans from the diagonal find is reached straight from the parent, by a way that bends once.
void Pathfinder::jumpDiagonally(std::uint32_t parent, Cell step)
{
    const NavGrid::Bits& bits = m_grid->rows();
    const Cell start = m_visits[parent].node;
    const std::uint64_t budget = m_longest - std::min(m_longest, m_visits[parent].cost);
    for (Cell node = start; bits.at(node.x + step.x, node.y) && bits.at(node.x, node.y + step.y)
                            && bits.at(node.x + step.x, node.y + step.y) && distance(start, node) <= budget
                            && !isDetour(node, step);) {
        node = node + step;
        if (node == m_goal) {
            m_found.push_back(node);
            return;
        }
        jumpStraight(node, {step.x, 0});
        jumpStraight(node, {0, step.y});
    }
}

void Pathfinder::expand(std::uint32_t index)
{
    const Cell node = m_visits[index].node;
    if (index == 0) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            jumpStraight(node, step);
            jumpDiagonally(index, {step.x - step.y, step.x + step.y});
        }
        return;
    }
    // Every way to a node but the goal ends with a straight part.
    const Cell came = node - m_visits[m_visits[index].parent].node;
    const Cell step = std::abs(came.x) > std::abs(came.y) ? Cell{sign(came.x), 0} : Cell{0, sign(came.y)};
    jumpStraight(node, step);
    for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}}) {
        if (m_grid->isOpen(node + side) && !m_grid->isOpen(node + side - step)) {
            jumpStraight(node, side);
            jumpDiagonally(index, step + side);
        }
    }
}

bool Pathfinder::search(const NavGrid& grid, Cell from, Cell to, double longest)
{
    m_grid = &grid;
    m_goal = to;
    m_longest = static_cast<std::uint64_t>(std::min(longest, 1e12) * straightCost);
    // Where a search ends that does not arrive depends on its order, which must then be the plain one.
    const bool isUnbounded = longest >= 1e12;
    m_guide = isUnbounded ? grid.landmarks().guide(from, to) : Landmarks::Guide();
    if (m_guide.isExact())
        m_longest = m_guide.atLeast(from);
    m_visits.clear();
    m_open.clear();
    if (++m_search == 0) {
        std::ranges::fill(m_slots, Slot());
        m_search = 1;
    }

    reach(from, 0);
    std::uint32_t nearest = 0;
    while (!m_open.empty() && m_visits[nearest].node != to) {
        std::ranges::pop_heap(m_open, std::greater());
        const Open next = m_open.back();
        m_open.pop_back();
        const std::uint64_t left = distance(m_visits[next.visit].node, to);
        if (m_visits[next.visit].cost != next.cost)
            continue;
        nearest = left < distance(m_visits[nearest].node, to) ? next.visit : nearest;
        m_found.clear();
        if (left > 0)
            expand(next.visit);
        for (const Cell node : m_found)
            reach(node, next.visit);
    }

    if (isUnbounded && m_visits[nearest].node == to)
        grid.landmarks().noteSearch(grid, to, m_visits.size());

    m_corners.clear();
    for (std::uint32_t index = nearest; index != 0; index = m_visits[index].parent) {
        const Cell before = m_visits[m_visits[index].parent].node;
        const Cell way = m_visits[index].node - before;
        const int diagonal = std::min(std::abs(way.x), std::abs(way.y));
        m_corners.push_back(m_visits[index].node);
        if (diagonal > 0 && std::abs(way.x) != std::abs(way.y))
            m_corners.push_back(before + Cell{sign(way.x) * diagonal, sign(way.y) * diagonal});
    }
    m_corners.push_back(from);
    std::ranges::reverse(m_corners);
    return m_corners.back() == to;
}

double Pathfinder::length() const
{
    double total = 0;
    for (std::size_t corner = 1; corner < m_corners.size(); ++corner)
        total += rehearsal::length((m_corners[corner] - m_corners[corner - 1]).corner());
    return total;
}

} // namespace rehearsal
