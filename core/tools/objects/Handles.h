#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

/// Something on the selection that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Size, Turn, Pivot, Point, Radius, Spread };

    Kind kind = Kind::Size;
    /// On the screen.
    Vec2 at;
    /// Of the first two kinds, where on the selection's box it is, from (0, 0) to (1, 1).
    Vec2 grip;
    /// Which point, or which of `radiiOf`.
    int index = 0;
    bool selected = false;
};

/// Those that the current tool shows.
std::vector<Handle> handlesOf(const Workbench& bench, const Pointer& view);
std::optional<Handle> handleAt(const Workbench& bench, const Pointer& pointer);
/// For any kind but `Point`.
std::unique_ptr<Gesture> dragHandle(Workbench& bench, const Handle& handle, const Pointer& start);
/// The middle of the selection, as `RotateObjects` takes it.
Vec2 middleOfSelection(const Workbench& bench);

} // namespace rehearsal
