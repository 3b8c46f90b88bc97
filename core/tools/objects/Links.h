#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

/// A link as it is drawn, on the screen.
struct Arrow {
    Vec2 from;
    Vec2 to;
    /// Whether one of its ends is.
    bool selected = false;

    bool operator==(const Arrow&) const = default;
};

/// The objects that one's properties link to.
ObjectIds linksOf(const Level& level, const Object& object);
/// Where an arrow from or to an object ends, on the screen and before its layer's offset.
Vec2 anchorOf(const Level& level, ObjectId id);
/// The links of the selection, and with `all` those of the objects near an area, unless either are thousands.
std::vector<Arrow> arrowsNear(const Workbench& bench, const Rect& area, const Pointer& view, bool all);

} // namespace rehearsal
