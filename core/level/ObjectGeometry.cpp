#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

/// The anchor's place in the box, from (0, 0) at the top left to (1, 1).
Vec2 anchorOf(const ResolvedObject& object, const Grid& grid)
{
    if (!object.tile)
        return {};
    const Anchor anchor = object.tile.tileset ? object.tile.tileset->objectAnchor : Anchor::Unspecified;
    if (anchor == Anchor::Unspecified)
        return {grid.orientation() == Orientation::Isometric ? 0.5 : 0, 1};
    const int index = static_cast<int>(anchor) - 1;
    return Cell{index % 3, index / 3}.corner() / 2;
}

/// A box with corners rounded by the given radii.
Polygon rounded(const Rect& box, Vec2 radii)
{
    constexpr int steps = 12;
    const Polygon centres = cornersOf(box.grown(-radii));
    Polygon points;
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step <= steps; ++step)
            points.push_back(centres[corner] + direction(180 + 90 * corner + 90.0 * step / steps) * radii);
    }
    return points;
}

Polygon localOutline(const ResolvedObject& object, const Grid& grid)
{
    const Rect box = localBox(object, grid);
    const Vec2 half = box.size() / 2;
    if (object.tile)
        return cornersOf(box.moved(drawOffset(object)));
    switch (object.shape()) {
    case Shape::Ellipse:
        return rounded(box, half);
    case Shape::Capsule:
        return rounded(box, Vec2{1, 1} * std::min(half.x, half.y));
    case Shape::Polygon:
    case Shape::Polyline:
        return object.outline->points->empty() ? Polygon(1) : *object.outline->points;
    case Shape::Point:
        return Polygon(1);
    case Shape::Rectangle:
    case Shape::Text:
        break;
    }
    return cornersOf(box);
}

} // namespace

bool standsUpright(const ResolvedObject& object)
{
    return object.tile || object.shape() == Shape::Text;
}

Rect localBox(const ResolvedObject& object, const Grid& grid)
{
    if (!object.tile && !object.outline->points->empty())
        return boundsOf(*object.outline->points);
    const Vec2 corner = -anchorOf(object, grid) * object.size;
    return Rect::between(corner, corner + object.size);
}

Vec2 drawOffset(const ResolvedObject& object)
{
    const Tileset* tileset = object.tile.tileset;
    const Vec2 natural = tileset ? tileset->sizeOf(object.tile.id) : Vec2{};
    if (natural.x <= 0 || natural.y <= 0)
        return {};
    return Cell{tileset->offset.x, tileset->offset.y}.corner() * object.size / natural;
}

Polygon screenOutline(const ResolvedObject& object, const Grid& grid)
{
    const Vec2 origin = grid.toScreen(object.position());
    const Vec2 turn = object.rotation == 0 ? Vec2{1, 0} : direction(object.rotation);
    const bool upright = standsUpright(object);
    Polygon points = localOutline(object, grid);
    for (Vec2& point : points)
        point = origin + rotated(upright ? point : grid.toScreen(object.position() + point) - origin, turn);
    return points;
}

Rect screenBounds(const ResolvedObject& object, const Grid& grid)
{
    if (object.rotation != 0 || grid.isProjected())
        return boundsOf(screenOutline(object, grid));
    return localBox(object, grid).moved(object.position() + drawOffset(object));
}

bool touches(const ResolvedObject& object, const Grid& grid, const Rect& screen)
{
    return shapeTouches(screenOutline(object, grid), object.tile || object.shape() != Shape::Polyline, screen);
}

Rect bodyOf(const ResolvedObject& object, const Grid& grid)
{
    // On an isometric map a picture stands on the front corner of its footprint, which is as wide as it is.
    if (object.tile && grid.orientation() == Orientation::Isometric) {
        const Rect picture = localBox(object, grid).moved(grid.toScreen(object.position()));
        const Vec2 front = grid.toLevel({picture.centre().x, picture.max.y});
        const double side = picture.size().x * grid.tileSize().y / grid.tileSize().x;
        return {front - Vec2{side, side}, front};
    }
    return localBox(object, grid).moved(object.position());
}

double facingDegrees(const ResolvedObject& object)
{
    return object.rotation + ((object.tile.flags & flippedHorizontally) != 0 ? 180 : 0);
}

} // namespace rehearsal
