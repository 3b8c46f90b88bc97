#pragma once

#include "core/base/Geometry.h"

#include <atomic>
#include <mutex>

namespace rehearsal {

class NavGrid;

// Whole numbers in the ratio of 1 to the root of 2, so that equal ways cost exactly the same.
constexpr std::uint32_t straightCost = 2378;
constexpr std::uint32_t diagonalCost = 3363;

/// A cost for each node of a grid.
class CostField {
public:
    CostField() = default;
    CostField(const CellRect& nodes, std::uint32_t cost) : m_nodes(nodes), m_costs(nodes.area(), cost) {}

    const std::uint32_t& operator[](Cell node) const { return m_costs[m_nodes.indexOf(node)]; }
    std::uint32_t& operator[](Cell node) { return m_costs[m_nodes.indexOf(node)]; }

private:
    CellRect m_nodes;
    std::vector<std::uint32_t> m_costs;
};

/// The true distances from some nodes of a grid to all others, which bound the rest of a way far better than a
/// straight line does. One is measured once searches have cost as much as that does, so a few characters never pay
/// for it. Several threads may use it at once.
class Landmarks {
public:
    /// Those that tell most about the way to one goal.
    class Guide {
    public:
        /// No way from that node to the goal costs less.
        std::uint32_t atLeast(Cell node) const
        {
            std::uint32_t most = 0;
            for (const auto& [costs, atGoal] : std::span(m_fields).first(m_count))
                most = std::max(most, std::max((*costs)[node], atGoal) - std::min((*costs)[node], atGoal));
            return most;
        }

        void prefetch(Cell node) const
        {
            for (const auto& [costs, atGoal] : std::span(m_fields).first(m_count))
                __builtin_prefetch(&(*costs)[node]);
        }
        /// Whether some way costs just that.
        bool isExact() const { return m_isExact; }
        /// For an exact one: whether a step of that cost between two open nodes is on a shortest way.
        bool leadsOn(Cell from, Cell to, std::uint32_t cost) const
        {
            const CostField& costs = *m_fields[0].first;
            return costs[to] + cost == costs[from];
        }

    private:
        friend class Landmarks;

        std::array<std::pair<const CostField*, std::uint32_t>, 4> m_fields{};
        std::size_t m_count = 0;
        bool m_isExact = false;
    };

    /// It knows nothing unless there is a way between the two.
    Guide guide(Cell from, Cell to) const;
    /// Tells of a search that has found its way, and how many nodes it looked at.
    void noteSearch(const NavGrid& grid, Cell goal, std::size_t visits);

private:
    static constexpr std::size_t mostFields = 40;

    struct Field {
        Cell source;
        CostField costs;
    };

    /// The node furthest out in a direction of its own, among those that the first field reaches.
    Cell outpost(const NavGrid& grid) const;

    /// The first `m_count` are whole, and never change.
    std::array<Field, mostFields> m_fields;
    std::atomic<std::size_t> m_count = 0;

    std::mutex m_mutex;
    /// Goals, and the visits that have been spent on each.
    std::array<std::pair<Cell, std::size_t>, 251> m_spentOnGoals{};
    std::size_t m_spent = 0;
    int m_outposts = 0;
};

} // namespace rehearsal
