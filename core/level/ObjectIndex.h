#pragma once

#include "core/level/Level.h"

namespace rehearsal {

/// Finds objects by where they are on the screen, before their layer's offset.
///
/// It keeps one flat array of boxes a layer: scanning 100,000 takes a fraction of a millisecond, and moving an
/// object is one store.
class ObjectIndex {
public:
    ObjectIndex() = default;
    explicit ObjectIndex(const Level& level);

    // Both return the area that the objects covered before and cover now.
    /// Call after objects were added to a layer or removed from it, at `firstIndex` or after.
    Rect rebuild(const Level& level, const Layer& layer, int firstIndex = 0);
    /// Call after objects changed.
    Rect update(const Level& level, std::span<const ObjectId> ids);

    /// The positions in their layer of the objects whose bounds meet the area.
    std::vector<int> meeting(const Layer& layer, const Rect& area) const;
    /// The same in the order they are drawn.
    std::vector<int> find(const Layer& layer, const Rect& area) const;
    Rect boundsOf(const ObjectPlace& place) const;
    Rect boundsOf(LayerId layer) const;

private:
    struct Entry {
        Rect bounds;
        /// What top-down drawing sorts by.
        double depth = 0;
    };

    static Entry entryOf(const Level& level, const Grid& grid, const Object& object);

    std::map<LayerId, std::vector<Entry>> m_layers;
};

} // namespace rehearsal
