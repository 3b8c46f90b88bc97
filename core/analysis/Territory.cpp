#include "core/analysis/Territory.h"

#include "core/base/CellSet.h"
#include "core/sim/Ticks.h"

#include <deque>

namespace rehearsal {
namespace {

constexpr float never = std::numeric_limits<float>::infinity();
/// More than any rounding, and than the distance at which a body counts as standing or touching.
constexpr double slack = 0.03;
/// What a body climbs in a tick without jumping, at most.
constexpr double highestStep = 0.5;
constexpr std::int64_t largestFineArea = 1 << 18;

bool isAlwaysThere(const Role& role)
{
    const Kit& kit = *role.kit;
    return !role.prototype && !kit.machine && !kit.get<Mover>() && !kit.get<Health>() && !kit.get<Pickup>()
           && !kit.get<Door>();
}

/// Whether whole squares of wall run along all of a box's width, at a height.
bool isWallAlong(const Solids& walls, const Rect& box, double y)
{
    const CellRect squares = CellRect::between(cellOf({box.min.x, y}), cellOf({box.max.x, y}));
    return squares.intersected(walls.area()) == squares
           && std::ranges::all_of(CellSet(squares).cells(),
                                  [&](Cell square) { return walls.at(square) == Solids::Fill::Full; });
}

/// Whether the upper face of a wall may lie in a box.
bool hasTop(const Solids& solids, const Rect& feet, bool oneWay)
{
    const CellRect squares = CellRect::between(cellOf(feet.min), cellOf(feet.max)).intersected(solids.area());
    for (int y = squares.y; y < squares.bottom(); ++y) {
        for (int x = squares.x; x < squares.right(); ++x) {
            const Solids::Fill fill = solids.at({x, y});
            if (fill == Solids::Fill::Partial ? !solids.fits(feet.centre(), feet.size() / 2)
                                              : fill == Solids::Fill::Full && y >= feet.min.y
                                                    && (oneWay || solids.at({x, y - 1}) != Solids::Fill::Full))
                return true;
        }
    }
    return false;
}

} // namespace

Territory::Territory(const Stage& stage, const Role& player, Obstacles obstacles)
    : m_stage(stage)
    , m_half(player.half)
    , m_side(stage.walls.area().area() > largestFineArea ? 1 : 0.25)
{
    const Mover& mover = *player.kit->get<Mover>();
    const bool falls = player.kit->isPlatformer();
    // Whatever bounces it, or comes to be stood on, could be anywhere.
    const bool mayBeLifted = std::ranges::any_of(stage.roles, [](const Role& role) {
        return (role.kit->get<Hazard>() && role.kit->get<Hazard>()->safeOnTop)
               || (role.prototype && role.kit->get<Door>());
    });
    if (falls && obstacles.gravity && !mayBeLifted && mover.gravity > 0)
        m_flight = flightOf(mover, stage.walls.area().height + 2 * m_half.y + 4);
    const CellRect& area = stage.walls.area();
    m_stride = Vec2{1, 1} * std::max(mover.speed / ticksPerSecond, mover.dashDistance / Mover::dashTicks);
    if (falls)
        m_stride.y = std::max(
            m_stride.y,
            highestStep + std::sqrt(2 * mover.gravity * (area.height + 2 * mover.jumpHeight + 4)) / ticksPerSecond);

    const Vec2 margin{0, falls ? std::ceil(m_half.y) + 2 : 0};
    const Rect room = Rect{area.origin().corner(), Cell{area.right(), area.bottom()}.corner()}
                          .united(Rect::around(player.start, m_half))
                          .grown(margin);
    m_cells = CellRect::between(cellOf(room.min / m_side), cellOf(room.max / m_side));
    m_roofs.assign(m_cells.area(), {never, never, never});
    for (const Role& role : stage.roles) {
        if (role.kit->get<Door>())
            m_doors.push_back(Rect::around(role.start, role.half));
    }
    // A bounce also makes it safe for a moment.
    if (obstacles.hazards && !player.kit->get<Health>() && !(falls && mayBeLifted))
        markDeadly();
    const Cell start = cellOf(player.start / m_side);
    m_roofs[m_cells.indexOf(start)] = roofFrom(start);
    m_edge.push_back(start);
}

CellRect Territory::cellsMeeting(const Rect& box) const
{
    return CellRect::between(cellOf(box.min / m_side), cellOf(box.max / m_side)).intersected(m_cells);
}

/// Hurt is dealt once a tick, so only what lies a stride inside a hazard cannot be passed, unless a wall backs it.
void Territory::markDeadly()
{
    for (const Role& role : m_stage.roles) {
        const auto* hazard = role.kit->get<Hazard>();
        if (!hazard || hazard->damage <= 0 || !isAlwaysThere(role))
            continue;
        m_deadly.resize(m_cells.area());
        const Rect box = Rect::around(role.start, role.half);
        Rect core = box.grown(m_half - m_stride - Vec2{m_side, m_side} / 2);
        core.min.y -= isWallAlong(m_stage.walls, box, box.min.y - slack) ? m_stride.y : 0;
        core.max.y += isWallAlong(m_stage.walls, box, box.max.y + slack) ? m_stride.y : 0;
        // Where the top and bottom rows stand for all beyond them, a way around may lie there.
        const int rim = m_stage.walls.isOpenBelow() ? 1 : 0;
        const CellRect within{m_cells.x, m_cells.y + rim, m_cells.width, m_cells.height - 2 * rim};
        const CellRect cells = core.valid() ? cellsMeeting(core).intersected(within) : CellRect();
        for (const Cell cell : CellSet(cells).cells())
            m_deadly[m_cells.indexOf(cell)] = m_deadly[m_cells.indexOf(cell)] || core.contains(centreOf(cell));
    }
}

/// Wherever in the cell its centre is, the body covers this smaller one.
bool Territory::isOpen(Cell cell, const Solids& solids) const
{
    const Vec2 inner = m_half - Vec2{m_side, m_side} / 2;
    if (!m_deadly.empty() && m_deadly[m_cells.indexOf(cell)])
        return false;
    if (std::min(inner.x, inner.y) > slack)
        return solids.fits(centreOf(cell), inner);
    return solids.at(cellOf(centreOf(cell))) != Solids::Fill::Full;
}

/// Any door may be closed or open by then.
bool Territory::mayStand(Cell cell) const
{
    const Rect feet = Rect::around(centreOf(cell) + Vec2{0, m_half.y}, Vec2{m_half.x + m_side / 2, m_side / 2 + slack});
    return hasTop(m_stage.walls, feet, false) || hasTop(m_stage.ledges, feet, true)
           || std::ranges::any_of(m_doors,
                                  [&](const Rect& door) { return feet.touches({door.min, {door.max.x, door.min.y}}); });
}

/// A jump's arc lies under its top, and under the tangent at the point where it comes down to the height that it left.
Territory::Flight Territory::flightOf(const Mover& mover, double height)
{
    const double lift = std::max(mover.jumpHeight, highestStep) + slack;
    const double rising = std::sqrt(2 * lift / mover.gravity);
    const double longest = rising + std::sqrt(2 * (height + lift) / mover.gravity) + mover.coyoteTime;
    // It does not fall during a dash, so with no pause between two it can fly.
    const double pause = 1.0 * (ticksIn(mover.dashCooldown) - Mover::dashTicks) / ticksPerSecond;
    if (mover.speed == 0 || (mover.dashDistance > 0 && pause <= 0))
        return {lift};
    const double dashes = mover.dashDistance > 0 ? mover.dashDistance * (1 + std::floor(longest / pause)) : 0;
    const double span = mover.speed * (2 * rising + mover.coyoteTime + 3.0 / ticksPerSecond) + dashes;
    return {lift, mover.gravity * rising / mover.speed, span};
}

Territory::Roof Territory::roofFrom(Cell cell) const
{
    if (!m_flight)
        return {-never, -never, -never};
    const auto& [lift, slope, span] = *m_flight;
    const Vec2 corner = cell.corner() * m_side;
    const double far = slope == 0 ? corner.y - lift : corner.y - slope * (span + 2 * m_side) - slack;
    return {static_cast<float>(corner.y - lift), static_cast<float>(far - slope * corner.x),
            static_cast<float>(far + slope * corner.x)};
}

bool Territory::isUnder(Cell cell, const Roof& roof) const
{
    const double across = m_flight ? m_flight->slope * cell.x * m_side : 0;
    return (cell.y + 1) * m_side >= std::max({double{roof[0]}, roof[1] + across, roof[2] - across});
}

void Territory::spread(const Solids& solids)
{
    const auto higher = [](const Roof& a, const Roof& b) {
        return Roof{std::min(a[0], b[0]), std::min(a[1], b[1]), std::min(a[2], b[2])};
    };
    std::deque<Cell> open(m_edge.begin(), m_edge.end());
    std::vector<bool> waiting(m_roofs.size());
    std::vector<bool> atEdge(m_roofs.size());
    for (m_edge.clear(); !open.empty(); open.pop_front()) {
        const Cell cell = open.front();
        const std::size_t index = m_cells.indexOf(cell);
        waiting[index] = false;
        if (m_flight && mayStand(cell))
            m_roofs[index] = higher(m_roofs[index], roofFrom(cell));
        for (const Cell step : neighbourSteps) {
            const Cell next = cell + step;
            if (!m_cells.contains(next))
                continue;
            Roof& known = m_roofs[m_cells.indexOf(next)];
            const Roof raised = higher(known, m_roofs[index]);
            if (raised == known || !isUnder(next, m_roofs[index]))
                continue;
            if (known[0] != never || isOpen(next, solids)) {
                known = raised;
                if (!waiting[m_cells.indexOf(next)])
                    open.push_back(next);
                waiting[m_cells.indexOf(next)] = true;
            } else if (!atEdge[index]) {
                atEdge[index] = true;
                m_edge.push_back(cell);
            }
        }
    }
}

bool Territory::nears(const Rect& box, double reach) const
{
    // The tick that ends in a hazard may also end on this.
    const Vec2 last = m_deadly.empty() ? Vec2() : m_stride;
    Rect area = box.grown(m_half + last + Vec2{1, 1} * (reach + slack));
    // The top and bottom rows stand for all beyond them.
    for (double* y : {&area.min.y, &area.max.y})
        *y = m_stage.walls.isOpenBelow()
                 ? std::clamp(*y, centreOf(m_cells.origin()).y, (m_cells.bottom() - 0.5) * m_side)
                 : *y;
    const CellRect cells = cellsMeeting(area);
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (m_roofs[m_cells.indexOf({x, y})][0] != never)
                return true;
        }
    }
    return false;
}

} // namespace rehearsal
