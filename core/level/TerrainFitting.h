#pragma once

#include "core/base/CellSet.h"
#include "core/level/Grid.h"
#include "core/level/Stamp.h"
#include "core/level/TerrainSet.h"

namespace rehearsal {

/// The positions in `TerrainMarks`, as scripts spell them.
constexpr std::array<std::string_view, 8> terrainMarkNames{"top",    "topright",   "right", "bottomright",
                                                           "bottom", "bottomleft", "left",  "topleft"};

/// One corner or edge of a cell.
struct TerrainSpot {
    Cell cell;
    /// A position in `TerrainMarks`.
    int mark = 0;

    bool operator==(const TerrainSpot&) const = default;
};

/// What one terrain is to cover, in the map's cells.
struct TerrainStroke {
    /// Counted from 1. With 0, the stroke erases.
    int terrain = 0;
    std::vector<TerrainSpot> spots;
    /// Cells that it covers whole.
    CellSet cells;
};

/// The tiles that a stroke leads to.
struct FittedTerrain {
    /// For each of the stroke's whole cells.
    TilePicker full;
    /// For the other cells that must change.
    std::vector<std::pair<Cell, Gid>> edge;
};

/// Finds tiles that show the stroke and still fit their neighbours. Where two terrains have no transition, it goes
/// by way of others, which may change a few more cells. Cells outside `limit` stay as they are.
FittedTerrain fitTerrain(const TerrainSet& set, const TerrainStroke& stroke, const Layer& layer, const Grid& grid,
                         const CellRect& limit);

} // namespace rehearsal
