#include "core/sim/space/Solids.h"

#include "core/base/Limits.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal {
namespace {

/// Overlaps smaller than this are rounding, so that a body one tile wide fits a gap of one tile.
constexpr double skin = 1e-7;
constexpr Vec2 skins{skin, skin};

Rect boxOf(Cell square)
{
    return {square.corner(), square.corner() + Vec2{1, 1}};
}

CellRect squaresIn(const Rect& box)
{
    return CellRect::between(cellOf(box.min + skins / 2), cellOf(box.max - skins / 2));
}

/// The part of a segment that lies between two heights, as a box.
Rect clipped(Vec2 a, Vec2 b, double top, double bottom)
{
    const Rect whole = Rect::between(a, b);
    if (whole.max.y < top || whole.min.y > bottom)
        return {};
    if (a.y == b.y)
        return whole;
    const auto at = [&](double y) {
        y = std::clamp(y, whole.min.y, whole.max.y);
        return Vec2{a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y};
    };
    return Rect::between(at(top), at(bottom));
}

bool isUprightRectangle(const Polygon& shape)
{
    const Rect bounds = boundsOf(shape);
    return shape.size() == 4 && std::ranges::all_of(cornersOf(bounds), [&](Vec2 corner) {
               return std::ranges::any_of(shape, [&](Vec2 point) { return length(point - corner) < skin; });
           });
}

} // namespace

Result<Solids> Solids::empty(const CellRect& area)
{
    if (area.area() > limits::cells)
        return failure(say("Simulation", "the level spans more cells than the limit of 268 million"));
    return Solids(area);
}

Result<std::pair<Solids, Solids>> Solids::of(const Level& level, const Rect& mustHold)
{
    const Grid grid = level.grid();
    const Vec2 unit = grid.levelStep();
    CellRect area = level.cellBounds();
    if (grid.isStaggered()) {
        const Rect screen = grid.boundsOf(area);
        area = squaresIn({screen.min / unit, screen.max / unit});
    }
    if (level.map().isInfinite())
        area = area.united(mustHold.valid() ? squaresIn(mustHold) : CellRect()).grown(roomAroundInfinite);
    Result<Solids> walls = empty(area);
    if (!walls)
        return failure(walls.error());

    Solids ledges;
    const auto solidsFor = [&](const SolidCause& cause) -> Solids& {
        if (cause.oneWay && ledges.m_area.empty())
            ledges = Solids(area);
        return cause.oneWay ? ledges : *walls;
    };
    const auto addShape = [&](Polygon shape, bool closed, const SolidCause& cause) {
        for (Vec2& point : shape)
            point = point / unit;
        if (cause.rule != SolidRule::Door)
            solidsFor(cause).add(shape, closed);
    };
    const auto addCell = [&](Cell cell, const SolidCause& cause) {
        grid.isStaggered() ? addShape(grid.outlineOf(cell), true, cause) : solidsFor(cause).fill(cell);
    };
    forEachSolid(level, {addCell, addShape});
    return std::pair(std::move(*walls), std::move(ledges));
}

void Solids::forEachWall(const std::function<void(const Rect&)>& visit) const
{
    for (int y = m_area.y; y < m_area.bottom(); ++y) {
        for (int x = m_area.x; x < m_area.right(); ++x) {
            const int first = x;
            while (x < m_area.right() && at({x, y}) == Fill::Full)
                ++x;
            if (x > first)
                visit({Cell{first, y}.corner(), Cell{x, y + 1}.corner()});
        }
    }
    for (const auto& [square, boxes] : m_boxes)
        std::ranges::for_each(boxes, visit);
}

void Solids::fill(Cell square)
{
    if (m_area.contains(square))
        m_fills[m_area.indexOf(square)] = Fill::Full;
}

void Solids::add(const Rect& box)
{
    const CellRect squares = squaresIn(box).intersected(m_area);
    for (int y = squares.y; y < squares.bottom(); ++y) {
        for (int x = squares.x; x < squares.right(); ++x) {
            const std::size_t index = m_area.indexOf({x, y});
            const Rect grown = box.grown(skins);
            if (grown.united(boxOf({x, y})) == grown) {
                m_fills[index] = Fill::Full;
            } else if (m_fills[index] != Fill::Full) {
                m_fills[index] = Fill::Partial;
                m_boxes[index].push_back(box);
            }
        }
    }
}

void Solids::add(const Polygon& shape, bool closed)
{
    const Rect bounds = boundsOf(shape);
    if (closed && isUprightRectangle(shape)) {
        add(bounds);
        return;
    }
    const int firstStrip = floorToCell(std::max<double>(bounds.min.y, m_area.y) * stripsPerSquare);
    const int lastStrip = floorToCell(std::min<double>(bounds.max.y, m_area.bottom()) * stripsPerSquare);
    std::vector<double> crossings;
    for (int strip = firstStrip; strip <= lastStrip; ++strip) {
        const double top = static_cast<double>(strip) / stripsPerSquare;
        const double bottom = top + 1.0 / stripsPerSquare;
        const double middle = (top + bottom) / 2;
        // The edges in a strip, and what lies between them halfway down, cover all of the shape that is in it.
        crossings.clear();
        for (std::size_t i = 0; i + (closed ? 0 : 1) < shape.size(); ++i) {
            const Vec2 a = shape[i];
            const Vec2 b = shape[(i + 1) % shape.size()];
            if (const Rect edge = clipped(a, b, top, bottom); edge.valid())
                add(edge);
            if (closed && (a.y > middle) != (b.y > middle))
                crossings.push_back(clipped(a, b, middle, middle).min.x);
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            add({{crossings[i], std::max(top, bounds.min.y)}, {crossings[i + 1], std::min(bottom, bounds.max.y)}});
    }
}

template <typename Test>
bool Solids::anyBox(const Rect& area, const Test& test) const
{
    const CellRect squares = squaresIn(area);
    for (int y = squares.y; y < squares.bottom(); ++y) {
        for (int x = squares.x; x < squares.right(); ++x) {
            const Fill fill = at({x, y});
            if (fill == Fill::Full
                    ? test(boxOf({x, y}))
                    : fill == Fill::Partial && std::ranges::any_of(m_boxes.at(m_area.indexOf({x, y})), test))
                return true;
        }
    }
    return false;
}

bool Solids::fits(Vec2 centre, Vec2 half) const
{
    const Rect body = Rect::around(centre, half - skins);
    // Most bodies are in the open and on at most four squares, which can be looked at without a loop.
    const Rect within = body.moved(-m_area.origin().corner());
    if (within.min.x >= 0 && within.min.y >= 0 && within.max.x < m_area.width && within.max.y < m_area.height
        && std::max(half.x, half.y) <= 0.5) {
        const Fill* const upper = &m_fills[static_cast<std::size_t>(within.min.y) * m_area.width];
        const Fill* const lower = &m_fills[static_cast<std::size_t>(within.max.y) * m_area.width];
        const auto left = static_cast<int>(within.min.x);
        const auto right = static_cast<int>(within.max.x);
        if (std::max({upper[left], upper[right], lower[left], lower[right]}) == Fill::Free)
            return true;
    }
    return !anyBox(body, [&](const Rect& wall) { return wall.overlaps(body); });
}

bool Solids::clear(Vec2 from, Vec2 to, Vec2 half) const
{
    const CellRect squares = squaresIn(Rect::between(from, to).grown(half));
    for (int y = squares.y; y < squares.bottom(); ++y) {
        const Rect part = clipped(from, to, y - half.y, y + 1 + half.y);
        const Rect row{{part.min.x - half.x, static_cast<double>(y)}, {part.max.x + half.x, y + 1.0}};
        if (part.valid()
            && anyBox(row, [&](const Rect& wall) { return segmentTouches(from, to, wall.grown(half - skins)); }))
            return false;
    }
    return true;
}

double Solids::freeTravel(const Rect& body, double Vec2::* axis, double distance) const
{
    Rect swept = body.grown(-skins);
    // Named first: GCC 12 applies a member pointer to a copy when it follows a conditional directly.
    Vec2& front = distance > 0 ? swept.max : swept.min;
    front.*axis += distance + (distance > 0 ? skin : -skin);
    double travel = std::abs(distance);
    anyBox(swept.grown(skins), [&](const Rect& wall) {
        if (wall.overlaps(swept))
            travel = std::min(travel, distance > 0 ? wall.min.*axis - body.max.*axis : body.min.*axis - wall.max.*axis);
        return false;
    });
    return std::copysign(std::max(0.0, travel), distance);
}

double Solids::freeFall(const Rect& body, double distance) const
{
    if (m_area.empty())
        return distance;
    const Rect below{{body.min.x + skin, body.max.y - skin}, {body.max.x - skin, body.max.y + distance}};
    anyBox(below.grown({0, 2 * skin}), [&](const Rect& ledge) {
        if (ledge.min.y >= below.min.y && ledge.touches(below) && m_area.contains(cellOf(ledge.centre())))
            distance = std::clamp(ledge.min.y - body.max.y, 0.0, distance);
        return false;
    });
    return distance;
}

Vec2 Solids::slide(Vec2 centre, Vec2 half, Vec2 step) const
{
    // A body on a clear diagonal must stay on it, where going along one axis first could catch a corner.
    if (fits(centre + step / 2, half + Vec2{std::abs(step.x), std::abs(step.y)} / 2)
        || clear(centre, centre + step, half))
        return centre + step;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (step.*axis != 0)
            centre.*axis += freeTravel(Rect::around(centre, half), axis, step.*axis);
    }
    return centre;
}

std::optional<Vec2> Solids::nearestFit(Vec2 centre, Vec2 half) const
{
    if (fits(centre, half))
        return centre;
    // Tries the body with each side against the lines of a fine grid, up to two squares away.
    constexpr int reach = 2 * stripsPerSquare;
    const auto offsets = [&](double middle, double extent) {
        std::vector<double> all{0};
        for (const double side : {middle - extent, middle + extent}) {
            for (int step = -reach; step <= reach; ++step)
                all.push_back((std::round(side * stripsPerSquare) + step) / stripsPerSquare - side);
        }
        return all;
    };
    std::optional<Vec2> best;
    const std::vector<double> across = offsets(centre.x, half.x);
    for (const double y : offsets(centre.y, half.y)) {
        for (const double x : across) {
            if ((!best || length({x, y}) < length(*best - centre)) && fits(centre + Vec2{x, y}, half))
                best = centre + Vec2{x, y};
        }
    }
    return best;
}

} // namespace rehearsal
