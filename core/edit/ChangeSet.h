#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <map>
#include <set>

namespace rehearsal {

/// What some edits changed. Views hear of nothing else.
struct ChangeSet {
    /// For each tile layer, the area in which cells changed.
    std::map<LayerId, CellRect> cells;
    /// Objects that changed in place. One may be named twice, or be gone by now.
    std::vector<ObjectId> objects;
    /// Layers that gained or lost objects.
    std::set<LayerId> objectLists;
    std::set<LayerId> layerSettings;
    bool layerTree = false;
    /// Tilesets or prefabs changed, so anything may look different.
    bool assets = false;

    bool operator==(const ChangeSet&) const = default;
    bool empty() const { return *this == ChangeSet(); }
};

} // namespace rehearsal
