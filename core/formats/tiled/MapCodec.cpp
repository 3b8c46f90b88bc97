#include "core/formats/tiled/MapCodec.h"

#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/LayerCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/ObjectCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/TilesetCodec.h"
#include "core/level/Identity.h"

namespace rehearsal {
namespace {

constexpr ListName tilesetList{"tilesets", "", {"tileset"}, true};

} // namespace

Map readMap(NodeReader& in)
{
    Map map;
    readFields(in, mapFields(), map);
    if (map.tileWidth == 0 || map.tileHeight == 0)
        in.fail(say("Formats", "the map does not give \"tilewidth\" and \"tileheight\""));
    map.editorSettings = readEditorSettings(in);
    map.properties = readProperties(in);
    map.tilesets = in.list(tilesetList, readTilesetEntry);
    for (int count = 0; TilesetEntry& entry : map.tilesets)
        entry.id = static_cast<TilesetId>(++count);
    map.layers = readLayers(in, map);
    for (Message& warning : assignIds(map))
        in.context().warn(in.node(), std::move(warning));
    return map;
}

void writeMap(NodeWriter& out, const Map* old, const Map& now)
{
    writeFields(out, mapFields(), old, now);
    writeEditorSettings(out, memberOf(old, &Map::editorSettings), now.editorSettings);
    writeProperties(out, memberOf(old, &Map::properties), now.properties);
    writeList(
        out, tilesetList, memberOf(old, &Map::tilesets), now.tilesets,
        [](const TilesetEntry& entry) { return std::pair(entry.id, entry.source.empty()); }, writeTilesetEntry);
    writeLayers(out, now, memberOf(old, &Map::layers), now.layers);
}

Prefab readPrefab(NodeReader& in)
{
    Prefab prefab;
    in.child("tileset", [&](NodeReader& child) { prefab.tilesets.push_back(readTilesetEntry(child)); });
    prefab.object = in.with(in.required("object"), readObject);
    return prefab;
}

void writePrefab(NodeWriter& out, const Prefab* old, const Prefab& now)
{
    if (now.tilesets.empty()) {
        out.unsetChild("tileset");
    } else {
        const TilesetEntry* before = old && !old->tilesets.empty() ? old->tilesets.data() : nullptr;
        out.setChild("tileset", [&](NodeWriter& child) { writeTilesetEntry(child, before, now.tilesets[0]); });
    }
    // A prefab has no position, so a new one is written as a change from an object that has none either.
    const Object blank;
    const Object* before = old ? &old->object : out.isXml() ? &blank : nullptr;
    out.setChild("object", [&](NodeWriter& child) { writeObject(child, before, now.object); });
}

} // namespace rehearsal
