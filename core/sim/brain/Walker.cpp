#include "core/sim/brain/Walker.h"

namespace rehearsal {
namespace {

constexpr int ticksUntilStuck = ticksPerSecond / 2;
/// Searching in vain covers the whole level, so it is not repeated every tick.
constexpr int ticksBetweenVainSearches = 2 * ticksPerSecond;
constexpr int ticksBetweenChasePlans = ticksPerSecond / 4;
constexpr int ticksBetweenShortcuts = 8;
constexpr double longestShortcut = 20;
constexpr double nearCorner = 0.6;

} // namespace

const NavGrid& Walker::grid() const
{
    return m_turn.scene().terrain->grid(m_turn.role().sizeClass);
}

bool Walker::isClearTo(Vec2 place) const
{
    return m_turn.scene().solids().clear(m_turn.position(), place, m_turn.role().half);
}

/// The nearest open node, which with `mustBeClear` the body can walk straight to from `place`.
std::optional<Cell> Walker::entryNear(Vec2 place, bool mustBeClear) const
{
    const NavGrid& lattice = grid();
    const Cell middle = lattice.nodeNear(place);
    std::optional<Cell> best;
    double nearest = std::numeric_limits<double>::max();
    for (int ring = 0; ring * lattice.spacing() <= 2 && !best; ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                const Cell node = middle + Cell{x, y};
                const double away = length(lattice.placeOf(node) - place);
                if (away < nearest && lattice.isOpen(node)
                    && (!mustBeClear
                        || m_turn.scene().solids().clear(place, lattice.placeOf(node), m_turn.role().half))) {
                    best = node;
                    nearest = away;
                }
            }
        }
    }
    return best;
}

Vec2 Walker::cornerAt(int index) const
{
    return index < int{m_walk.count} ? grid().placeOf(grid().nodeAt(m_walk.corners[index])) : m_walk.goal;
}

bool Walker::plan(Vec2 goal, double longest)
{
    m_walk = {.goal = goal, .aim = goal, .plannedAt = m_turn.tick(), .complete = true, .arrives = true};
    m_turn.blockedTicks() = 0;
    if (m_turn.kit().isPlatformer() || (length(goal - m_turn.position()) < longestShortcut && isClearTo(goal)))
        return true;

    const std::optional<Cell> from = entryNear(m_turn.position(), true);
    std::optional<Cell> to = entryNear(goal, m_turn.scene().solids().fits(goal, m_turn.role().half));
    to = to ? to : entryNear(goal, false);
    m_walk.arrives = false;
    if (!from || !to)
        return false;
    Pathfinder& pathfinder = m_turn.pathfinder();
    m_walk.arrives = pathfinder.search(grid(), *from, *to, longest / grid().spacing());
    const std::vector<Cell>& corners = pathfinder.corners();
    m_walk.complete = corners.size() <= m_walk.corners.size();
    for (const Cell corner : std::span(corners).first(std::min(corners.size(), m_walk.corners.size())))
        m_walk.corners[m_walk.count++] = grid().indexOf(corner);
    m_walk.aim = cornerAt(0);
    return m_walk.arrives;
}

void Walker::stepTowards(Vec2 place)
{
    const Mover& mover = *m_turn.kit().get<Mover>();
    const bool platformer = mover.mode == Mover::Mode::Platformer;
    const Vec2 ahead = (place - m_turn.position()) * Vec2{1, platformer ? 0.0 : 1.0};
    // The last step is a short one, so as to stop on the spot. A platformer needs longer to brake.
    const double stride = mover.speed * (platformer ? 0.08 : 1.0 / ticksPerSecond);
    if (const double far = std::max(length(ahead), stride * m_pace); stride > 0 && far > 0)
        m_turn.give({ActorCommand::Kind::Move, ahead * (m_pace / far)});
    if (platformer && m_turn.blockedTicks() > 4)
        m_turn.give({ActorCommand::Kind::Jump});
}

bool Walker::follow()
{
    if (m_walk.plannedAt <= m_turn.scene().state.wallsChangedAt || m_walk.plannedAt == longAgo)
        return false;
    const Vec2 position = m_turn.position();
    const int last = m_walk.complete ? m_walk.count : m_walk.count - 1;
    const int age = m_turn.tick() - m_walk.plannedAt;
    // Heading for a later corner as soon as it is in reach is what makes the way straight and smooth.
    bool looks = age % ticksBetweenShortcuts == 0 || isShorter(m_walk.aim - position, nearCorner);
    while (looks && int{m_walk.next} < last) {
        const Vec2 following = cornerAt(m_walk.next + 1);
        const Vec2 toCorner = m_walk.aim - position;
        // Near the corner it looks however far the next one is: in a crowd, none gets to stand on the very spot.
        const bool worthLooking = isShorter(toCorner, nearCorner) || isShorter(following - position, longestShortcut);
        looks = isShorter(toCorner, 1e-6) || (worthLooking && isClearTo(following));
        if (looks) {
            m_walk.aim = following;
            ++m_walk.next;
        }
    }
    const Vec2 left = (m_walk.aim - position) * Vec2{1, m_turn.kit().isPlatformer() ? 0.0 : 1.0};
    if (int{m_walk.next} == last && isShorter(left, !m_walk.complete ? 1 : m_turn.kit().isPlatformer() ? 0.1 : 1e-6))
        return false;
    // Others may have pushed it behind a corner.
    const bool blocked = m_turn.blockedTicks() > 0 && m_turn.blockedTicks() % ticksBetweenShortcuts == 0;
    if (blocked && !m_turn.kit().isPlatformer() && int{m_walk.next} < int{m_walk.count} + (m_walk.arrives ? 1 : 0)
        && m_turn.scene().solids().fits(m_walk.aim, m_turn.role().half) && !isClearTo(m_walk.aim))
        return false;
    stepTowards(m_walk.aim);
    return true;
}

void Walker::headFor(Vec2 goal)
{
    const int age = m_turn.tick() - m_walk.plannedAt;
    const int patience = m_walk.arrives ? ticksBetweenChasePlans : ticksBetweenVainSearches;
    const bool moved = goal != m_walk.goal;
    if (moved && m_walk.arrives && m_walk.next == m_walk.count && age < patience)
        m_walk.aim = goal;
    if ((moved && age >= patience) || !follow()) {
        plan(goal, std::numeric_limits<double>::max());
        follow();
    }
}

void Walker::stop()
{
    m_walk = {};
    m_turn.blockedTicks() = 0;
    m_turn.give({ActorCommand::Kind::Move});
}

bool Walker::isStuck() const
{
    return m_turn.blockedTicks() >= ticksUntilStuck;
}

} // namespace rehearsal
