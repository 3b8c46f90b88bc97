#pragma once

#include "core/edit/Editor.h"
#include "core/level/TilesetTable.h"

namespace rehearsal {

// The changes to tilesets that several commands are made of.

/// Runs `change` on a copy of a tileset, and applies it if it then differs. Tiles must keep their ids.
Result<> changeTileset(Transaction& transaction, TilesetId id, const std::function<void(Tileset&)>& change);
/// The same for tiles, each in its own tileset.
Result<> changeTiles(Transaction& transaction, const std::vector<Gid>& gids, const std::function<void(Tile&)>& change);

/// Puts a tileset after the level's others, with a first gid of `leastGid` or more.
Result<TilesetId> appendTileset(Transaction& transaction, TilesetEntry entry, std::int64_t leastGid = 1);
/// Adds those of another table's tilesets that `gids` use and the level lacks.
Result<GidMap> adoptTilesets(Transaction& transaction, const TilesetTable& from, const std::set<Gid>& gids);
/// The gid by which the map names an object's tile, which may be its prefab's. 0 if it has none.
Result<Gid> adoptTileOf(Transaction& transaction, const Object& object);

/// Replaces a tileset with one whose sheet, tile count or name may differ. Later tilesets make room for it, and cells,
/// objects, prefabs and sprites keep their pictures. Refuses if a picture that is in use is no longer there.
Result<> replaceTileset(Transaction& transaction, TilesetId id, const Tileset& now);
/// The same for a file that was changed elsewhere, and that perhaps only prefabs use. Only loaded prefabs follow.
Result<> replaceTilesetFile(Transaction& transaction, const std::string& path, const Tileset& now);
/// Makes the values that name a tile as "Tileset:id" follow a change to that tileset. Returns whether all could.
bool makeSpritesFollow(Properties& properties, const Tileset& before, const Tileset& after);
Message picturesLost(const Tileset& tileset);
/// Every gid that a cell or an object has, without flips.
std::set<Gid> gidsInUse(const Map& map);

} // namespace rehearsal
