#include "core/level/References.h"

namespace rehearsal {
namespace {

void update(FileRef& file, FileRole role, const FileChange& change)
{
    if (!file.empty())
        file = change(file, role);
}

void update(Properties& properties, const FileChange& change)
{
    properties = withValuesChanged<FileRef>(
        properties, [&](const FileRef& file) { return file.empty() ? file : change(file, FileRole::Other); });
}

bool namesFiles(const Object& object)
{
    bool found = !object.prefab.empty();
    forEachValue(object.properties.list(),
                 [&](const Value& value) { found = found || std::holds_alternative<FileRef>(value); });
    return found;
}

void update(std::vector<Layer>& layers, const FileChange& change)
{
    forEachLayer(layers, [&](Layer& layer) {
        LayerSettings& settings = layer;
        settings = withFilesChanged(settings, change);
        for (std::size_t index = 0; index < layer.objects->size(); ++index) {
            const Object& object = *(*layer.objects)[index];
            if (!namesFiles(object))
                continue;
            if (Object changed = withFilesChanged(object, change); changed != object)
                layer.objects.edit()[index] = Cow(std::move(changed));
        }
    });
}

void update(std::vector<WangColor>& colors, const FileChange& change)
{
    for (WangColor& color : colors)
        update(color.properties, change);
}

} // namespace

Object withFilesChanged(Object object, const FileChange& change)
{
    update(object.prefab, FileRole::Prefab, change);
    update(object.properties, change);
    return object;
}

LayerSettings withFilesChanged(LayerSettings layer, const FileChange& change)
{
    update(layer.image.source, FileRole::Image, change);
    update(layer.properties, change);
    return layer;
}

MapSettings withFilesChanged(MapSettings map, const FileChange& change)
{
    update(map.editorSettings.exportTarget, FileRole::Other, change);
    update(map.properties, change);
    return map;
}

Tileset withFilesChanged(Tileset tileset, const FileChange& change)
{
    update(tileset.editorSettings.exportTarget, FileRole::Other, change);
    update(tileset.image.source, FileRole::Image, change);
    update(tileset.properties, change);
    update(tileset.terrains, change);
    for (Tile& tile : tileset.tiles) {
        update(tile.image.source, FileRole::Image, change);
        update(tile.properties, change);
        update(tile.shapes, change);
    }
    for (WangSet& set : tileset.wangSets) {
        update(set.properties, change);
        update(set.colors, change);
        update(set.cornerColors, change);
        update(set.edgeColors, change);
    }
    return tileset;
}

std::vector<TilesetEntry> withFilesChanged(std::vector<TilesetEntry> tilesets, const FileChange& change)
{
    for (TilesetEntry& entry : tilesets) {
        update(entry.source, FileRole::Tileset, change);
        if (Tileset changed = withFilesChanged(*entry.embedded, change); changed != *entry.embedded)
            entry.embedded = Cow(std::move(changed));
    }
    return tilesets;
}

Prefab withFilesChanged(const Prefab& prefab, const FileChange& change)
{
    return {withFilesChanged(prefab.tilesets, change), withFilesChanged(prefab.object, change)};
}

Map withFilesChanged(Map map, const FileChange& change)
{
    MapSettings& settings = map;
    settings = withFilesChanged(settings, change);
    map.tilesets = withFilesChanged(std::move(map.tilesets), change);
    update(map.layers, change);
    return map;
}

std::set<ObjectId> linkedObjects(const Map& map)
{
    std::set<ObjectId> linked;
    const auto collect = [&](const Properties& properties) {
        forEachValue(properties.list(), [&](const Value& value) {
            if (const auto* id = std::get_if<ObjectId>(&value))
                linked.insert(*id);
        });
    };
    collect(map.properties);
    forEachLayer(map.layers, [&](const Layer& layer) {
        collect(layer.properties);
        for (const Cow<Object>& object : *layer.objects)
            collect(object->properties);
    });
    return linked;
}

std::set<std::string> picturesOf(const Level& level)
{
    std::set<std::string> paths;
    const auto note = [&](const FileRef& file, FileRole role) {
        if (role == FileRole::Image && !file.empty())
            paths.insert(file.target());
    };
    for (const TilesetEntry& entry : level.map().tilesets)
        forEachFile(*entry.embedded, note);
    for (const auto& [path, tileset] : level.assets().tilesets)
        forEachFile(*tileset, note);
    forEachLayer(level.map().layers, [&](const Layer& layer) { note(layer.image.source, FileRole::Image); });
    return paths;
}

} // namespace rehearsal
