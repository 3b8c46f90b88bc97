#pragma once

#include "core/level/Level.h"
#include "core/level/TerrainSet.h"
#include "core/level/WangSet.h"

namespace rehearsal::test {

/// Sixteen tiles that count in binary through their corners or edges: terrain 1 where a bit is set, and else 2.
inline WangSet binarySet(WangKind kind)
{
    WangSet set{.name = "set", .kind = kind, .colors = {{.name = "a"}, {.name = "b"}}};
    for (int tile = 0; tile < 16; ++tile) {
        set.tiles.push_back({tile, std::vector(8, 0)});
        for (int bit = 0; bit < 4; ++bit)
            set.tiles.back().colors[2 * bit + (kind == WangKind::Corner ? 1 : 0)] = (tile >> bit & 1) != 0 ? 1 : 2;
    }
    return set;
}

/// How many pairs of neighbours disagree about a mark that they share.
inline int seamsIn(const Level& level)
{
    const Tileset& tileset = *level.tilesetOf(level.map().tilesets[0]);
    const TerrainSet set(tileset, terrainSetsOf(tileset)[0], 1);
    const Layer& layer = level.map().layers[0];
    int seams = 0;
    layer.cells.forEachTile([&](Cell cell, Gid gid) {
        for (const int side : {2, 4}) {
            const TerrainMarks* own = set.marksOf(gid);
            const TerrainMarks* next = set.marksOf(layer.tileAt(level.grid().stepped(cell, markDirections[side])));
            for (int along = -1; along <= 1 && own && next; ++along)
                seams += (*own)[side + along] != (*next)[(side + 4 - along) % 8] ? 1 : 0;
        }
    });
    return seams;
}

} // namespace rehearsal::test
