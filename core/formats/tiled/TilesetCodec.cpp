#include "core/formats/tiled/TilesetCodec.h"

#include "core/base/Text.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ImageCodec.h"
#include "core/formats/tiled/LayerCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/WangSetCodec.h"

#include <utility>

namespace rehearsal {
namespace {

constexpr ListName tileList{"tiles", "", {"tile"}};
constexpr ListName frameList{"animation", "animation", {"frame"}};

Tile readTile(NodeReader& in)
{
    Tile tile = fieldsReader(tileFields())(in);
    tile.terrain = readIntegers(in, "terrain");
    tile.properties = readProperties(in);
    tile.image = readImage(in);
    in.child("objectgroup",
             [&](NodeReader& group) { tile.shapes.push_back(readLayer(group, {}, LayerKind::Objects)); });
    tile.animation = in.list(frameList, fieldsReader(frameFields()));
    return tile;
}

void writeTile(NodeWriter& out, const Tile* old, const Tile& now)
{
    writeFields(out, tileFields(), old, now);
    writeIntegers(out, "terrain", memberOf(old, &Tile::terrain), now.terrain);
    writeProperties(out, memberOf(old, &Tile::properties), now.properties);
    writeImage(out, memberOf(old, &Tile::image), now.image);
    if (old && old->shapes == now.shapes) {
        out.keepChild("objectgroup");
    } else if (now.shapes.empty()) {
        out.unsetChild("objectgroup");
    } else {
        const Layer* before = old && !old->shapes.empty() ? old->shapes.data() : nullptr;
        out.setChild("objectgroup", [&](NodeWriter& group) { writeLayer(group, {}, before, now.shapes[0]); });
    }
    writeList(out, frameList, memberOf(old, &Tile::animation), now.animation, byPosition, fieldsWriter(frameFields()));
}

/// Before Tiled 1.2, JSON had three objects keyed by tile id: for tiles, their properties and the types of those.
std::vector<Tile> readOldTiles(NodeReader& in)
{
    std::map<int, Tile> byId;
    const auto forEachTile = [&](std::string_view key, const auto& read) {
        in.child(key, [&](NodeReader& entries) {
            for (const Node& node : entries.parts()) {
                const std::optional<std::int64_t> id = parseInteger(node.name);
                if (!id || *id < 0 || std::cmp_greater(*id, ~gidFlags))
                    in.context().fail(node, say("Formats", "\"%1\" is not a tile number").arg(node.name));
                Tile& tile = byId[static_cast<int>(*id)];
                read(node, tile);
                tile.id = static_cast<int>(*id);
            }
        });
    };
    forEachTile("tiles", [&](const Node& node, Tile& tile) { tile = in.with(node, readTile); });
    const Node* types = in.part("tilepropertytypes");
    NodeReader typesOf(in.context(), types ? *types : Node{.kind = Node::Kind::Object});
    forEachTile("tileproperties", [&](const Node& node, Tile& tile) {
        tile.properties = readOldProperties(in, node, typesOf.part(node.name));
    });

    std::vector<Tile> tiles;
    tiles.reserve(byId.size());
    for (auto& [id, tile] : byId)
        tiles.push_back(std::move(tile));
    return tiles;
}

std::vector<Tile> readTiles(NodeReader& in)
{
    const Node* tiles = in.isXml() ? nullptr : in.part("tiles");
    const bool keyed = tiles ? tiles->kind == Node::Kind::Object : !in.isXml();
    return keyed ? readOldTiles(in) : in.list(tileList, readTile);
}

void writeTiles(NodeWriter& out, const std::vector<Tile>* old, const std::vector<Tile>& now)
{
    // Tiles in the old form are rewritten in today's once one of them changes.
    if (old && *old != now && !out.isXml() && !out.spelling("tiles").value_or("").starts_with('[')) {
        for (const std::string_view key : {"tiles", "tileproperties", "tilepropertytypes"})
            out.unset(key);
        old = nullptr;
    }
    writeList(out, tileList, old, now, std::mem_fn(&Tile::id), writeTile);
}

} // namespace

EditorSettings readEditorSettings(NodeReader& in)
{
    EditorSettings settings;
    in.child("editorsettings", [&](NodeReader& child) {
        readChildFields(child, "chunksize", chunkSizeFields(), settings);
        readChildFields(child, "export", exportFields(), settings);
    });
    return settings;
}

void writeEditorSettings(NodeWriter& out, const EditorSettings* old, const EditorSettings& now)
{
    if ((old ? *old : EditorSettings()) == now) {
        out.keepChild("editorsettings");
        return;
    }
    out.setChild("editorsettings", [&](NodeWriter& child) {
        writeChildFields(child, "chunksize", chunkSizeFields(), old, now);
        writeChildFields(child, "export", exportFields(), old, now);
    });
}

Tileset readTileset(NodeReader& in)
{
    Tileset tileset = fieldsReader(tilesetFields())(in);
    if (!in.isXml())
        in.scalar("type");
    tileset.editorSettings = readEditorSettings(in);
    readChildFields(in, "tileoffset", tileOffsetFields(), tileset.offset);
    readChildFields(in, "grid", tilesetGridFields(), tileset.grid);
    readChildFields(in, "transformations", transformationFields(), tileset.transformations);
    tileset.properties = readProperties(in);
    tileset.image = readImage(in);
    tileset.terrains = readTerrains(in);
    tileset.tiles = readTiles(in);
    tileset.indexTiles();
    tileset.wangSets = readWangSets(in);
    return tileset;
}

void writeTileset(NodeWriter& out, const Tileset* old, const Tileset& now)
{
    writeFields(out, tilesetFields(), old, now);
    writeEditorSettings(out, memberOf(old, &Tileset::editorSettings), now.editorSettings);
    writeChildFields(out, "tileoffset", tileOffsetFields(), memberOf(old, &Tileset::offset), now.offset);
    writeChildFields(out, "grid", tilesetGridFields(), memberOf(old, &Tileset::grid), now.grid);
    writeChildFields(out, "transformations", transformationFields(), memberOf(old, &Tileset::transformations),
                     now.transformations);
    writeProperties(out, memberOf(old, &Tileset::properties), now.properties);
    writeImage(out, memberOf(old, &Tileset::image), now.image);
    writeTerrains(out, memberOf(old, &Tileset::terrains), now.terrains);
    writeTiles(out, memberOf(old, &Tileset::tiles), now.tiles);
    writeWangSets(out, memberOf(old, &Tileset::wangSets), now.wangSets);
}

TilesetEntry readTilesetEntry(NodeReader& in)
{
    TilesetEntry entry = fieldsReader(tilesetEntryFields())(in);
    if (entry.source.empty())
        entry.embedded = Cow(readTileset(in));
    return entry;
}

void writeTilesetEntry(NodeWriter& out, const TilesetEntry* old, const TilesetEntry& now)
{
    writeFields(out, tilesetEntryFields(), old, now);
    if (now.source.empty())
        writeTileset(out, old ? &*old->embedded : nullptr, *now.embedded);
}

} // namespace rehearsal
