#include "core/sim/brain/Turn.h"

namespace rehearsal {
namespace {

void runAll(Turn& turn, const std::vector<Machine::Call>& calls, std::size_t depth)
{
    for (const Machine::Call& call : calls)
        turn.run(call, depth);
}

/// Enters the states of `target`'s lineage from `depth` on, and then its initial ones.
void enter(Turn& turn, int target, std::size_t depth)
{
    const Machine& machine = *turn.kit().machine;
    Mind& mind = turn.mind();
    mind.state = machine.innermost(target);
    mind.done = false;
    mind.fresh = true;
    turn.walk() = {};
    turn.blockedTicks() = 0;
    for (const std::vector<int>& lineage = machine.states[mind.state].lineage; depth < lineage.size(); ++depth) {
        turn.registerAt(depth) = turn.tick();
        runAll(turn, machine.states[lineage[depth]].enter, depth);
    }
}

/// Leaves the states that do not hold the target. The target itself is always entered anew.
void change(Turn& turn, int target)
{
    const std::vector<Machine::State>& states = turn.kit().machine->states;
    const std::vector<int>& from = states[turn.mind().state].lineage;
    const std::vector<int>& to = states[target].lineage;
    const auto shared = std::min<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin(), to.size() - 1);
    for (std::size_t depth = from.size(); depth-- > shared;)
        runAll(turn, states[from[depth]].exit, depth);
    enter(turn, target, shared);
}

void fireFirstTransition(Turn& turn)
{
    const std::vector<Machine::State>& states = turn.kit().machine->states;
    const std::vector<int>& lineage = states[turn.mind().state].lineage;
    for (std::size_t depth = 0; depth < lineage.size(); ++depth) {
        for (int index = 0; const Machine::Transition& transition : states[lineage[depth]].transitions) {
            if (!turn.kit().machine->isAlreadyTaken(transition, depth, turn.mind().state)
                && turn.run(transition.when, depth)) {
                turn.mind().passage = {turn.tick(), lineage[depth], index};
                change(turn, transition.to);
                return;
            }
            ++index;
        }
    }
}

} // namespace

void startBrain(Turn turn)
{
    enter(turn, 0, 0);
}

void runBrain(Turn turn)
{
    fireFirstTransition(turn);
    const std::vector<Machine::State>& states = turn.kit().machine->states;
    const std::vector<int>& lineage = states[turn.mind().state].lineage;
    bool done = true;
    for (std::size_t depth = 0; depth < lineage.size(); ++depth) {
        for (const Machine::Call& action : states[lineage[depth]].tick)
            done = turn.run(action, depth) && done;
    }
    turn.mind().done = done;
    turn.mind().fresh = false;
}

} // namespace rehearsal
