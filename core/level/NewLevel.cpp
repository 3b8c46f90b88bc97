#include "core/level/NewLevel.h"

#include "core/level/Grid.h"

namespace rehearsal {
namespace {

constexpr Cell stockTile{16, 16};
// In the tileset "Places".
constexpr Gid floorTile = 1;
constexpr Gid grassTile = 9;
constexpr Gid earthTile = 10;

void fill(Layer& layer, const CellRect& area, Gid gid)
{
    for (int y = std::max(0, area.y); y < area.bottom(); ++y)
        layer.cells.writeRow({area.x, y}, std::vector(area.width, gid));
}

} // namespace

Map newMap(const NewLevel& wanted, const std::string& stock)
{
    const bool topDown = wanted.kind == NewLevel::Kind::TopDown;
    Map map{{.version = "1.10",
             .orientation = wanted.orientation,
             .renderOrder = RenderOrder::RightDown,
             .width = wanted.size.x,
             .height = wanted.size.y,
             .tileWidth = wanted.tile.x,
             .tileHeight = wanted.tile.y,
             .infinite = wanted.infinite,
             .background = topDown ? std::nullopt : std::optional(Color{0xff9fd6f0}),
             .nextLayerId = 1,
             .nextObjectId = 1}};
    if (Grid(map).isStaggered()) {
        map.staggerAxis = StaggerAxis::Y;
        map.staggerIndex = StaggerIndex::Odd;
    }
    if (wanted.orientation == Orientation::Hexagonal)
        map.hexSideLength = wanted.tile.y / 2;
    for (const char* name : {topDown ? "Floor" : "Sky", topDown ? "Walls" : "Ground"})
        map.layers.push_back({{.storedId = map.nextLayerId++, .name = name, .width = map.width, .height = map.height}});
    map.layers.push_back({{.storedId = map.nextLayerId++, .name = "Objects"}, {}, LayerKind::Objects});

    if (wanted.tile != stockTile || wanted.orientation != Orientation::Orthogonal)
        return map;
    map.tilesets = {{1, FileRef::spelled(stock + "/places.tsx", {})},
                    {17, FileRef::spelled(stock + "/meadow.tsx", {})}};
    if (topDown) {
        fill(map.layers[0], {0, 0, map.width, map.height}, floorTile);
    } else {
        fill(map.layers[1], {0, map.height - 3, map.width, 1}, grassTile);
        fill(map.layers[1], {0, map.height - 2, map.width, 2}, earthTile);
    }
    return map;
}

} // namespace rehearsal
