#include "core/sim/brain/Turn.h"
#include "core/sim/brain/Vocabulary.h"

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

} // namespace

std::vector<Word> logicConditions()
{
    return {
        {"after",
         {numberArgument("seconds", std::nullopt)},
         {},
         [](Turn& turn) { return turn.ticksInState() >= ticksIn(turn.number(0)); }},
        {"done", {}, {}, [](Turn& turn) { return turn.mind().done; }},
        {"chance",
         {numberArgument("perSecond", std::nullopt)},
         {},
         [](Turn& turn) { return turn.mind().random.between(0, ticksPerSecond) < turn.number(0); }},
        {"compare",
         {{.name = "variable"},
          choiceArgument("is", comparisons),
          numberArgument("value", std::nullopt, -1e15, 1e15),
          targetArgument("target", true)},
         {},
         compare},
        {"and", {}, {}, [](Turn& turn) { return turn.countOperands().second == 0; }, true},
        {"or", {}, {}, [](Turn& turn) { return turn.countOperands().first > 0; }, true},
        {"not", {}, {}, [](Turn& turn) { return turn.countOperands().first == 0; }, true},
    };
}

} // namespace rehearsal
