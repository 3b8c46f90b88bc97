#include "core/sim/brain/Walker.h"

namespace rehearsal {
namespace {

constexpr int ticksUntilStuck = ticksPerSecond / 2;
/// Searching in vain covers the whole level, so it is not repeated every tick.
constexpr int ticksBetweenVainSearches = 2 * ticksPerSecond;
constexpr int ticksBetweenChasePlans = ticksPerSecond / 4;

} // namespace

void Walker::aimAt(std::uint8_t corner)
{
    m_walk.next = corner;
    m_walk.nearest = std::numeric_limits<double>::max();
    m_walk.progressAt = m_turn.tick();
}

bool Walker::plan(Vec2 goal, const CellRect& window)
{
    m_walk.path = m_turn.pathfinder().find(m_turn.stage().solids, m_turn.role().half, m_turn.position(), goal, window);
    m_walk.planned = true;
    m_walk.goal = goal;
    m_walk.plannedAt = m_turn.tick();
    aimAt(0);
    return m_walk.path.arrives;
}

bool Walker::follow()
{
    const Role& role = m_turn.role();
    const double stride = role.mover ? role.mover->speed / ticksPerSecond : 0;
    const Vec2 position = m_turn.position();
    const Path& path = m_walk.path;
    for (; m_walk.next < path.count && stride > 0; aimAt(m_walk.next + 1)) {
        const Vec2 ahead = path.corners[m_walk.next] - position;
        const double distance = length(ahead);
        // In a crowd the corner itself may be taken, so near enough will do if the way on is open.
        const bool passed = distance < 0.5 && m_walk.next + 1 < path.count
                            && m_turn.stage().solids.clear(position, path.corners[m_walk.next + 1], role.half);
        if (distance < 1e-9 || passed)
            continue;
        if (distance < m_walk.nearest - stride / 4) {
            m_walk.nearest = distance;
            m_walk.progressAt = m_turn.tick();
        }
        if (m_turn.tick() - m_walk.progressAt > ticksUntilStuck)
            return false;
        m_turn.command().move = ahead / std::max(distance, stride);
        return true;
    }
    return false;
}

void Walker::headFor(Vec2 goal)
{
    const int age = m_turn.tick() - m_walk.plannedAt;
    const bool vain = m_walk.planned && !m_walk.path.arrives && m_walk.path.count < m_walk.path.corners.size();
    const bool outdated = goal != m_walk.goal && age >= (vain ? ticksBetweenVainSearches : ticksBetweenChasePlans);
    if ((!outdated && follow()) || (vain && age < ticksBetweenVainSearches))
        return;
    plan(goal, m_turn.stage().solids.area());
    follow();
}

void Walker::stop()
{
    m_walk = {};
    m_turn.command().move = {};
}

} // namespace rehearsal
