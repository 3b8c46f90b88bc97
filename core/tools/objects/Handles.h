#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

/// Something on the selection that can be dragged.
struct Handle {
    enum class Kind : std::uint8_t { Size, Turn, Pivot, Point, Reach, Spread };

    Kind kind = Kind::Size;
    /// On the screen.
    Vec2 at;
    /// Of the first two kinds, where on the selection's box it is, from (0, 0) to (1, 1).
    Vec2 grip;
    /// Which point, or which of `reachesOf`.
    int index = 0;
    bool selected = false;
};

/// A distance about an object that a property sets, such as how far it sees.
struct Reach {
    std::string property;
    /// In level pixels.
    Vec2 centre;
    /// In tiles.
    double radius = 0;
    /// In degrees. Only sight has less than all round.
    double spread = 360;
    double direction = 0;
    /// The direction that the object has without its property.
    double facing = 0;

    /// The screen position at an angle from its direction.
    Vec2 rim(const Grid& grid, double degrees) const
    {
        return grid.toScreen(centre + rehearsal::direction(direction + degrees) * grid.levelStep() * radius);
    }
    Polygon outline(const Grid& grid) const;
};

std::vector<Reach> reachesOf(const Workbench& bench, ObjectId id);

/// Those that the current tool shows.
std::vector<Handle> handlesOf(const Workbench& bench, const Pointer& view);
std::optional<Handle> handleAt(const Workbench& bench, const Pointer& pointer);
/// For any kind but `Point`.
std::unique_ptr<Gesture> dragHandle(Workbench& bench, const Handle& handle, const Pointer& start);
/// The middle of the selection, as `RotateObjects` takes it.
Vec2 middleOfSelection(const Workbench& bench);

} // namespace rehearsal
