#pragma once

#include "core/level/Grid.h"

namespace rehearsal {

// Both look only inside `limit`, and take and give the map's cells.

/// The area of equal cells around `start`, joined by their edges. It reads only the rows that it reaches.
CellSet areaAround(const Layer& layer, const Grid& grid, const CellRect& limit, Cell start);
/// Every cell that has `gid`, apart from the bits in `ignored`.
CellSet cellsWith(const Layer& layer, const CellRect& limit, Gid gid, Gid ignored = 0);

} // namespace rehearsal
