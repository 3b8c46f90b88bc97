#include "core/base/Geometry.h"

#include <numbers>

namespace rehearsal {

Vec2 direction(double degrees)
{
    // Quarter turns are taken out first, so they are exact and the series stays short.
    const double turn = std::fmod(degrees, 360.0);
    const double quarters = std::round(turn / 90);
    const double x = (turn - quarters * 90) * std::numbers::pi / 180;
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n >= 2; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    Vec2 result{cosine, sine * x};
    for (int quarter = static_cast<int>(quarters) & 3; quarter > 0; --quarter)
        result = {-result.y, result.x};
    return result;
}

CellRect CellRect::united(const CellRect& other) const
{
    if (empty() || other.empty())
        return empty() ? other : *this;
    const int left = std::min(x, other.x);
    const int top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left, std::max(bottom(), other.bottom()) - top};
}

CellRect CellRect::intersected(const CellRect& other) const
{
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    const CellRect shared{left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    return shared.empty() ? CellRect{} : shared;
}

CellRect CellRect::alignedTo(Cell block) const
{
    if (empty())
        return {};
    const int left = floorDivide(x, block.x) * block.x;
    const int top = floorDivide(y, block.y) * block.y;
    return {left, top, (floorDivide(right() - 1, block.x) + 1) * block.x - left,
            (floorDivide(bottom() - 1, block.y) + 1) * block.y - top};
}

Polygon cornersOf(const Rect& box)
{
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Rect boundsOf(std::span<const Vec2> points)
{
    Rect bounds;
    for (const Vec2 point : points)
        bounds = bounds.united({point, point});
    return bounds;
}

bool encloses(std::span<const Vec2> polygon, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 a = polygon[i];
        const Vec2 b = polygon[(i + 1) % polygon.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

bool segmentTouches(Vec2 from, Vec2 to, const Rect& box)
{
    if (!box.touches(Rect::between(from, to)))
        return false;
    const Vec2 span = to - from;
    const Vec2 half = box.size() / 2;
    return std::abs(cross(span, box.centre() - from)) <= std::abs(span.x) * half.y + std::abs(span.y) * half.x;
}

bool shapeTouches(std::span<const Vec2> points, bool closed, const Rect& box)
{
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t last = closed ? 0 : i;
        if (segmentTouches(points[i], points[i + 1 < points.size() ? i + 1 : last], box))
            return true;
    }
    return closed && encloses(points, box.centre());
}

std::vector<Cell> cellsOnLine(Cell from, Cell to)
{
    const Cell span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(cellOf(from.centre() + span.corner() * step / steps));
    return cells;
}

} // namespace rehearsal
