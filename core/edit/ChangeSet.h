#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <map>
#include <set>

namespace rehearsal {

/// What some edits changed. Views hear of nothing else.
struct ChangeSet {
    /// For each tile layer, the area of the map in which cells changed.
    std::map<LayerId, CellRect> cells;
    /// Objects that changed in place. One may be named twice, or be gone by now.
    ObjectIds objects;
    /// Whether any of those did more than move.
    bool objectContents = false;
    /// For each layer that gained or lost objects, the first position at which it did.
    std::map<LayerId, int> objectLists;
    /// What was put in. It too may be gone by now.
    ObjectIds addedObjects;
    LayerIds addedLayers;
    std::set<LayerId> layerSettings;
    bool layerTree = false;
    /// Tilesets, prefabs or the map's settings changed, so anything may look different.
    bool assets = false;

    /// The level's own copy of a behaviour changed, or a behaviour's file on the disk did.
    bool behaviors = false;
    bool behaviorFiles = false;

    void add(const ChangeSet& later);
    void noteObjectList(LayerId layer, int index);

    bool operator==(const ChangeSet&) const = default;
    bool empty() const { return *this == ChangeSet(); }
    bool touchesObjects() const { return redefinesObjects() || !objects.empty(); }
    /// The same, leaving out mere moves.
    bool redefinesObjects() const
    {
        return assets || behaviors || behaviorFiles || layerTree || objectContents || !objectLists.empty();
    }
    bool onlyCells() const { return !touchesObjects() && layerSettings.empty(); }
};

} // namespace rehearsal
