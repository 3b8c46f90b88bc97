#include "core/edit/commands/TilesetCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/edit/commands/TilesetEdits.h"

namespace rehearsal {
namespace {

/// The version of Tiled's format that new files have.
constexpr const char* formatVersion = "1.10";

Result<> checkGrid(const SheetGrid& grid)
{
    Tileset trial;
    const auto [least, most] =
        std::minmax({grid.image.x, grid.image.y, grid.tile.x, grid.tile.y, grid.margin + 1, grid.spacing + 1});
    if (least >= 1 && most <= limits::imageSide)
        grid.applyTo(trial);
    if (trial.tileCount.value_or(0) == 0)
        return failure(say("Commands", "no whole tile fits on the picture with that size, margin and spacing"));
    return {};
}

/// Gives a tileset a new file beside the level.
FileRef fileFor(Transaction& transaction, Tileset tileset)
{
    const std::string path = newFilePath(transaction, tileset.name, FileRole::Tileset);
    tileset.version = formatVersion;
    transaction.apply(SwapTilesetFile{path, Cow(std::move(tileset))});
    return FileRef::to(path, transaction.level().folder());
}

Result<Message> addNew(Transaction& transaction, const Tileset& tileset)
{
    return checkText(tileset.name)
        .and_then([&] { return appendTileset(transaction, {.source = fileFor(transaction, tileset)}); })
        .map([&](TilesetId /*id*/) { return say("Commands", "Add Tileset %1").arg(tileset.name); });
}

/// Makes all that a tileset says about its tiles follow them to their new ids. Returns whether its sprites could.
bool renumberTiles(const Tileset& before, Tileset& after)
{
    const auto follow = [&](int& id) { return (id = tileIdAfter(before, after, id)) < 0; };
    const auto followAll = [&](auto& items, auto member) {
        for (auto& item : items)
            follow(item.*member);
    };
    const auto dropLost = [](auto& items, auto member) {
        std::erase_if(items, [&](const auto& item) { return item.*member < 0; });
    };
    followAll(after.terrains, &WangColor::tile);
    followAll(after.tiles, &Tile::id);
    dropLost(after.tiles, &Tile::id);
    for (Tile& tile : after.tiles) {
        followAll(tile.animation, &Frame::tile);
        dropLost(tile.animation, &Frame::tile);
        if (!makeSpritesFollow(tile.properties, before, after))
            return false;
    }
    for (WangSet& set : after.wangSets) {
        follow(set.tile);
        for (std::vector<WangColor>* colors : {&set.colors, &set.cornerColors, &set.edgeColors})
            followAll(*colors, &WangColor::tile);
        followAll(set.tiles, &WangTile::tile);
        dropLost(set.tiles, &WangTile::tile);
    }
    after.indexTiles();
    return true;
}

/// `label` takes the tile's name.
Result<Message> changeTile(Transaction& transaction, Gid gid, Message label, const std::function<void(Tile&)>& change)
{
    return changeTiles(transaction, {gid}, change).map([&] {
        return std::move(label).arg(nameOf(transaction.level(), Tiles{{gid}}));
    });
}

Result<> checkSet(const WangSet& set, const Tileset& tileset)
{
    Result<> checked = checkText(set.name);
    for (const WangColor& color : set.colors)
        checked = checked.and_then([&] { return checkText(color.name); });
    const auto sound = [&](const WangTile& tile) {
        return tile.tile >= 0 && tile.tile < tileset.nextTileId() && tile.colors.size() == TerrainMarks().size()
               && std::ranges::min(tile.colors) >= 0 && std::ranges::max(tile.colors) <= std::ssize(set.colors);
    };
    if (std::ssize(set.colors) > mostTerrains || !std::ranges::all_of(set.tiles, sound))
        return failure(
            say("Commands",
                "a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles")
                .arg(mostTerrains));
    return checked;
}

} // namespace

SheetGrid SheetGrid::of(const Tileset& tileset)
{
    return {{tileset.image.width, tileset.image.height},
            {tileset.tileWidth, tileset.tileHeight},
            tileset.margin,
            tileset.spacing};
}

void SheetGrid::applyTo(Tileset& tileset) const
{
    tileset.image.width = image.x;
    tileset.image.height = image.y;
    tileset.tileWidth = tile.x;
    tileset.tileHeight = tile.y;
    tileset.margin = margin;
    tileset.spacing = spacing;
    const Cell layout = tileset.sheetLayout(image.x, image.y);
    tileset.columns = layout.x;
    tileset.tileCount = layout.x * layout.y;
}

Result<Message> AddTileset::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const FileRef file = FileRef::to(transaction.store().knownAs(source.target()), level.folder());
    if (std::ranges::count(level.map().tilesets, file.target(),
                           [](const TilesetEntry& entry) { return entry.source.target(); })
        > 0)
        return failure(say("Commands", "the level already uses \"%1\"").arg(fileNameOf(file.target())));
    return transaction.load(file, FileRole::Tileset)
        .and_then([&] { return appendTileset(transaction, {.source = file}); })
        .map([&](TilesetId id) { return say("Commands", "Add Tileset %1").arg(nameOf(level, id)); });
}

Result<Message> CreateTileset::perform(Transaction& transaction) const
{
    if (image.empty())
        return failure(say("Commands", "a tileset needs a picture"));
    return checkGrid(grid).and_then([&] {
        Tileset tileset{.name = name, .image = {.source = FileRef::to(image.target(), transaction.level().folder())}};
        grid.applyTo(tileset);
        return addNew(transaction, tileset);
    });
}

Result<Message> AddTileImages::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const Tileset blank{.name = name, .columns = 0, .grid = {.width = 1, .height = 1}};
    const Result<const Tileset*> old = tileset == TilesetId::None ? &blank : existing(level, tileset);
    if (!old)
        return failure(old.error());
    const auto sized = [](const Image& image) {
        return !image.empty() && std::min(image.width, image.height) > 0
               && std::max(image.width, image.height) <= limits::imageSide;
    };
    if ((*old)->isSheet() || images.empty() || !std::ranges::all_of(images, sized))
        return failure(say("Commands", "pictures, with their sizes, can be added only to a collection"));
    const bool inFile = tileset != TilesetId::None && !level.findTileset(tileset)->source.empty();
    const std::string folder = inFile ? folderOf(level.findTileset(tileset)->source.target()) : level.folder();
    Tileset now = **old;
    for (Image image : images) {
        image.source = FileRef::to(image.source.target(), folder);
        now.tileWidth = std::max(now.tileWidth, image.width);
        now.tileHeight = std::max(now.tileHeight, image.height);
        now.editTile(now.nextTileId()).image = std::move(image);
    }
    now.tileCount = static_cast<int>(now.tiles.size());
    if (tileset == TilesetId::None)
        return addNew(transaction, now);
    return replaceTileset(transaction, tileset, now).map([&] {
        return sayCounted("Commands", "Add %n Tile(s)").count(images.size());
    });
}

Result<Message> RemoveTileset::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const TilesetEntry* entry = level.findTileset(tileset);
    if (!entry)
        return failure(existing(level, tileset).error());
    if (std::ranges::any_of(gidsInUse(level.map()),
                            [&](Gid gid) { return ownerOf(gid, level.map().tilesets) == entry; }))
        return failure(
            say("Commands", "the level uses tiles of \"%1\"; erase or replace them first").arg(nameOf(level, tileset)));
    Message label = say("Commands", "Remove Tileset %1").arg(nameOf(level, tileset));
    std::vector<TilesetEntry> entries = level.map().tilesets;
    std::erase_if(entries, [&](const TilesetEntry& each) { return each.id == tileset; });
    transaction.apply(SwapTilesetList{std::move(entries)});
    return label;
}

Result<Message> ExtractTileset::perform(Transaction& transaction) const
{
    return existing(transaction.level(), tileset).and_then([&](const Tileset* old) -> Result<Message> {
        std::vector<TilesetEntry> entries = transaction.level().map().tilesets;
        TilesetEntry& entry = *std::ranges::find(entries, tileset, &TilesetEntry::id);
        if (!entry.source.empty())
            return failure(say("Commands", "\"%1\" already has a file of its own").arg(old->name));
        entry.source = fileFor(transaction, *std::exchange(entry.embedded, {}));
        Message label = say("Commands", "Move Tileset to %1").arg(fileNameOf(entry.source.target()));
        transaction.apply(SwapTilesetList{std::move(entries)});
        return label;
    });
}

Result<Message> FitTileset::perform(Transaction& transaction) const
{
    return checkGrid(grid)
        .and_then([&] { return existing(transaction.level(), tileset); })
        .and_then([&](const Tileset* old) -> Result<Message> {
            if (!old->isSheet())
                return failure(say("Commands", "\"%1\" is a collection, and has no sheet").arg(old->name));
            Tileset now = *old;
            grid.applyTo(now);
            if (!renumberTiles(*old, now))
                return failure(picturesLost(*old));
            return replaceTileset(transaction, tileset, now).map([&] {
                return say("Commands", "Fit %1 to Its Picture").arg(now.name);
            });
        });
}

Result<Message> SetTileShapes::perform(Transaction& transaction) const
{
    int highest = 0;
    for (const Object& shape : shapes) {
        if (const Result<> sound = checkText(shape); !sound)
            return failure(sound.error());
        highest = std::clamp(shape.storedId, highest, INT32_MAX / 2);
    }
    return changeTile(transaction, gid, say("Commands", "%1: collision shapes"), [&](Tile& tile) {
        if (tile.shapes.empty())
            tile.shapes.push_back({{.storedId = 2, .drawOrder = DrawOrder::Index}, {}, LayerKind::Objects});
        ObjectList objects;
        for (Object shape : shapes) {
            shape.id = {};
            shape.storedId = shape.storedId > 0 ? shape.storedId : ++highest;
            objects.emplace_back(std::move(shape));
        }
        tile.shapes[0].objects = Cow(std::move(objects));
        tile.shapes.resize(shapes.empty() ? 0 : 1);
    });
}

Result<Message> SetTileAnimation::perform(Transaction& transaction) const
{
    const Tileset* tileset = transaction.level().tile(gid).tileset;
    for (const Frame& frame : frames) {
        if (frame.milliseconds < 0 || frame.tile < 0 || (tileset && frame.tile >= tileset->nextTileId()))
            return failure(say("Commands", "a frame needs a tile of the same tileset, and a time from 0 up"));
    }
    return changeTile(transaction, gid, say("Commands", "%1: animation"), [&](Tile& tile) { tile.animation = frames; });
}

Result<Message> SetTerrainSet::perform(Transaction& transaction) const
{
    return existing(transaction.level(), tileset).and_then([&](const Tileset* old) -> Result<Message> {
        const std::vector<WangSet> sets = terrainSetsOf(*old);
        if (position < 0 || position >= std::ssize(sets) + (set ? 1 : 0))
            return failure(say("Commands", "\"%1\" has no such terrain").arg(old->name));
        Message label = !set ? say("Commands", "Remove Terrain Set %1").arg(sets[position].name)
                             : (position == std::ssize(sets) ? say("Commands", "Add Terrain Set %1")
                                                             : say("Commands", "Change Terrain Set %1"))
                                   .arg(set->name);
        const auto change = [&](Tileset& now) {
            // Terrains from before Tiled 1.5 become a Wang set once they, or a set after them, are touched.
            if (!now.terrains.empty() && position >= std::ssize(now.wangSets)) {
                now.wangSets.push_back(sets.back());
                now.terrains.clear();
                for (Tile& tile : now.tiles)
                    tile.terrain.clear();
            }
            now.wangSets.resize(std::max<std::size_t>(now.wangSets.size(), position + 1));
            if (set)
                now.wangSets[position] = *set;
            else
                now.wangSets.erase(now.wangSets.begin() + position);
        };
        return (set ? checkSet(*set, *old) : Result<>())
            .and_then([&] { return changeTileset(transaction, tileset, change); })
            .map([&] { return label; });
    });
}

} // namespace rehearsal
