#pragma once

#include "core/base/Result.h"
#include "core/level/Level.h"

#include <unordered_map>

namespace rehearsal {

/// The walls of a world, in its own unit: one tile's step. Each square of that size is free, full, or holds boxes.
/// Everything outside the area is wall.
class Solids {
public:
    enum class Fill : std::uint8_t { Free, Full, Partial };

    Solids() = default;
    explicit Solids(const CellRect& area) : m_area(area), m_fills(area.area()) {}

    /// An infinite level's area is that of its tiles and of `mustHold`, with room to spare.
    static Result<Solids> of(const Level& level, const Rect& mustHold);

    void fill(Cell square);
    /// Takes the shape as thin horizontal strips.
    void add(const Polygon& shape, bool closed);

    const CellRect& area() const { return m_area; }
    Fill at(Cell square) const { return m_area.contains(square) ? m_fills[m_area.indexOf(square)] : Fill::Full; }

    // A body is its centre and half its size. It may touch a wall.

    bool fits(Vec2 centre, Vec2 half) const;
    /// Whether the body can go the whole way in a straight line.
    bool clear(Vec2 from, Vec2 to, Vec2 half) const;
    /// Where the body ends up if it tries to move by `step` and slides along what it meets.
    Vec2 slide(Vec2 centre, Vec2 half, Vec2 step) const;
    std::optional<Vec2> nearestFit(Vec2 centre, Vec2 half) const;

private:
    void add(const Rect& box);
    double freeTravel(const Rect& body, double Vec2::* axis, double distance) const;

    /// Calls `test` for the boxes in the squares that `area` meets, until it returns true.
    template <typename Test>
    bool anyBox(const Rect& area, const Test& test) const;

    CellRect m_area;
    std::vector<Fill> m_fills;
    std::unordered_map<std::size_t, std::vector<Rect>> m_boxes;
};

} // namespace rehearsal
