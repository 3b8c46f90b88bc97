#pragma once

#include "core/level/Map.h"

#include <map>

namespace rehearsal {

/// A layer with what it takes from the groups around it. It lives as long as the level is not edited.
struct StyledLayer {
    const Layer* layer = nullptr;
    Vec2 offset;
    Vec2 parallax{1, 1};
    double opacity = 1;
    Color tint;
    bool visible = true;
    bool locked = false;

    /// Whether tools may change it.
    bool usable() const { return visible && !locked; }
    /// How far the layer is drawn from its place, when the view is centred on `viewCentre`.
    /// With no view, as in an exported picture, parallax has no effect.
    Vec2 shift(const MapSettings& map, std::optional<Vec2> viewCentre) const;
};

/// Without that of its group.
Vec2 ownOffsetOf(const Layer& layer);
void shiftLayer(Layer& layer, Vec2 by);

/// Every layer but the groups, from the bottom up.
std::vector<StyledLayer> styledLayers(const Map& map);
/// How far each of those is drawn from its place, without parallax.
std::map<LayerId, Vec2> layerOffsets(const Map& map);
/// Any layer, a group too.
std::optional<StyledLayer> styledLayer(const Map& map, LayerId id);

} // namespace rehearsal
