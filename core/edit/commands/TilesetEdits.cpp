#include "core/edit/commands/TilesetEdits.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"

#include <unordered_set>

namespace rehearsal {
namespace {

constexpr Gid highestGid = ~gidFlags;

void storeTileset(Transaction& transaction, TilesetId id, Tileset tileset)
{
    const Level& level = transaction.level();
    const TilesetEntry& entry = *level.findTileset(id);
    if (tileset == *level.tilesetOf(entry))
        return;
    if (!entry.source.empty()) {
        transaction.apply(SwapTilesetFile{entry.source.target(), Cow(std::move(tileset))});
        return;
    }
    std::vector<TilesetEntry> entries = level.map().tilesets;
    std::ranges::find(entries, id, &TilesetEntry::id)->embedded = Cow(std::move(tileset));
    transaction.apply(SwapTilesetList{std::move(entries)});
}

std::int64_t firstFreeGid(const Level& level)
{
    std::int64_t free = 1;
    bool allSized = true;
    for (const TilesetEntry& entry : level.map().tilesets) {
        const int count = level.tilesetOf(entry) ? level.tilesetOf(entry)->nextTileId() : 0;
        free = std::max(free, std::int64_t{entry.firstGid} + std::max(1, count));
        allSized = allSized && count > 0;
    }
    // A tileset that is missing, or has no stated size, reaches at least as far as it is used.
    const std::set<Gid> used = allSized && !level.map().tilesets.empty() ? std::set<Gid>() : gidsInUse(level.map());
    return used.empty() ? free : std::max(free, std::int64_t{*used.rbegin()} + 1);
}

Message noGidsLeft()
{
    return say("Commands", "the level has no room for more tiles");
}

/// Moves the tilesets after one up, if it has outgrown its gids.
Result<> makeRoomAfter(Transaction& transaction, TilesetId id)
{
    const Level& level = transaction.level();
    const TilesetEntry grown = *level.findTileset(id);
    std::int64_t lacking = 0;
    std::vector<TilesetEntry> entries = level.map().tilesets;
    for (const TilesetEntry& entry : entries) {
        if (entry.firstGid > grown.firstGid)
            lacking =
                std::max(lacking, std::int64_t{grown.firstGid} + level.tilesetOf(grown)->nextTileId() - entry.firstGid);
    }
    if (firstFreeGid(level) + lacking > highestGid)
        return failure(noGidsLeft());
    for (TilesetEntry& entry : entries)
        entry.firstGid += entry.firstGid > grown.firstGid ? static_cast<Gid>(lacking) : 0;
    if (lacking > 0)
        transaction.apply(SwapTilesetList{std::move(entries)});
    return {};
}

/// Returns whether every tile that was in use is still there.
bool remapLevel(Transaction& transaction, const GidMap& map)
{
    bool whole = true;
    std::pair<Gid, Gid> last;
    const auto remap = [&](Gid& gid) {
        if (gid != last.first)
            last = {gid, map(gid)};
        whole = whole && (withoutFlags(gid) == 0 || last.second != 0);
        gid = last.second;
    };
    const std::vector<Layer> layers = transaction.level().map().layers;
    forEachLayer(layers, [&](const Layer& old) {
        changeLayer(transaction, old.id, [&](Layer& layer) {
            for (const CellRect& chunk : old.cells.chunks()) {
                std::vector<Gid> gids = old.cells.read(chunk);
                std::ranges::for_each(gids, remap);
                layer.cells.write(chunk, gids);
            }
        });
    });
    changeObjects(transaction, allObjects(transaction.level()), [&](Object& object) { remap(object.gid); });
    return whole;
}

/// Makes prefabs and sprites follow a tileset. `path` is empty for an embedded one.
bool remapPrefabsAndSprites(Transaction& transaction, const std::string& path, const Tileset& before,
                            const Tileset& after)
{
    if (namesTilesAlike(before, after))
        return true;
    bool whole = true;
    const auto follow = [&](Object& object) { whole = makeSpritesFollow(object.properties, before, after) && whole; };
    changeObjects(transaction, allObjects(transaction.level()), follow);
    for (const auto prefabs = transaction.level().assets().prefabs; const auto& [file, old] : prefabs) {
        Prefab prefab = *old;
        Gid& gid = prefab.object.gid;
        if (const TilesetEntry* owner = ownerOf(gid, prefab.tilesets);
            owner && !path.empty() && owner->source.target() == path) {
            const int id = tileIdAfter(before, after, static_cast<int>(withoutFlags(gid) - owner->firstGid));
            whole = whole && id >= 0;
            gid = (owner->firstGid + std::max(id, 0)) | (gid & gidFlags);
        }
        follow(prefab.object);
        if (prefab != *old)
            transaction.apply(SwapPrefabFile{file, Cow(std::move(prefab))});
    }
    return whole;
}

/// Templates that no object here uses would otherwise be left with the wrong pictures.
void loadPrefabsUsing(Transaction& transaction, const std::string& tileset)
{
    const LevelStore& store = transaction.store();
    std::set<std::string> folders{folderOf(store.path()), folderOf(store.homeOf(tileset))};
    for (const std::string& folder : std::set(folders))
        std::ranges::copy(foldersIn(folder), std::inserter(folders, folders.end()));
    for (const auto& [path, prefab] : transaction.level().assets().prefabs)
        folders.insert(folderOf(store.homeOf(path)));
    for (const std::string& folder : folders) {
        for (const std::string& file : filesIn(folder, {".tx", ".tj"})) {
            LevelStore apart(store.files());
            Assets used;
            apart.load(used, FileRef::spelled(file, {}), FileRole::Prefab);
            if (folder == folderOf(store.path()) || used.tilesets.contains(store.homeOf(tileset)))
                transaction.load(FileRef::spelled(store.knownAs(file), {}), FileRole::Prefab);
        }
    }
}

Result<> replaceListed(Transaction& transaction, TilesetId id, const Tileset& now)
{
    const Level& level = transaction.level();
    const TilesetTable before(level);
    const std::string path = level.findTileset(id)->source.target();
    const Tileset old = *level.tilesetOf(*level.findTileset(id));
    storeTileset(transaction, id, now);
    Result<> room;
    // A map may list one file twice.
    for (const TilesetEntry& entry : before.entries()) {
        if (entry.id == id || (!path.empty() && entry.source.target() == path))
            room = room.and_then([&] { return makeRoomAfter(transaction, entry.id); });
    }
    return room.and_then([&]() -> Result<> {
        const GidMap map(before, TilesetTable(level), GidMap::Tables::OfOneLevel);
        if ((!map.changesNothing() && !remapLevel(transaction, map))
            || !remapPrefabsAndSprites(transaction, path, old, now))
            return failure(picturesLost(old));
        return {};
    });
}

} // namespace

Message picturesLost(const Tileset& tileset)
{
    return say("Commands", "tiles of \"%1\" that are in use would no longer be on its sheet").arg(tileset.name);
}

std::set<Gid> gidsInUse(const Map& map)
{
    std::unordered_set<Gid> used;
    forEachLayer(map.layers, [&](const Layer& layer) {
        layer.cells.forEachTile([&](Cell /*cell*/, Gid gid) { used.insert(withoutFlags(gid)); });
        for (const Cow<Object>& object : *layer.objects)
            used.insert(withoutFlags(object->gid));
    });
    used.erase(0);
    return {used.begin(), used.end()};
}

bool makeSpritesFollow(Properties& properties, const Tileset& before, const Tileset& after)
{
    const std::string prefix = before.name + ':';
    for (const Properties old = properties; const Property& property : old) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (!text || !property.name.starts_with("Sprite.") || !text->starts_with(prefix))
            continue;
        if (const std::int64_t id = parseInteger(text->substr(prefix.size())).value_or(-1); id >= 0 && id < INT32_MAX) {
            const int now = tileIdAfter(before, after, static_cast<int>(id));
            if (now < 0)
                return false;
            Property moved = property;
            moved.value = after.name + ':' + std::to_string(now);
            properties.set(std::move(moved));
        }
    }
    return true;
}

Result<> changeTileset(Transaction& transaction, TilesetId id, const std::function<void(Tileset&)>& change)
{
    return existing(transaction.level(), id).map([&](const Tileset* old) {
        Tileset tileset = *old;
        change(tileset);
        storeTileset(transaction, id, std::move(tileset));
    });
}

Result<> changeTiles(Transaction& transaction, const std::vector<Gid>& gids, const std::function<void(Tile&)>& change)
{
    const Level& level = transaction.level();
    std::map<TilesetId, std::set<int>> tiles;
    for (const Gid gid : gids) {
        const TileRef tile = level.tile(gid);
        if (tile && (!tile.tileset || (!tile.tileset->isSheet() && !tile.entry())))
            return failure(noSuchTile(gid));
        if (tile)
            tiles[ownerOf(gid, level.map().tilesets)->id].insert(tile.id);
    }
    for (const auto& entry : tiles) {
        changeTileset(transaction, entry.first, [&](Tileset& tileset) {
            for (const int id : entry.second) {
                const bool said = tileset.findTile(id) && *tileset.findTile(id) != Tile{id};
                const bool listed = tileset.findTile(id) != nullptr;
                change(tileset.editTile(id));
                // An entry that says nothing is left out, unless the file had it that way.
                if ((said || !listed) && std::erase(tileset.tiles, Tile{id}) > 0)
                    tileset.indexTiles();
            }
        });
    }
    return {};
}

Result<TilesetId> appendTileset(Transaction& transaction, TilesetEntry entry, std::int64_t leastGid)
{
    const Level& level = transaction.level();
    const std::int64_t first = std::max(leastGid, firstFreeGid(level));
    if (first + (level.tilesetOf(entry) ? level.tilesetOf(entry)->nextTileId() : 1) > highestGid)
        return failure(noGidsLeft());
    std::vector<TilesetEntry> entries = level.map().tilesets;
    const TilesetId last = entries.empty() ? TilesetId::None : std::ranges::max(entries, {}, &TilesetEntry::id).id;
    entry.id = static_cast<TilesetId>(static_cast<int>(last) + 1);
    entry.firstGid = static_cast<Gid>(first);
    entries.push_back(std::move(entry));
    transaction.apply(SwapTilesetList{std::move(entries)});
    return level.map().tilesets.back().id;
}

Result<GidMap> adoptTilesets(Transaction& transaction, const TilesetTable& from, const std::set<Gid>& gids)
{
    const Level& level = transaction.level();
    std::map<std::size_t, std::int64_t> idsUsed;
    for (const Gid gid : gids) {
        if (const std::optional<std::size_t> position = from.positionOf(gid))
            idsUsed[*position] =
                std::max<std::int64_t>(idsUsed[*position], withoutFlags(gid) - from.entries()[*position].firstGid + 1);
    }
    // A tileset of unknown size needs room for what is about to be taken from it.
    std::int64_t free = 1;
    for (const auto& [position, count] : idsUsed) {
        if (const std::optional<std::size_t> own = TilesetTable(level).counterpartOf(from, position))
            free = std::max(free, level.map().tilesets[*own].firstGid + count);
    }
    const FileChange respell = [&](const FileRef& file, FileRole /*role*/) {
        return FileRef::to(file.target(), level.folder());
    };
    for (const auto& [position, count] : idsUsed) {
        if (TilesetTable(level).counterpartOf(from, position))
            continue;
        const TilesetEntry entry = withFilesChanged(std::vector{from.entries()[position]}, respell)[0];
        // One that cannot be read may be new in its own level, and not saved yet.
        if (!entry.source.empty() && !transaction.load(entry.source, FileRole::Tileset)
            && from.tilesetAt(position) != Tileset())
            transaction.apply(SwapTilesetFile{entry.source.target(), from.sharedAt(position)});
        if (const Result<TilesetId> added = appendTileset(transaction, entry, free); !added)
            return failure(added.error());
        free = level.map().tilesets.back().firstGid + count;
    }
    return GidMap(from, TilesetTable(level), GidMap::Tables::OfTwoLevels);
}

Result<Gid> adoptTileOf(Transaction& transaction, const Object& object)
{
    const Level& level = transaction.level();
    const Prefab* prefab = level.findPrefab(object.prefab);
    for (unsigned depth = 1; prefab && prefab->object.gid == 0 && depth < limits::prefabChain; ++depth)
        prefab = level.findPrefab(prefab->object.prefab);
    if (object.gid != 0 || !prefab || prefab->object.gid == 0)
        return object.gid;
    const Gid own = prefab->object.gid;
    return adoptTilesets(transaction, TilesetTable(level, prefab->tilesets), {own}).map([&](const GidMap& map) {
        return map(own);
    });
}

Result<> replaceTileset(Transaction& transaction, TilesetId id, const Tileset& now)
{
    const TilesetEntry entry = *transaction.level().findTileset(id);
    if (!entry.source.empty() && !namesTilesAlike(*transaction.level().tilesetOf(entry), now))
        loadPrefabsUsing(transaction, entry.source.target());
    return replaceListed(transaction, id, now);
}

Result<> replaceTilesetFile(Transaction& transaction, const std::string& path, const Tileset& now)
{
    const Level& level = transaction.level();
    for (const TilesetEntry& entry : level.map().tilesets) {
        if (entry.source.target() == path)
            return replaceListed(transaction, entry.id, now);
    }
    const Cow<Tileset> old = level.assets().tilesets.at(path);
    if (now != *old)
        transaction.apply(SwapTilesetFile{path, Cow(now)});
    if (!remapPrefabsAndSprites(transaction, path, *old, now))
        return failure(picturesLost(*old));
    return {};
}

} // namespace rehearsal
