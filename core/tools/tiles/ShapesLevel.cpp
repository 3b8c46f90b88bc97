#include "core/tools/tiles/ShapesLevel.h"

#include "core/level/Identity.h"

namespace rehearsal {

Level levelOfShapes(const Level& level, Gid gid)
{
    const TileRef tile = level.tile(gid);
    const Cell size = cellOf(tile.tileset->sizeOf(tile.id));
    Map map{{.width = 1, .height = 1, .tileWidth = std::max(size.x, 1), .tileHeight = std::max(size.y, 1)},
            level.map().tilesets};
    Layer picture{{.width = 1,
                   .height = 1,
                   .locked = true,
                   .offsetX = -tile.tileset->offset.x,
                   .offsetY = -tile.tileset->offset.y}};
    picture.cells.set({}, gid);
    Layer shapes{{.color = Color{0xffff5a64}, .drawOrder = DrawOrder::Index}, {}, LayerKind::Objects};
    if (tile.entry() && !tile.entry()->shapes.empty())
        shapes.objects = tile.entry()->shapes[0].objects;
    map.layers = {std::move(picture), std::move(shapes)};
    assignIds(map);
    return {std::move(map), level.folder(), level.assets()};
}

std::vector<Object> shapesIn(const Level& shapesLevel)
{
    std::vector<Object> shapes;
    for (const Cow<Object>& shape : *shapesLevel.map().layers.back().objects)
        shapes.push_back(*shape);
    return shapes;
}

} // namespace rehearsal
