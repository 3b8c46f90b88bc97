#pragma once

#include "core/level/References.h"

namespace rehearsal::test {

/// A map without what only its spelling decides, so that two files that say the same compare equal.
inline Map comparable(const Map& original)
{
    Map map =
        withFilesChanged(original, [](const FileRef& file, FileRole) { return FileRef::spelled(file.target(), {}); });
    const auto makePlain = [&](Layer& layer) {
        layer.id = {};
        layer.storedBlocks = {};
        layer.chunked = false;
        layer.encoding = std::max(layer.encoding, TileEncoding::Csv);
        if (map.isInfinite())
            layer.width = layer.height = 0;
        for (Cow<Object>& object : layer.objects.edit()) {
            Object& plain = object.edit();
            plain.id = {};
            if (plain.prefab.empty()) {
                plain.rotation = plain.rotation.value_or(0);
                plain.opacity = plain.opacity.value_or(1);
                plain.visible = plain.visible.value_or(true);
            }
        }
    };
    forEachLayer(map.layers, makePlain);
    for (TilesetEntry& entry : map.tilesets) {
        entry.id = {};
        for (Tile& tile : entry.embedded.edit().tiles)
            forEachLayer(tile.shapes, makePlain);
    }
    return map;
}

} // namespace rehearsal::test
