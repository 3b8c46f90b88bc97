#pragma once

#include "core/sim/space/Pathfinder.h"

namespace rehearsal {

/// Measures shortest walks between a map's cells. A cell with anything solid in it, a door too, is blocked.
class CellRouter {
public:
    static Result<CellRouter> of(const Level& level);

    /// In cells, in eight directions and without cutting corners. Nothing if there is no way.
    std::optional<double> length(Cell from, Cell to);

private:
    explicit CellRouter(const Solids& solids) : m_grid(solids, {0.5, 0.5}, 1) {}

    NavGrid m_grid;
    Pathfinder m_pathfinder;
};

} // namespace rehearsal
