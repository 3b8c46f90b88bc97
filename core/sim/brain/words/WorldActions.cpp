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
    FieldInfo to = numberArgument("to", phrase("Words", "to"), std::nullopt, -1e15, 1e15);
    to.optional = true;
    return {
        {"signal",
         {textArgument("name", phrase("Words", "name")), numberArgument("radius", phrase("Words", "radius"), 0)},
         {},
         signal,
         phrase("Words", "send “%1”"),
         phrase("Words", "A signal, such as an alarm. “win” and “lose” end the run.")},
        {"spawn",
         {optionalTarget("toward", phrase("Words", "towards"))},
         Spawner::name,
         spawn,
         phrase("Words", "spawn"),
         phrase("Words", "Makes what its Spawner makes.")},
        {"set",
         {textArgument("variable", phrase("Words", "variable")), to,
          numberArgument("add", phrase("Words", "add"), 0, -1e15, 1e15)},
         {},
         set,
         phrase("Words", "set %1"),
         phrase("Words", "Gives a variable a value, or counts with it.")},
        {"say",
         {textArgument("text", phrase("Words", "text")), numberArgument("seconds", phrase("Words", "seconds"), 1)},
         {},
         say,
         phrase("Words", "say “%1” for %2 s"),
         phrase("Words", "Shows a speech bubble.")},
        {"remove",
         {},
         {},
         remove,
         phrase("Words", "disappear"),
         phrase("Words", "Dies, or is removed from the world.")},
    };
}

} // namespace rehearsal
