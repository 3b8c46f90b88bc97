#pragma once

#include "core/base/Limits.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace rehearsal {

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2 operator*(Vec2 other) const { return {x * other.x, y * other.y}; }
    constexpr Vec2 operator/(Vec2 other) const { return {x / other.x, y / other.y}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    bool operator==(const Vec2&) const = default;
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// The a and b for which a * xAxis + b * yAxis is `point`.
constexpr Vec2 along(Vec2 xAxis, Vec2 yAxis, Vec2 point)
{
    const double area = cross(xAxis, yAxis);
    return area == 0 ? Vec2{} : Vec2{cross(point, yAxis), cross(xAxis, point)} / area;
}

/// To the nearest whole steps.
inline Vec2 roundedTo(Vec2 v, Vec2 step = {1, 1})
{
    return Vec2{std::round(v.x / step.x), std::round(v.y / step.y)} * step;
}

inline double length(Vec2 v)
{
    return std::sqrt(dot(v, v));
}

/// As `length(v) < limit`, without the square root.
constexpr bool isShorter(Vec2 v, double limit)
{
    return dot(v, v) < limit * limit;
}

/// Shortens a vector that is longer than `longest` by more than rounding, so that doing it twice changes nothing.
inline Vec2 atMost(Vec2 v, double longest)
{
    if (dot(v, v) <= longest * longest * (1 + 1e-14)) [[likely]]
        return v;
    return v * (longest / length(v));
}

/// The unit vector at an angle clockwise from the x axis. It has the same bits on every platform, unlike libm's.
Vec2 direction(double degrees);

/// Turns `v` by the angle whose `direction` is given.
constexpr Vec2 rotated(Vec2 v, Vec2 turn)
{
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

/// An axis-aligned box. The default one holds nothing, and uniting with it changes nothing.
struct Rect {
    Vec2 min{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    Vec2 max = -min;

    static Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static Rect between(Vec2 a, Vec2 b) { return Rect{a, a}.united({b, b}); }

    bool valid() const { return min.x <= max.x && min.y <= max.y; }
    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }
    Rect moved(Vec2 by) const { return {min + by, max + by}; }
    Rect grown(Vec2 by) const { return {min - by, max + by}; }
    bool contains(Vec2 p) const { return touches({p, p}); }

    Rect united(const Rect& other) const
    {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    /// A shared edge counts.
    bool touches(const Rect& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    /// A shared edge does not count.
    bool overlaps(const Rect& other) const
    {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }

    bool operator==(const Rect&) const = default;
};

struct Cell {
    int x = 0;
    int y = 0;

    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    Vec2 corner() const { return {static_cast<double>(x), static_cast<double>(y)}; }
    Vec2 centre() const { return {x + 0.5, y + 0.5}; }
    bool operator==(const Cell&) const = default;
};

/// Rounds down to a coordinate that is safe to compute with, however far away the value is.
inline int floorToCell(double value)
{
    constexpr double far = 1 << 29;
    const double near = std::clamp(value, -far, far);
    const int truncated = static_cast<int>(near);
    return near < truncated ? truncated - 1 : truncated;
}

inline Cell cellOf(Vec2 point)
{
    return {floorToCell(point.x), floorToCell(point.y)};
}

constexpr int floorDivide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// Both corners are inside.
    static CellRect between(Cell a, Cell b)
    {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
    }

    /// One past the last column.
    int right() const { return x + width; }
    /// One past the last row.
    int bottom() const { return y + height; }
    Cell origin() const { return {x, y}; }
    bool empty() const { return width <= 0 || height <= 0; }
    std::int64_t area() const { return empty() ? 0 : std::int64_t{width} * height; }
    bool contains(Cell c) const { return c.x >= x && c.x < right() && c.y >= y && c.y < bottom(); }
    /// The position of a cell in a row-by-row array of this rectangle.
    std::size_t indexOf(Cell c) const { return static_cast<std::size_t>(c.y - y) * width + (c.x - x); }
    CellRect moved(Cell by) const { return {x + by.x, y + by.y, width, height}; }
    CellRect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    CellRect united(const CellRect& other) const;
    CellRect intersected(const CellRect& other) const;
    /// The smallest rectangle of whole blocks that holds this one.
    CellRect alignedTo(Cell block) const;

    bool operator==(const CellRect&) const = default;
};

using Polygon = std::vector<Vec2>;

Polygon cornersOf(const Rect& box);
Rect boundsOf(std::span<const Vec2> points);
bool encloses(std::span<const Vec2> polygon, Vec2 point);
bool segmentTouches(Vec2 from, Vec2 to, const Rect& box);
/// Whether the line through `points`, or with `closed` the area inside it, meets the box.
bool shapeTouches(std::span<const Vec2> points, bool closed, const Rect& box);
/// The cells of a straight line, both ends included.
std::vector<Cell> cellsOnLine(Cell from, Cell to);

} // namespace rehearsal
