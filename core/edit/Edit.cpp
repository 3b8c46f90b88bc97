#include "core/edit/Edit.h"

#include "core/base/Overloaded.h"

namespace rehearsal {
namespace {

void swapIn(SwapCells& edit, Level& level, ChangeSet& changes)
{
    TileGrid& cells = level.editCells(edit.layer);
    CellRect& dirty = changes.cells[edit.layer];
    std::span<Gid> held = edit.gids;
    std::vector<Gid> old;
    const Cell first = level.findLayer(edit.layer)->firstCell();
    for (const CellRun& run : edit.runs) {
        old.resize(run.length);
        cells.readRow(run.start, old);
        cells.writeRow(run.start, held.first(run.length));
        std::ranges::copy(old, held.begin());
        held = held.subspan(run.length);
        dirty = dirty.united(run.area().moved(first));
    }
}

void swapIn(SwapGrid& edit, Level& level, ChangeSet& changes)
{
    TileGrid& cells = level.editCells(edit.layer);
    std::swap(edit.cells, cells);
    CellRect& dirty = changes.cells[edit.layer];
    dirty = dirty.united(
        cells.roughBounds().united(edit.cells.roughBounds()).moved(level.findLayer(edit.layer)->firstCell()));
}

void swapIn(SwapPositions& edit, Level& level, ChangeSet& changes)
{
    for (std::size_t index = 0; index < edit.ids.size(); ++index) {
        Object& object = level.editObject(edit.ids[index]).edit();
        std::swap(object.x, edit.positions[index].x);
        std::swap(object.y, edit.positions[index].y);
    }
    changes.objects.insert(changes.objects.end(), edit.ids.begin(), edit.ids.end());
}

void swapIn(SwapObjects& edit, Level& level, ChangeSet& changes)
{
    for (Cow<Object>& object : edit.objects) {
        std::swap(object, level.editObject(object->id));
        changes.objects.push_back(object->id);
        changes.objectContents = true;
    }
}

void swapIn(SwapObjectPresence& edit, Level& level, ChangeSet& changes)
{
    const auto noteLayers = [&] {
        for (const PlacedObject& placed : edit.toInsert)
            changes.noteObjectList(placed.layer, placed.index);
    };
    if (edit.toInsert.empty()) {
        edit.toInsert = level.removeObjects(std::exchange(edit.toRemove, {}));
        noteLayers();
        return;
    }
    noteLayers();
    for (const PlacedObject& placed : edit.toInsert)
        edit.toRemove.push_back(placed.object->id);
    changes.addedObjects.insert(changes.addedObjects.end(), edit.toRemove.begin(), edit.toRemove.end());
    level.insertObjects(std::exchange(edit.toInsert, {}));
}

void swapIn(SwapLayerSettings& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.settings, level.editLayerSettings(edit.layer));
    changes.layerSettings.insert(edit.layer);
}

void swapIn(SwapLayerPresence& edit, Level& level, ChangeSet& changes)
{
    if (edit.layer) {
        changes.addedLayers.push_back(edit.layer->id);
        level.insertLayer(edit.place, std::move(*edit.layer));
        edit.layer.reset();
    } else {
        edit.layer = level.removeLayer(edit.place);
    }
    changes.layerTree = true;
}

void swapIn(SwapMapSettings& edit, Level& level, ChangeSet& changes)
{
    // No view shows the counters, which change with each new object.
    MapSettings shown = edit.settings;
    shown.nextLayerId = level.map().nextLayerId;
    shown.nextObjectId = level.map().nextObjectId;
    changes.assets = changes.assets || shown != level.editSettings();
    std::swap(edit.settings, level.editSettings());
}

void swapIn(SwapTilesetList& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.tilesets, level.editTilesets());
    changes.assets = true;
}

template <typename Content>
void swapFile(SwapFile<Content>& edit, std::map<std::string, Cow<Content>>& files)
{
    auto old = files.extract(edit.path);
    if (edit.content)
        files.emplace(edit.path, std::move(*edit.content));
    edit.content = old ? std::optional(std::move(old.mapped())) : std::nullopt;
}

void swapIn(SwapTilesetFile& edit, Level& level, ChangeSet& changes)
{
    swapFile(edit, level.editAssets().tilesets);
    changes.assets = true;
}

void swapIn(SwapPrefabFile& edit, Level& level, ChangeSet& changes)
{
    swapFile(edit, level.editAssets().prefabs);
    changes.assets = true;
}

void swapIn(SwapBehaviorFile& edit, Level& level, ChangeSet& changes)
{
    swapFile(edit, level.editAssets().behaviors);
    changes.behaviors = true;
}

} // namespace

void apply(Edit& edit, Level& level, Sources& sources, ChangeSet& changes)
{
    std::visit(Overloaded{[&](SwapSource& source) { swapFile(source, sources); },
                          [&](auto& kind) { swapIn(kind, level, changes); }},
               edit);
}

std::vector<Edit> editsToTake(const FreshFile& asset)
{
    if (asset.behavior)
        return {SwapBehaviorFile{asset.path, Cow(*asset.behavior)}};
    const auto* tileset = std::get_if<Tileset>(&asset.content);
    return {SwapSource{asset.path, asset.source},
            tileset ? Edit(SwapTilesetFile{asset.path, Cow(*tileset)})
                    : Edit(SwapPrefabFile{asset.path, Cow(std::get<Prefab>(asset.content))})};
}

} // namespace rehearsal
