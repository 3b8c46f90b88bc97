#pragma once

#include "core/level/Level.h"

namespace rehearsal {

/// Enough of an object to draw it plainly, without a visit to the object, its prefab and its tile.
struct Glimpse {
    /// `Tile` and `Box` fill their bounds exactly. `Picture` is any other tile, or text.
    enum class Form : std::uint8_t { Hidden, Tile, Picture, Box, Point, Outline };

    /// What top-down drawing sorts by.
    double depth = 0;
    TileRef tile;
    Form form = Form::Hidden;

    bool isMarker() const { return form >= Form::Box; }
};

/// Finds objects by where they are on the screen, before their layer's offset. It must be made anew when the level's
/// tilesets or prefabs change.
///
/// It keeps one flat array of boxes a layer: scanning 100,000 takes a fraction of a millisecond, and moving an
/// object is one store. A copy is cheap.
class ObjectIndex {
public:
    ObjectIndex() = default;
    explicit ObjectIndex(const Level& level);

    // Both return the area that the objects covered before and cover now.
    /// Call after objects were added to a layer or removed from it.
    Rect rebuild(const Level& level, const Layer& layer, int firstIndex = 0);
    /// Call after objects changed.
    Rect update(const Level& level, std::span<const ObjectId> ids);

    /// The positions in their layer of the objects whose bounds meet the area. Once it has `enough`, it may stop.
    std::vector<int> meeting(const Layer& layer, const Rect& area, std::size_t enough = SIZE_MAX) const;
    /// The same in the order they are drawn.
    std::vector<int> find(const Layer& layer, const Rect& area) const;

    Rect boundsOf(const ObjectPlace& place) const { return allBoundsOf(place.layer)[place.index]; }
    Rect boundsOf(LayerId layer) const;
    // By position in the layer.
    std::span<const Rect> allBoundsOf(LayerId layer) const { return m_layers.at(layer)->bounds; }
    std::span<const Glimpse> glimpsesOf(LayerId layer) const { return m_layers.at(layer)->glimpses; }

private:
    struct Entries {
        void set(std::size_t position, const ResolvedObject& object, const Grid& grid);

        std::vector<Rect> bounds;
        std::vector<Glimpse> glimpses;
    };

    std::map<LayerId, Cow<Entries>> m_layers;
};

} // namespace rehearsal
