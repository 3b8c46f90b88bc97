#pragma once

#include "core/level/Stamp.h"
#include "core/level/TerrainSet.h"

namespace rehearsal {

/// A tile's colour at each of its marks.
using TileSamples = std::array<Color, 8>;

/// One tile of a block on a sheet.
struct BlockTile {
    int id = 0;
    TileSamples samples;
};

/// The terrain set that a block of tiles, given row by row, is drawn as. Where several usual layouts have the block's
/// size, the colours decide. Where none has, they alone tell which corners belong together.
WangSet guessTerrainSet(std::span<const BlockTile> block, int columns);

} // namespace rehearsal
