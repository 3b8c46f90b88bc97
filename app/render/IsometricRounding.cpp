#include "app/render/IsometricRounding.h"

namespace rehearsal {
namespace {

/// The top left of the area that Tiled draws: the layer's blocks of 16 cells, and room for tiles that overhang.
Vec2 drawingOrigin(const Level& level, const Layer& layer)
{
    int side = 0;
    Cell offset;
    layer.cells.forEachTile([&](Cell /*cell*/, Gid gid) {
        if (const Tileset* tileset = level.tile(gid).tileset) {
            side = std::max({side, tileset->tileWidth, tileset->tileHeight});
            offset = {std::max(offset.x, tileset->offset.x), std::max(offset.y, tileset->offset.y)};
        }
    });
    const Map& map = level.map();
    const CellRect cells = layer.cells.bounds().alignedTo({16, 16}).moved(layer.firstCell());
    const Cell corner{(cells.x - cells.bottom()) * map.tileWidth / 2 + map.height * map.tileWidth / 2,
                      (cells.x + cells.y) * map.tileHeight / 2};
    return (corner - Cell{std::max(0, side + offset.x - map.tileWidth), offset.y}).corner();
}

} // namespace

std::array<Vec2, 2> isometricRounding(const Level& level, const Layer& layer)
{
    const Map& map = level.map();
    if (map.orientation != Orientation::Isometric || (map.tileWidth % 2 == 0 && map.tileHeight % 2 == 0))
        return {};
    const Grid grid = level.grid();
    const Vec2 origin = drawingOrigin(level, layer);
    const Vec2 half = Cell{map.tileWidth / 2, map.tileHeight / 2}.corner();

    // Tiled steps from row to row by half a tile without its fraction, and drops what fraction is left.
    Cell cell = grid.cellAt(origin);
    Vec2 corner = grid.tileCorner(cell);
    const bool high = corner.y - origin.y > half.y;
    const bool left = origin.x - corner.x < half.x;
    if (high) {
        cell = cell - (left ? Cell{1, 0} : Cell{0, 1});
        corner += {left ? -half.x : half.x, -half.y};
    }
    const double down = corner.y - grid.tileCorner(cell).y;
    std::array<Vec2, 2> rounding;
    for (int row = 0; row < 2; ++row) {
        rounding[(cell.x + cell.y) & 1] = {std::trunc(corner.x) - grid.tileCorner(cell).x, down};
        cell = cell + (high != left ? Cell{0, 1} : Cell{1, 0});
        corner.x += high != left ? -half.x : half.x;
    }
    return rounding;
}

} // namespace rehearsal
