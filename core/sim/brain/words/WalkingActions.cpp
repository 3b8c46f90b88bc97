#include "core/sim/brain/Vocabulary.h"
#include "core/sim/brain/Walker.h"

namespace rehearsal {
namespace {

/// Rounding must not keep a walker that was told "within 0" from arriving.
constexpr double slack = 1e-6;

bool goTo(Turn& turn)
{
    std::optional<Vec2> goal = turn.place(0);
    if (turn.flag(3)) {
        turn.mind().anchor = turn.mind().fresh ? goal.value_or(turn.position()) : turn.mind().anchor;
        goal = turn.mind().anchor;
    }
    if (!goal)
        return false;
    if (isShorter(*goal - turn.position(), turn.number(1) + slack))
        return true;
    Walker(turn, turn.number(2)).headFor(*goal);
    return false;
}

bool wander(Turn& turn)
{
    Walker walker(turn, turn.number(1));
    if (walker.follow() && !walker.isStuck())
        return false;
    const double radius = turn.number(0);
    const Vec2 home = turn.home();
    // With no luck in a few tries it stands for this tick, which bounds the work for one that is walled in.
    for (int tries = 0; tries < 8; ++tries) {
        const Vec2 offset{turn.mind().random.between(-1, 1), turn.mind().random.between(-1, 1)};
        const Vec2 goal =
            turn.kit().isPlatformer() ? Vec2{home.x + offset.x * radius, turn.position().y} : home + offset * radius;
        const double longest = 1.5 * (length(goal - turn.position()) + radius);
        if (length(offset) <= 1 && turn.scene().solids().fits(goal, turn.role().half) && walker.plan(goal, longest)) {
            walker.follow();
            return false;
        }
    }
    walker.stop();
    return false;
}

bool followRoute(Turn& turn)
{
    Mind& mind = turn.mind();
    const Polygon& points = turn.kit().route;
    const Vec2 goal = points.empty() ? turn.home() : points[mind.routePoint];
    Walker walker(turn, turn.number(0));
    if (turn.tick() < mind.waitUntil)
        return false;
    const Vec2 left = (goal - turn.position()) * Vec2{1, turn.kit().isPlatformer() ? 0.0 : 1.0};
    // A point in a wall, or one that another stands on, counts as reached when it can get no nearer.
    if (length(left) > (turn.kit().isPlatformer() ? 0.2 : 0.05) && (!walker.isStuck() || length(left) >= 1.5)) {
        walker.headFor(goal);
        return false;
    }
    walker.stop();
    const int last = static_cast<int>(points.size()) - 1;
    if (last < 1 || (turn.kit().routeMode == Route::Mode::Once && mind.routePoint == last))
        return true;
    if (turn.kit().routeMode == Route::Mode::BackAndForth && mind.routePoint % last == 0)
        mind.routeStep = mind.routePoint == 0 ? 1 : -1;
    mind.routePoint = (mind.routePoint + mind.routeStep) % (last + 1);
    mind.waitUntil = turn.tick() + ticksIn(turn.kit().get<Route>()->wait);
    return false;
}

bool flee(Turn& turn)
{
    const std::optional<Vec2> threat = turn.place(0);
    if (!threat)
        return true;
    Vec2 away = (turn.position() - *threat) * Vec2{1, turn.kit().isPlatformer() ? 0.0 : 1.0};
    away = length(away) > 0 ? away / length(away) : turn.facing();
    // Takes the open way that is nearest to straight away. In a corner there is none, and it gets stuck.
    constexpr std::array turns{0.0, 30.0, -30.0, 60.0, -60.0, 85.0, -85.0};
    const auto* open = std::ranges::find_if(turns, [&](double degrees) {
        return turn.kit().isPlatformer()
               || turn.scene().solids().clear(
                   turn.position(), turn.position() + rotated(away, direction(degrees)) * 0.75, turn.role().half);
    });
    turn.give({ActorCommand::Kind::Move, rotated(away, direction(open == turns.end() ? 0 : *open)) * turn.number(1)});
    return false;
}

bool walk(Turn& turn)
{
    turn.give({ActorCommand::Kind::Move, turn.heading(0) * turn.number(1)});
    return false;
}

bool stop(Turn& turn)
{
    Walker(turn, 0).stop();
    return true;
}

} // namespace

std::vector<Word> walkingActions()
{
    return {
        {"goTo",
         {targetArgument(), numberArgument("within", phrase("Words", "within"), 0.5), paceArgument(),
          flagArgument("fixed", phrase("Words", "fixed"))},
         Mover::name,
         goTo,
         phrase("Words", "go to %1"),
         phrase("Words", "Chases, or returns. It finds a way, and is done on arriving.")},
        {"followRoute",
         {paceArgument()},
         Route::name,
         followRoute,
         phrase("Words", "follow the route"),
         phrase("Words", "Patrols, going on where it left off.")},
        {"wander",
         {numberArgument("radius", phrase("Words", "radius"), 5), paceArgument()},
         Mover::name,
         wander,
         phrase("Words", "wander within %1 tiles"),
         phrase("Words", "Walks between random places around home.")},
        {"flee",
         {targetArgument(), paceArgument()},
         Mover::name,
         flee,
         phrase("Words", "flee from %1"),
         phrase("Words", "Runs away.")},
        {"walk",
         {choiceArgument("direction", phrase("Words", "direction"), headingNames), paceArgument()},
         Mover::name,
         walk,
         phrase("Words", "walk %1"),
         phrase("Words", "Moves in a straight line.")},
        {"stop", {}, {}, stop, phrase("Words", "stand still"), phrase("Words", "Stops, and waits.")},
    };
}

} // namespace rehearsal
