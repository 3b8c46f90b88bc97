#include "core/sim/space/CellRouter.h"

#include "core/sim/space/SolidRules.h"

namespace rehearsal {

Result<CellRouter> CellRouter::of(const Level& level)
{
    return Solids::empty(level.cellBounds().grown(level.map().isInfinite() ? Solids::roomAroundInfinite : 0))
        .map([&](Solids solids) {
            solidCells(level).forEachTile([&](Cell cell, Gid /*gid*/) { solids.fill(cell); });
            return CellRouter(solids);
        });
}

std::optional<double> CellRouter::length(Cell from, Cell to)
{
    const Cell start = m_grid.nodeNear(from.centre());
    const Cell goal = m_grid.nodeNear(to.centre());
    if (!m_grid.isOpen(start) || !m_grid.isOpen(goal)
        || !m_pathfinder.search(m_grid, start, goal, std::numeric_limits<double>::max()))
        return std::nullopt;
    return m_pathfinder.length();
}

} // namespace rehearsal
