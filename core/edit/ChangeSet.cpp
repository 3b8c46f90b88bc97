#include "core/edit/ChangeSet.h"

namespace rehearsal {

void ChangeSet::add(const ChangeSet& later)
{
    for (const auto& [layer, area] : later.cells)
        cells[layer] = cells[layer].united(area);
    for (const auto& [layer, index] : later.objectLists)
        noteObjectList(layer, index);
    objects.insert(objects.end(), later.objects.begin(), later.objects.end());
    addedObjects.insert(addedObjects.end(), later.addedObjects.begin(), later.addedObjects.end());
    addedLayers.insert(addedLayers.end(), later.addedLayers.begin(), later.addedLayers.end());
    layerSettings.insert(later.layerSettings.begin(), later.layerSettings.end());
    objectContents = objectContents || later.objectContents;
    layerTree = layerTree || later.layerTree;
    assets = assets || later.assets;
    behaviors = behaviors || later.behaviors;
    behaviorFiles = behaviorFiles || later.behaviorFiles;
}

void ChangeSet::noteObjectList(LayerId layer, int index)
{
    int& first = objectLists.try_emplace(layer, index).first->second;
    first = std::min(first, index);
}

} // namespace rehearsal
