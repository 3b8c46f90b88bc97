#include "core/edit/Edit.h"

namespace rehearsal {
namespace {

void swapIn(SwapCells& edit, Level& level, ChangeSet& changes)
{
    TileGrid& cells = level.editCells(edit.layer);
    CellRect& dirty = changes.cells[edit.layer];
    std::span<Gid> held = edit.gids;
    std::vector<Gid> old;
    for (const SwapCells::Run& run : edit.runs) {
        old.resize(run.length);
        cells.readRow(run.start, old);
        cells.writeRow(run.start, held.first(run.length));
        std::ranges::copy(old, held.begin());
        held = held.subspan(run.length);
        dirty = dirty.united({run.start.x, run.start.y, run.length, 1});
    }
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
    }
}

void swapIn(SwapObjectPresence& edit, Level& level, ChangeSet& changes)
{
    const auto noteLayers = [&] {
        for (const PlacedObject& placed : edit.toInsert)
            changes.objectLists.insert(placed.layer);
    };
    if (edit.toInsert.empty()) {
        edit.toInsert = level.removeObjects(std::exchange(edit.toRemove, {}));
        noteLayers();
        return;
    }
    noteLayers();
    for (const PlacedObject& placed : edit.toInsert)
        edit.toRemove.push_back(placed.object->id);
    level.insertObjects(std::exchange(edit.toInsert, {}));
}

void swapIn(SwapLayerSettings& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.settings, level.editLayerSettings(edit.layer));
    changes.layerSettings.insert(edit.layer);
}

void swapIn(SwapTopLayer& edit, Level& level, ChangeSet& changes)
{
    if (edit.layer) {
        level.addLayer(std::move(*edit.layer));
        edit.layer.reset();
    } else {
        edit.layer = level.removeTopLayer();
    }
    changes.layerTree = true;
}

void swapIn(SwapMapSettings& edit, Level& level, ChangeSet& /*changes*/)
{
    // Commands change only counters and paths here, and no view shows those.
    std::swap(edit.settings, level.editSettings());
}

void swapIn(SwapTilesetList& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.tilesets, level.editTilesets());
    changes.assets = true;
}

void swapIn(SwapTilesetFile& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.tileset, level.editAssets().tilesets.at(edit.path));
    changes.assets = true;
}

void swapIn(SwapPrefabFile& edit, Level& level, ChangeSet& changes)
{
    std::swap(edit.prefab, level.editAssets().prefabs.at(edit.path));
    changes.assets = true;
}

} // namespace

void apply(Edit& edit, Level& level, ChangeSet& changes)
{
    std::visit([&](auto& kind) { swapIn(kind, level, changes); }, edit);
}

} // namespace rehearsal
