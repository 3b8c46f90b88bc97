#include "core/edit/Clip.h"

#include "core/level/Identity.h"

namespace rehearsal {

Clip Clip::of(const Level& level, const LevelStore& store, const LayerIds& layers, const CellSet& area,
              const ObjectIds& ids)
{
    Map map{static_cast<const MapSettings&>(level.map()), level.map().tilesets};
    map.properties = {};
    std::map<LayerId, std::vector<bool>> wanted;
    for (const ObjectId id : ids) {
        if (const ObjectPlace* place = level.placeOf(id)) {
            std::vector<bool>& inLayer = wanted[place->layer];
            inLayer.resize(std::max<std::size_t>(inLayer.size(), place->index + 1));
            inLayer[place->index] = true;
        }
    }
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        Layer part{{.storedId = number(layer.id), .name = layer.name, .width = map.width, .height = map.height},
                   layer.id,
                   layer.kind};
        if (layer.kind == LayerKind::Tiles && std::ranges::count(layers, layer.id) > 0) {
            for (const CellSet used = area.intersected(layer.cells.roughBounds().moved(layer.firstCell()));
                 const CellRun& run : used.runs())
                part.cells.writeRow(run.start, layer.cells.read(run.area().moved(Cell() - layer.firstCell())));
        }
        for (std::size_t index = 0; const bool taken : wanted[layer.id]) {
            if (taken)
                part.objects.edit().push_back((*layer.objects)[index]);
            ++index;
        }
        if (!part.objects->empty() || !part.cells.roughBounds().empty())
            map.layers.push_back(std::move(part));
    });
    return {Level(std::move(map), level.folder(), level.assets()), area, store.openedPath(), store.disk().homes};
}

Result<Clip> Clip::read(std::string text, const Files& files)
{
    LevelStore store(files);
    return store.open(":/clipboard/clip.tmx", std::move(text)).map([&](const Level& read) {
        LayerIds layers;
        CellRect used;
        ObjectIds ids;
        forEachLayer(read.map().layers, [&](const Layer& layer) {
            layers.push_back(layer.id);
            used = used.united(layer.cells.bounds().moved(layer.firstCell()));
        });
        for (const ObjectPlace& place : read.objects())
            ids.push_back(place.id);
        return of(read, store, layers, CellSet(used), ids);
    });
}

std::string Clip::text() const
{
    Map map = withFilesChanged(level.map(), [this](const FileRef& file, FileRole /*role*/) {
        return FileRef::spelled(homes.contains(file.target()) ? homes.at(file.target()) : file.target(), {});
    });
    // In chunks, so that a few tiles of a large level make a short text.
    map.infinite = true;
    storeLinkedIds(map);
    return TiledFile::create(map, "clip.tmx", level.assets().types).value_or(WrittenFile()).bytes;
}

} // namespace rehearsal
