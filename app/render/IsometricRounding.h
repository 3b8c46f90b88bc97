#pragma once

#include "core/level/Level.h"

namespace rehearsal {

/// With an odd tile width or height, every other row of an isometric map falls between two pixels. Which way Tiled
/// rounds it depends on the row that it starts drawing at. This gives what to add to the tile corners of a layer,
/// for cells whose x + y is even and odd, to get what Tiled gets when it draws the whole layer.
std::array<Vec2, 2> isometricRounding(const Level& level, const Layer& layer);

} // namespace rehearsal
