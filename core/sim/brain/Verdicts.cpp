#include "core/sim/brain/Verdicts.h"

#include "core/behavior/Structure.h"
#include "core/sim/brain/Sentences.h"
#include "core/sim/brain/Turn.h"

namespace rehearsal {
namespace {

Verdict judge(Turn& turn, const Call& source, const Machine::Call& call, std::size_t depth);

/// The reason is that of the conditions that decide the whole.
Verdict judgeCombined(Turn& turn, const Call& source, const Machine::Call& call, std::size_t depth)
{
    std::vector<Message> holding;
    std::vector<Message> failing;
    for (std::size_t index = 0; index < call.operands.size(); ++index) {
        Verdict operand = judge(turn, source.operands[index], call.operands[index], depth);
        (operand.holds ? holding : failing).push_back(std::move(operand.reason));
    }
    const bool met = source.name == "and" ? failing.empty() : !holding.empty();
    return {.holds = met != (source.name == "not"),
            .reason = joined(met ? holding : failing, phrase("Words", "%1; %2"))};
}

Verdict judgeWord(Turn& turn, Call source, const Machine::Call& call, std::size_t depth)
{
    const bool holds = turn.runWord(call, depth);
    if (call.word->explain)
        return {.holds = holds, .reason = call.word->explain(turn)};
    std::erase_if(source.arguments, [](const Argument& argument) { return argument.name == holdArgument().name; });
    return {.holds = holds, .reason = holds ? sentenceOf(source, WordKind::Condition) : denialOf(source)};
}

Verdict judge(Turn& turn, const Call& source, const Machine::Call& call, std::size_t depth)
{
    if (!call.word)
        return {.reason = say("Words", "only the game knows %1").arg(source.name)};
    Verdict verdict =
        call.word->combines ? judgeCombined(turn, source, call, depth) : judgeWord(turn, source, call, depth);
    if (!verdict.holds || call.holdRegister < 0)
        return verdict;
    const int held = turn.ticksHeld(call, depth);
    return {.holds = held >= ticksIn(turn.secondsToHold(call)),
            .reason = say("Words", "%1, for %2 of %3 s")
                          .arg(verdict.reason)
                          .arg(roughly(1.0 * held / ticksPerSecond))
                          .arg(formatNumber(turn.secondsToHold(call)))};
}

} // namespace

std::vector<Verdict> judgeTransitions(Turn turn)
{
    // Conditions draw random numbers, and note what a signal was about.
    const Mind mind = turn.mind();
    const Machine& machine = *turn.kit().machine;
    const std::vector<int>& lineage = machine.states[mind.state].lineage;
    std::vector<Verdict> verdicts;
    for (std::size_t depth = 0; depth < lineage.size(); ++depth) {
        const Machine::State& owner = machine.states[lineage[depth]];
        const State& source = machine.sourceOf(lineage[depth]);
        for (int index = 0; index < std::ssize(owner.transitions); ++index) {
            if (machine.isAlreadyTaken(owner.transitions[index], depth, mind.state))
                continue;
            Verdict& verdict = verdicts.emplace_back(
                judge(turn, source.transitions[index].when, owner.transitions[index].when, depth));
            verdict.owner = lineage[depth];
            verdict.index = index;
        }
    }
    turn.mind() = mind;
    return verdicts;
}

} // namespace rehearsal
