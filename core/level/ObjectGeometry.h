#pragma once

#include "core/level/Grid.h"
#include "core/level/ResolvedObject.h"

namespace rehearsal {

/// Tile and text objects stand upright on the screen: only their position is projected.
bool standsUpright(const ResolvedObject& object);

/// The object's box relative to its position, before rotation and without its tileset's offset.
Rect localBox(const ResolvedObject& object, const Grid& grid);
/// How far a tile object is drawn from its box. The tileset's offset scales with the object.
Vec2 drawOffset(const ResolvedObject& object);

/// The object's edge on the screen, with curves as short lines. A point has one corner.
Polygon screenOutline(const ResolvedObject& object, const Grid& grid);
Rect screenBounds(const ResolvedObject& object, const Grid& grid);
/// Whether the object meets a screen area.
bool touches(const ResolvedObject& object, const Grid& grid, const Rect& screen);

/// The object's box in level pixels, without rotation: what the simulation takes for its body.
Rect bodyOf(const ResolvedObject& object, const Grid& grid);

/// Where the object faces: to the right, unless it is turned or mirrored.
double facingDegrees(const ResolvedObject& object);

} // namespace rehearsal
