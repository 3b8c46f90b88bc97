#include "app/document/Preloading.h"

#include "core/base/Parallel.h"
#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {

void readPicturesInUse(const Level& level, ImageStore& images)
{
    std::vector<const Image*> pictures;
    forEachLayer(level.map().layers, [&](const Layer& layer) { pictures.push_back(&layer.image); });
    bool hasCollection = false;
    for (const TilesetEntry& entry : level.map().tilesets) {
        if (const Tileset* tileset = level.tilesetOf(entry)) {
            pictures.push_back(&tileset->image);
            hasCollection = hasCollection || !tileset->isSheet();
        }
    }
    for (const Gid gid : hasCollection ? gidsInUse(level.map()) : std::set<Gid>()) {
        if (const Tile* tile = level.tile(gid).entry())
            pictures.push_back(&tile->image);
    }
    std::erase_if(pictures, [](const Image* picture) { return picture->empty(); });
    inParallel(pictures.size(), 1, [&](std::size_t first, std::size_t last) {
        for (const Image* picture : std::span(pictures).subspan(first, last - first))
            images.picture(*picture);
    });
}

} // namespace rehearsal
