#pragma once

#include "core/edit/Edit.h"

namespace rehearsal::journal {

// What a journal stores of each type, in order. Any change here is a new version of the format.

template <typename T, typename Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

/// Ties members together, and does not compile unless they are all that their owner has.
template <typename Owner, typename... Members>
auto allOf(Owner& /*owner*/, Members&... members)
{
    static_assert(requires { Owner{members...}; } && !requires { Owner{members..., {}}; });
    return std::tie(members...);
}

template <typename Base, typename Derived>
auto& baseOf(Derived& derived)
{
    return static_cast<std::conditional_t<std::is_const_v<Derived>, const Base, Base>&>(derived);
}

// clang-format off
auto membersOf(Is<Message> auto& v) { return Message::membersOf(v); }
auto membersOf(Is<Color> auto& v) { return allOf(v, v.argb); }
auto membersOf(Is<Vec2> auto& v) { return allOf(v, v.x, v.y); }
auto membersOf(Is<Cell> auto& v) { return allOf(v, v.x, v.y); }
auto membersOf(Is<CellRect> auto& v) { return allOf(v, v.x, v.y, v.width, v.height); }
auto membersOf(Is<CellRun> auto& v) { return allOf(v, v.start, v.length); }
auto membersOf(Is<std::monostate> auto& /*v*/) { return std::tuple(); }
auto membersOf(Is<Property> auto& v) { return allOf(v, v.name, v.type, v.value, v.typeName, v.members, v.typeGuessed); }
auto membersOf(Is<Image> auto& v) { return allOf(v, v.source, v.transparent, v.width, v.height, v.data, v.format); }
auto membersOf(Is<StoredBlock> auto& v) { return allOf(v, v.area, v.filled); }
auto membersOf(Is<Frame> auto& v) { return allOf(v, v.tile, v.milliseconds); }
auto membersOf(Is<TileOffset> auto& v) { return allOf(v, v.x, v.y); }
auto membersOf(Is<TilesetGrid> auto& v) { return allOf(v, v.orientation, v.width, v.height); }
auto membersOf(Is<TilesetEntry> auto& v) { return allOf(v, v.firstGid, v.source, v.embedded, v.id); }
auto membersOf(Is<Prefab> auto& v) { return allOf(v, v.tilesets, v.object); }
auto membersOf(Is<LayerPlace> auto& v) { return allOf(v, v.parent, v.index); }
auto membersOf(Is<PlacedObject> auto& v) { return allOf(v, v.layer, v.index, v.object); }
auto membersOf(Is<DiskState> auto& v) { return allOf(v, v.path, v.stockCopy, v.homes, v.hashes); }

auto membersOf(Is<SwapCells> auto& v) { return allOf(v, v.layer, v.runs, v.gids); }
auto membersOf(Is<SwapGrid> auto& v) { return allOf(v, v.layer, v.cells); }
auto membersOf(Is<SwapPositions> auto& v) { return allOf(v, v.ids, v.positions); }
auto membersOf(Is<SwapObjects> auto& v) { return allOf(v, v.objects); }
auto membersOf(Is<SwapObjectPresence> auto& v) { return allOf(v, v.toRemove, v.toInsert); }
auto membersOf(Is<SwapLayerSettings> auto& v) { return allOf(v, v.layer, v.settings); }
auto membersOf(Is<SwapLayerPresence> auto& v) { return allOf(v, v.place, v.layer); }
auto membersOf(Is<SwapMapSettings> auto& v) { return allOf(v, v.settings); }
auto membersOf(Is<SwapTilesetList> auto& v) { return allOf(v, v.tilesets); }
auto membersOf(Is<SwapTilesetFile> auto& v) { return allOf(v, v.path, v.content); }
auto membersOf(Is<SwapPrefabFile> auto& v) { return allOf(v, v.path, v.content); }
auto membersOf(Is<SwapBehaviorFile> auto& v) { return allOf(v, v.path, v.content); }
auto membersOf(Is<SwapSource> auto& v) { return allOf(v, v.path, v.content); }
// clang-format on

auto membersOf(Is<TextBlock> auto& v)
{
    return allOf(v, v.text, v.fontFamily, v.pixelSize, v.wrap, v.color, v.bold, v.italic, v.underline, v.strikeOut,
                 v.kerning, v.alignment, v.verticalAlignment);
}

auto membersOf(Is<Object> auto& v)
{
    return allOf(v, v.id, v.storedId, v.prefab, v.name, v.type, v.className, v.x, v.y, v.width, v.height, v.rotation,
                 v.opacity, v.gid, v.visible, v.shape, v.points, v.text, v.properties);
}

auto membersOf(Is<LayerSettings> auto& v)
{
    return allOf(v, v.storedId, v.name, v.className, v.x, v.y, v.width, v.height, v.visible, v.locked, v.opacity,
                 v.tint, v.offsetX, v.offsetY, v.parallaxX, v.parallaxY, v.blendMode, v.properties, v.color,
                 v.drawOrder, v.image, v.repeatX, v.repeatY);
}

auto membersOf(Is<Layer> auto& v)
{
    return allOf(v, baseOf<LayerSettings>(v), v.id, v.kind, v.cells, v.encoding, v.chunked, v.storedBlocks, v.objects,
                 v.children);
}

auto membersOf(Is<Tile> auto& v)
{
    return allOf(v, v.id, v.type, v.className, v.probability, v.x, v.y, v.width, v.height, v.image, v.terrain, v.shapes,
                 v.animation, v.properties);
}

auto membersOf(Is<Transformations> auto& v)
{
    return allOf(v, v.flipHorizontally, v.flipVertically, v.rotate, v.preferUntransformed);
}

auto membersOf(Is<EditorSettings> auto& v)
{
    return allOf(v, v.chunkWidth, v.chunkHeight, v.exportTarget, v.exportFormat);
}

auto membersOf(Is<WangColor> auto& v)
{
    return allOf(v, v.name, v.className, v.color, v.tile, v.probability, v.properties);
}

auto membersOf(Is<WangTile> auto& v)
{
    return allOf(v, v.tile, v.colors, v.flippedHorizontally, v.flippedVertically, v.flippedDiagonally);
}

auto membersOf(Is<WangSet> auto& v)
{
    return allOf(v, v.name, v.className, v.kind, v.tile, v.colors, v.cornerColors, v.edgeColors, v.tiles, v.properties);
}

auto membersOf(Is<Tileset> auto& v)
{
    return allOf(v, v.version, v.tiledVersion, v.name, v.className, v.tileWidth, v.tileHeight, v.spacing, v.margin,
                 v.tileCount, v.columns, v.background, v.objectAnchor, v.renderSize, v.fillMode, v.editorSettings,
                 v.offset, v.grid, v.transformations, v.properties, v.image, v.terrains, v.tiles, v.tilesById,
                 v.wangSets);
}

auto membersOf(Is<MapSettings> auto& v)
{
    return allOf(v, v.version, v.tiledVersion, v.className, v.orientation, v.renderOrder, v.compressionLevel, v.width,
                 v.height, v.tileWidth, v.tileHeight, v.infinite, v.hexSideLength, v.staggerAxis, v.staggerIndex,
                 v.skewX, v.skewY, v.parallaxOriginX, v.parallaxOriginY, v.background, v.nextLayerId, v.nextObjectId,
                 v.editorSettings, v.properties);
}

} // namespace rehearsal::journal
