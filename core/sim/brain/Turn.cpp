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
    const std::vector<Machine::State>& states = turn.role().machine->states;
    while (states[target].initial >= 0)
        target = states[target].initial;
    turn.mind().state = target;
    turn.mind().done = false;
    turn.walk() = {};
    for (const std::vector<int>& lineage = states[target].lineage; depth < lineage.size(); ++depth) {
        turn.enteredAt(depth) = turn.tick();
        runAll(turn, states[lineage[depth]].enter, depth);
    }
}

/// Leaves the states that do not hold the target. The target itself is always entered anew.
void change(Turn& turn, int target)
{
    const std::vector<Machine::State>& states = turn.role().machine->states;
    const std::vector<int>& from = states[turn.mind().state].lineage;
    const std::vector<int>& to = states[target].lineage;
    const auto shared = std::min<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin(), to.size() - 1);
    for (std::size_t depth = from.size(); depth-- > shared;)
        runAll(turn, states[from[depth]].exit, depth);
    enter(turn, target, shared);
}

void fireFirstTransition(Turn& turn)
{
    const std::vector<Machine::State>& states = turn.role().machine->states;
    const std::vector<int>& lineage = states[turn.mind().state].lineage;
    for (std::size_t depth = 0; depth < lineage.size(); ++depth) {
        for (const Machine::Transition& transition : states[lineage[depth]].transitions) {
            // One that is open from any state would otherwise keep restarting its own target.
            if (depth == 0 && std::ranges::count(lineage, transition.to) > 0)
                continue;
            // The root is never left, so for its transitions time counts from entering the outermost state.
            if (turn.run(transition.when, std::max<std::size_t>(depth, 1))) {
                change(turn, transition.to);
                return;
            }
        }
    }
}

} // namespace

bool Turn::run(const Machine::Call& call, std::size_t depth)
{
    m_call = &call;
    m_depth = depth;
    return call.word->run(*this);
}

double Turn::number(std::size_t argument) const
{
    const Machine::Argument& given = m_call->arguments[argument];
    return std::get<double>(given.input < 0 ? given.value : std::get<Value>(role().parameters[given.input]));
}

Vec2 Turn::place(std::size_t argument) const
{
    const int input = m_call->arguments[argument].input;
    return placeOf(input < 0 ? role().home : std::get<Target>(role().parameters[input]));
}

void startBrain(Turn turn)
{
    enter(turn, 0, 0);
}

void runBrain(Turn turn)
{
    fireFirstTransition(turn);
    const std::vector<Machine::State>& states = turn.role().machine->states;
    const std::vector<int>& lineage = states[turn.mind().state].lineage;
    bool done = true;
    for (std::size_t depth = 0; depth < lineage.size(); ++depth) {
        for (const Machine::Call& action : states[lineage[depth]].tick)
            done = turn.run(action, depth) && done;
    }
    turn.mind().done = done;
}

} // namespace rehearsal
