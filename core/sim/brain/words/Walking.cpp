#include "core/sim/brain/Turn.h"
#include "core/sim/brain/Vocabulary.h"
#include "core/sim/brain/Walker.h"

namespace rehearsal {
namespace {

bool goTo(Turn& turn)
{
    const Vec2 goal = turn.place(0);
    // Rounding must not keep a walker that was told "within 0" from arriving.
    if (length(goal - turn.position()) <= turn.number(1) + 1e-9)
        return true;
    Walker(turn).headFor(goal);
    return false;
}

bool wander(Turn& turn)
{
    Walker walker(turn);
    const double radius = turn.number(0);
    const Vec2 home = turn.placeOf(turn.role().home);
    const Rect range = Rect::around(home, {radius, radius});
    const CellRect window = CellRect::between(cellOf(range.min), cellOf(range.max))
                                .united(CellRect::between(cellOf(turn.position()), cellOf(turn.position())))
                                .grown(2);
    if (walker.follow())
        return false;
    // With no luck in a few tries it stands for this tick, which bounds the work for one that is walled in.
    for (int tries = 0; tries < 8; ++tries) {
        const Vec2 offset{turn.mind().random.between(-1, 1), turn.mind().random.between(-1, 1)};
        const Vec2 goal = home + offset * radius;
        if (length(offset) <= 1 && turn.stage().solids.fits(goal, turn.role().half) && walker.plan(goal, window)) {
            walker.follow();
            return false;
        }
    }
    walker.stop();
    return false;
}

bool stop(Turn& turn)
{
    Walker(turn).stop();
    return true;
}

} // namespace

Word goToAction()
{
    return {.name = "goTo",
            .arguments = {{.name = "target", .type = ValueType::Object},
                          {.name = "within", .minimum = 0, .maximum = 1e6, .usual = 0.5, .type = ValueType::Float}},
            .needsMover = true,
            .run = goTo};
}

Word wanderAction()
{
    return {.name = "wander",
            .arguments = {{.name = "radius", .minimum = 0, .maximum = 1e6, .usual = 5.0, .type = ValueType::Float}},
            .needsMover = true,
            .run = wander};
}

Word stopAction()
{
    return {.name = "stop", .run = stop};
}

} // namespace rehearsal
