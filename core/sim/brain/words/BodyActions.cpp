#include "core/sim/brain/Turn.h"
#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {
namespace {

using enum ActorCommand::Kind;

template <ActorCommand::Kind kind>
bool press(Turn& turn)
{
    turn.give({kind});
    return true;
}

bool face(Turn& turn)
{
    const std::optional<Vec2> place = turn.isGiven(0) ? turn.place(0) : turn.position() + turn.heading(1);
    if (place)
        turn.give({Face, (*place - turn.position()) * Vec2{1, turn.kit().isPlatformer() ? 0.0 : 1.0}});
    return true;
}

/// Looks from side to side of where it faced when the state began. What cannot move keeps to its first direction.
bool sweep(Turn& turn)
{
    Mind& mind = turn.mind();
    if (mind.fresh)
        mind.anchor = turn.kit().get<Mover>() ? turn.facing() : turn.role().facing;
    const double rounds = turn.ticksInState() / (turn.number(1) * ticksPerSecond);
    const double angle = turn.number(0);
    const double degrees = angle >= 360 ? 360 * rounds : angle / 2 * direction(360 * rounds).y;
    turn.give({Face, rotated(mind.anchor, direction(degrees))});
    return rounds >= 1;
}

/// Jumps as the state begins, and then steers so as to come down `distance` ahead.
bool jump(Turn& turn)
{
    const Mover& mover = *turn.kit().get<Mover>();
    const double height = turn.number(0) > 0 ? std::min(turn.number(0), mover.jumpHeight) : mover.jumpHeight;
    if (turn.mind().fresh)
        turn.give({Jump, {0, height}});
    else if (turn.isOnGround())
        return true;
    const double reach = mover.gravity > 0 ? mover.speed * 2 * std::sqrt(2 * height / mover.gravity) : 0;
    if (reach > 0)
        turn.give({Move, {std::copysign(turn.number(1) / reach, turn.facing().x), 0}});
    return false;
}

} // namespace

std::vector<Word> bodyActions()
{
    return {
        {"face",
         {optionalTarget("target", phrase("Words", "towards")),
          choiceArgument("direction", phrase("Words", "direction"), headingNames)},
         {},
         face,
         phrase("Words", "turn"),
         phrase("Words", "Faces a target or a direction.")},
        {"sweep",
         {numberArgument("angle", phrase("Words", "angle"), 90, 0, 360),
          numberArgument("seconds", phrase("Words", "seconds"), 3, 0.1)},
         {},
         sweep,
         phrase("Words", "look around %1° in %2 s"),
         phrase("Words", "Sweeps from side to side, or with 360 all round.")},
        {"jump",
         {numberArgument("height", phrase("Words", "height"), 0),
          numberArgument("distance", phrase("Words", "distance"), 0)},
         Mover::name,
         jump,
         phrase("Words", "jump"),
         phrase("Words", "A height of 0 is a full jump. It is done on landing.")},
        {"dash", {}, Mover::name, press<Dash>, phrase("Words", "dash"), phrase("Words", "Bursts forward.")},
        {"attack", {}, Weapon::name, press<Attack>, phrase("Words", "attack"), phrase("Words", "Uses its weapon.")},
        {"shoot", {}, Weapon::name, press<Shoot>, phrase("Words", "shoot"), phrase("Words", "Fires a projectile.")},
        {"special",
         {},
         Weapon::name,
         press<Special>,
         phrase("Words", "use the special attack"),
         phrase("Words", "Swings all round, or fires a fan of three.")},
        {"swapWeapon",
         {},
         Weapon::name,
         press<SwapWeapon>,
         phrase("Words", "swap weapons"),
         phrase("Words", "Takes its next weapon.")},
        {"interact",
         {},
         {},
         press<Interact>,
         phrase("Words", "interact"),
         phrase("Words", "Works a trigger that it touches.")},
    };
}

} // namespace rehearsal
