#pragma once

#include "core/level/Level.h"

namespace rehearsal {

// A tile's collision shapes are edited as the objects of a level of one cell, so that all the object tools work on
// them.

Level levelOfShapes(const Level& level, Gid gid);
/// The shapes of such a level, as `SetTileShapes` takes them.
std::vector<Object> shapesIn(const Level& shapesLevel);

} // namespace rehearsal
