#pragma once

#include "core/base/Result.h"
#include "core/level/Level.h"

#include <functional>
#include <unordered_map>

namespace rehearsal {

/// The walls of a world, in its own unit: one tile's step. Each square of that size is free, full, or holds boxes.
/// Everything outside the area is wall.
class Solids {
public:
    enum class Fill : std::uint8_t { Free, Full, Partial };

    Solids() = default;

    static constexpr int roomAroundInfinite = 32;
    static constexpr int stripsPerSquare = 16;
    static constexpr double stripHeight = 1.0 / stripsPerSquare;

    static Result<Solids> empty(const CellRect& area);
    /// A level's walls without its doors, and its one-way ledges.
    /// An infinite level's area is that of its tiles and of `mustHold`, with room to spare.
    static Result<std::pair<Solids, Solids>> of(const Level& level, const Rect& mustHold);

    void fill(Cell square);
    /// Takes the shape as thin horizontal strips.
    void add(const Polygon& shape, bool closed);
    void add(const Rect& box);
    /// Lets platformers jump out of the top of the area, and fall out of its bottom.
    void openTopAndBottom() { m_openEnds = true; }
    bool isOpenBelow() const { return m_openEnds; }
    bool hasPartialSquares() const { return !m_boxes.empty(); }
    void forEachWall(const std::function<void(const Rect&)>& visit) const;

    const CellRect& area() const { return m_area; }
    Fill at(Cell square) const
    {
        if (m_area.contains(square))
            return m_fills[m_area.indexOf(square)];
        return m_openEnds && square.x >= m_area.x && square.x < m_area.right() ? Fill::Free : Fill::Full;
    }

    /// Has the squares around a place fetched into the cache, for a question that comes soon.
    void prefetch(Vec2 place) const
    {
        for (const double down : {-0.5, 0.5}) {
            if (const Cell square = cellOf(place + Vec2{0, down}); m_area.contains(square))
                __builtin_prefetch(&m_fills[m_area.indexOf(square)]);
        }
    }

    // A body is its centre and half its size. It may touch a wall.

    bool fits(Vec2 centre, Vec2 half) const;
    /// Whether the body can go the whole way in a straight line.
    bool clear(Vec2 from, Vec2 to, Vec2 half) const;
    /// Where the body ends up if it tries to move by `step` and slides along what it meets.
    Vec2 slide(Vec2 centre, Vec2 half, Vec2 step) const;
    std::optional<Vec2> nearestFit(Vec2 centre, Vec2 half) const;

    /// How much of a signed distance along an axis the body can go.
    double freeTravel(const Rect& body, double Vec2::* axis, double distance) const;
    /// The same downwards, stopped only by the tops of boxes that the body is wholly above.
    double freeFall(const Rect& body, double distance) const;

private:
    explicit Solids(const CellRect& area) : m_area(area), m_fills(area.area()) {}

    /// Calls `test` for the boxes in the squares that `area` meets, until it returns true.
    template <typename Test>
    bool anyBox(const Rect& area, const Test& test) const;

    CellRect m_area;
    std::vector<Fill> m_fills;
    std::unordered_map<std::size_t, std::vector<Rect>> m_boxes;
    bool m_openEnds = false;
};

} // namespace rehearsal
