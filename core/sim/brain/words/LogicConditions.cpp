#include "core/sim/brain/Sentences.h"
#include "core/sim/brain/Turn.h"

namespace rehearsal {
namespace {

constexpr std::array<std::string_view, 6> comparisons{"==", "!=", "<", "<=", ">", ">="};

bool compare(Turn& turn)
{
    const int owner = turn.isGiven(3) ? turn.nearest(3) : turn.actor();
    if (owner < 0)
        return false;
    const double left = turn.variable(0, owner);
    const double right = turn.number(2);
    return std::array{
        left == right, left != right, (left < right), left <= right, (left > right), left >= right}[turn.choice(1)];
}

Message explainComparison(Turn& turn)
{
    const int owner = turn.isGiven(3) ? turn.nearest(3) : turn.actor();
    if (owner < 0)
        return say("Words", "there is no %1").arg(turn.nameOf(3));
    return say("Words", "%1 is %2, wanted %3 %4")
        .arg(turn.variableName(0))
        .arg(formatNumber(turn.variable(0, owner)))
        .arg(comparisons[turn.choice(1)])
        .arg(formatNumber(turn.number(2)));
}

Message explainTime(Turn& turn)
{
    return say("Words", "%1 of %2 s have passed")
        .arg(roughly(1.0 * turn.ticksInState() / ticksPerSecond))
        .arg(formatNumber(turn.number(0)));
}

Word combining(std::string_view name, bool (*run)(Turn&), Phrase joint, Phrase help)
{
    return {.name = name, .run = run, .sentence = joint, .help = help, .combines = true};
}

} // namespace

std::vector<Word> logicConditions()
{
    return {
        {"after",
         {numberArgument("seconds", phrase("Words", "seconds"), std::nullopt)},
         {},
         [](Turn& turn) { return turn.ticksInState() >= ticksIn(turn.number(0)); },
         phrase("Words", "after %1 s"),
         phrase("Words", "A timer that starts with the state."),
         phrase("Words", "before %1 s"),
         explainTime},
        {"done",
         {},
         {},
         [](Turn& turn) { return turn.mind().done; },
         phrase("Words", "is done"),
         phrase("Words", "It has arrived, or its other actions have finished."),
         phrase("Words", "is not done")},
        {"chance",
         {numberArgument("perSecond", phrase("Words", "per second"), std::nullopt)},
         {},
         [](Turn& turn) { return turn.mind().random.between(0, ticksPerSecond) < turn.number(0); },
         phrase("Words", "by chance, %1 a second"),
         phrase("Words", "At random, that often."),
         phrase("Words", "no luck, at %1 a second")},
        {"compare",
         {textArgument("variable", phrase("Words", "variable")),
          choiceArgument("is", phrase("Words", "is"), comparisons),
          numberArgument("value", phrase("Words", "value"), std::nullopt, -1e15, 1e15),
          optionalTarget("target", phrase("Words", "of"))},
         {},
         compare,
         phrase("Words", "%1 %2 %3"),
         phrase("Words", "Compares a variable, Health or the count of an item."),
         {},
         explainComparison},
        combining(
            "and", [](Turn& turn) { return turn.countOperands().second == 0; }, phrase("Words", "%1 and %2"),
            phrase("Words", "all of these")),
        combining(
            "or", [](Turn& turn) { return turn.countOperands().first > 0; }, phrase("Words", "%1 or %2"),
            phrase("Words", "any of these")),
        combining(
            "not", [](Turn& turn) { return turn.countOperands().first == 0; }, phrase("Words", "%1 and %2"),
            phrase("Words", "none of these")),
    };
}

} // namespace rehearsal
