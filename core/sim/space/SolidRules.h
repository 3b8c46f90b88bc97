#pragma once

#include "core/level/Level.h"

#include <functional>

// Which parts of a level are solid.

namespace rehearsal {

struct SolidVisitor {
    /// A map cell that is solid from edge to edge.
    std::function<void(Cell)> cell;
    /// An area, or if it is not `closed` a line, in level pixels.
    std::function<void(const Polygon&, bool closed)> shape;
};

/// Hidden layers count too, since collision layers usually are hidden.
void forEachSolid(const Level& level, const SolidVisitor& visitor);

/// How many of the map's cells have something solid in them.
std::int64_t countSolidCells(const Level& level);

} // namespace rehearsal
