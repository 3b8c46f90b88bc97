#pragma once

#include "core/tools/Workbench.h"

namespace rehearsal {

/// A distance about an object that a property sets, such as how far it sees.
struct Radius {
    std::string property;
    /// In level pixels.
    Vec2 centre;
    /// In tiles.
    double tiles = 0;
    /// In degrees. Only sight has less than all round.
    double spread = 360;
    double direction = 0;
    /// The direction that the object has without its property.
    double facing = 0;

    /// The screen position at an angle from its direction.
    Vec2 rim(const Grid& grid, double degrees) const
    {
        return grid.toScreen(centre + rehearsal::direction(direction + degrees) * grid.levelStep() * tiles);
    }
    Polygon outline(const Grid& grid) const;
};

std::vector<Radius> radiiOf(const Workbench& bench, ObjectId id);

} // namespace rehearsal
