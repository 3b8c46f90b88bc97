#include "core/sim/brain/Turn.h"
#include "core/sim/brain/Vocabulary.h"

namespace rehearsal {
namespace {

bool signal(Turn& turn)
{
    // One who sees a player says where the player is.
    const Vec2 subject = turn.mind().seesPlayer ? turn.mind().lastKnown : turn.position();
    turn.cause({.kind = Effect::Kind::Signal,
                .signal = {turn.text(0), turn.position(), subject, turn.number(1), turn.actor()}});
    return true;
}

bool spawn(Turn& turn)
{
    if (const std::optional<Vec2> toward = turn.isGiven(0) ? turn.place(0) : std::nullopt)
        turn.give({ActorCommand::Kind::Face, *toward - turn.position()});
    turn.cause({.kind = Effect::Kind::Spawn});
    return true;
}

bool set(Turn& turn)
{
    turn.setVariable(0, (turn.isGiven(1) ? turn.number(1) : turn.variable(0, turn.actor())) + turn.number(2));
    return true;
}

bool say(Turn& turn)
{
    turn.mind().saying = turn.text(0);
    turn.mind().sayingUntil = turn.tick() + ticksIn(turn.number(1));
    return true;
}

bool remove(Turn& turn)
{
    turn.cause({.kind = Effect::Kind::Remove});
    return true;
}

} // namespace

std::vector<Word> worldActions()
{
    FieldInfo to = numberArgument("to", std::nullopt, -1e15, 1e15);
    to.optional = true;
    return {
        {"signal", {{.name = "name"}, numberArgument("radius", 0)}, {}, signal},
        {"spawn", {targetArgument("toward", true)}, Spawner::name, spawn},
        {"set", {{.name = "variable"}, to, numberArgument("add", 0, -1e15, 1e15)}, {}, set},
        {"say", {{.name = "text"}, numberArgument("seconds", 1)}, {}, say},
        {"remove", {}, {}, remove},
    };
}

} // namespace rehearsal
