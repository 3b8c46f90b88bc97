#include "core/edit/commands/LevelCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/edit/commands/TilesetEdits.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

/// Only the tiles inside an area of the map, which then starts at `origin`.
TileGrid cut(const Layer& layer, const CellRect& area, Cell origin)
{
    TileGrid kept;
    for (const CellRect& chunk : layer.cells.chunks()) {
        const CellRect part = chunk.moved(layer.firstCell()).intersected(area);
        kept.write(part.moved(origin - area.origin()), layer.cells.read(part.moved(Cell() - layer.firstCell())));
    }
    return kept;
}

void removeObjectsOutside(Transaction& transaction, const CellRect& area)
{
    const Level& level = transaction.level();
    const Grid grid = level.grid();
    const std::map<LayerId, Vec2> offsets = layerOffsets(level.map());
    const Polygon edge = grid.outlineOf(area);
    ObjectIds outside = allObjects(level);
    std::erase_if(outside, [&](ObjectId id) {
        return shapeTouches(edge, true,
                            screenBounds(level.resolve(id), grid).moved(offsets.at(level.placeOf(id)->layer)));
    });
    RemoveObjects{outside}.perform(transaction);
}

} // namespace

Result<Message> ResizeLevel::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    if (area.empty())
        return failure(say("Commands", "a level needs at least one cell"));
    if (area.area() > limits::cells)
        return failure(tooManyCells());
    if (removeObjects)
        removeObjectsOutside(transaction, area);

    const bool finite = !level.map().isInfinite();
    const Grid before = level.grid();
    changeMap(transaction, [&](MapSettings& map) {
        if (!finite)
            return;
        map.width = area.width;
        map.height = area.height;
        // The same rows must stay the shifted ones.
        if (before.isStaggered() && (map.staggerAxis == StaggerAxis::X ? area.x : area.y) % 2 != 0)
            map.staggerIndex = map.staggerIndex == StaggerIndex::Even ? StaggerIndex::Odd : StaggerIndex::Even;
    });
    const Grid after = level.grid();
    const Cell origin = finite ? Cell() : area.origin();
    const Vec2 shift = after.centreOf(origin) - before.centreOf(area.origin());
    const std::vector<Layer> layers = level.map().layers;
    forEachLayer(layers, [&](const Layer& old) {
        changeLayer(transaction, old.id, [&](Layer& layer) {
            if (layer.kind == LayerKind::Tiles) {
                layer.cells = cut(old, area, origin);
                layer.x = layer.y = 0;
                layer.width = finite ? area.width : layer.width;
                layer.height = finite ? area.height : layer.height;
            } else if (layer.kind == LayerKind::Image && shift != Vec2()) {
                shiftLayer(layer, shift);
            }
        });
    });
    const Vec2 by =
        roundedTo(after.toLevel(after.centreOf(origin)) - before.toLevel(before.centreOf(area.origin())), {0.5, 0.5});
    return checkLayerLimits(level)
        .and_then([&] { return MoveObjects{allObjects(level), by}.perform(transaction); })
        .map([&](const Message& /*label*/) {
            return say("Commands", "Resize Level to %1 × %2").arg(area.width).arg(area.height);
        });
}

Result<Message> RelinkFile::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    std::set<FileRole> roles;
    const auto relinkFrom = [&](const std::string& folder) -> FileChange {
        return [&, relinked = FileRef::to(to.target(), folder)](const FileRef& file, FileRole role) {
            if (file.target() != from.target())
                return file;
            roles.insert(role);
            return relinked;
        };
    };

    const FileChange relink = relinkFrom(level.folder());
    const Map old = level.map();
    changeMap(transaction, [&](MapSettings& map) { map = withFilesChanged(map, relink); });
    if (std::vector<TilesetEntry> tilesets = withFilesChanged(old.tilesets, relink); tilesets != old.tilesets)
        transaction.apply(SwapTilesetList{std::move(tilesets)});
    forEachLayer(old.layers, [&](const Layer& layer) {
        changeLayer(transaction, layer.id,
                    [&](LayerSettings& settings) { settings = withFilesChanged(settings, relink); });
    });
    changeObjects(transaction, allObjects(level), [&](Object& object) { object = withFilesChanged(object, relink); });

    const Assets assets = level.assets();
    for (const auto& [path, tileset] : assets.tilesets) {
        if (Tileset changed = withFilesChanged(*tileset, relinkFrom(folderOf(path))); changed != *tileset)
            transaction.apply(SwapTilesetFile{path, Cow(std::move(changed))});
    }
    for (const auto& [path, prefab] : assets.prefabs) {
        if (Prefab changed = withFilesChanged(*prefab, relinkFrom(folderOf(path))); changed != *prefab)
            transaction.apply(SwapPrefabFile{path, Cow(std::move(changed))});
    }

    if (roles.empty())
        return failure(say("Commands", "nothing in the level refers to \"%1\"").arg(from.target()));
    for (const FileRole role : {FileRole::Tileset, FileRole::Prefab}) {
        if (!roles.contains(role))
            continue;
        if (const Result<> loaded = transaction.load(FileRef::to(to.target(), level.folder()), role); !loaded)
            return failure(loaded.error());
    }
    transaction.noteAssets();
    return transaction.store().checkPrefabChains(level.assets()).map([&] {
        return say("Commands", "Locate %1").arg(fileNameOf(from.target()));
    });
}

} // namespace rehearsal
