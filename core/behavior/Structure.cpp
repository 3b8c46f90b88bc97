#include "core/behavior/Structure.h"

#include <map>

namespace rehearsal {
namespace {

void collect(const Call& call, std::vector<const Call*>& calls)
{
    calls.push_back(&call);
    for (const Call& operand : call.operands)
        collect(operand, calls);
}

void forgetLines(Call& call)
{
    call.line = 0;
    std::ranges::for_each(call.operands, forgetLines);
}

} // namespace

State withoutLayout(State root)
{
    forEachState(root, [](State& state) {
        state.position.reset();
        state.line = state.origin = 0;
        for (std::vector<Call>* calls : {&state.enter, &state.tick, &state.exit})
            std::ranges::for_each(*calls, forgetLines);
        for (Transition& transition : state.transitions) {
            transition.line = transition.origin = 0;
            forgetLines(transition.when);
        }
    });
    return root;
}

std::string initialOf(const State& state)
{
    return state.initial.empty() && !state.states.empty() ? state.states[0].name : state.initial;
}

std::vector<const Call*> callsIn(const State& state)
{
    std::vector<const Call*> calls;
    forEachState(state, [&](const State& each) {
        for (const std::vector<Call>* actions : {&each.enter, &each.tick, &each.exit}) {
            for (const Call& action : *actions)
                collect(action, calls);
        }
        for (const Transition& transition : each.transitions)
            collect(transition.when, calls);
    });
    return calls;
}

std::set<std::string> unreachableStates(const Behavior& behavior)
{
    std::map<std::string, std::pair<const State*, const State*>> withParent{{"", {&behavior.root, nullptr}}};
    std::set<std::string> unreached;
    forEachState(behavior.root, [&](const State& outer) {
        unreached.insert(outer.name);
        for (const State& inner : outer.states)
            withParent.try_emplace(inner.name, &inner, &outer);
    });
    std::set<std::string> entered;
    for (std::vector<std::string> open{""}; !open.empty();) {
        const auto target = withParent.find(open.back());
        open.pop_back();
        if (target == withParent.end() || !entered.insert(target->first).second)
            continue;
        open.push_back(initialOf(*target->second.first));
        // The states around it are active too, but their initial states are not entered.
        for (const State* active = target->second.first; active && unreached.erase(active->name) > 0;
             active = withParent.at(active->name).second)
            std::ranges::transform(active->transitions, std::back_inserter(open), &Transition::to);
    }
    return unreached;
}

std::string unusedStateName(const std::string& wanted, std::initializer_list<const State*> roots)
{
    std::string name = wanted;
    for (int count = 2; std::ranges::any_of(roots, [&](const State* root) { return findState(*root, name); }); ++count)
        name = wanted + ' ' + std::to_string(count);
    return name;
}

void renameState(State& root, const std::string& from, const std::string& to)
{
    State* renamed = findState(root, from);
    renamed->name = to;
    // Of two states with one name, the other keeps what leads to that name.
    if (findState(root, from))
        return;
    forEachState(root, [&](State& state) {
        state.initial = state.initial == from ? to : state.initial;
        for (Transition& transition : state.transitions)
            transition.to = transition.to == from ? to : transition.to;
    });
}

std::vector<State> takeStates(State& root, const std::vector<std::string>& names)
{
    std::vector<State> taken;
    const auto isNamed = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
    forEachState(root, [&](State& outer) {
        const auto leaving = std::ranges::stable_partition(outer.states, std::not_fn(isNamed), &State::name);
        std::ranges::move(leaving, std::back_inserter(taken));
        outer.states.erase(leaving.begin(), leaving.end());
        if (isNamed(outer.initial))
            outer.initial.clear();
    });
    return taken;
}

std::multiset<std::string> stateNames(const State& outer)
{
    std::multiset<std::string> names;
    forEachState(outer, [&](const State& state) { names.insert(state.name); });
    return names;
}

void dropTransitions(State& outer, const std::function<bool(const std::string& target)>& isGone)
{
    forEachState(outer, [&](State& state) {
        std::erase_if(state.transitions, [&](const Transition& transition) { return isGone(transition.to); });
    });
}

bool runAlike(const Behavior& a, const Behavior& b)
{
    return a.parameters == b.parameters && a.variables == b.variables && withoutLayout(a.root) == withoutLayout(b.root);
}

} // namespace rehearsal
