#pragma once

#include "core/behavior/Behavior.h"

#include <set>

namespace rehearsal {

// Ways around a behaviour's tree of states. The root is the state with no name.

/// Calls `visit` for a state and for all those inside it, outer ones first.
template <typename StateType, typename Visit>
void forEachState(StateType& state, const Visit& visit)
{
    visit(state);
    for (auto& inner : state.states)
        forEachState(inner, visit);
}

template <typename StateType>
StateType* findState(StateType& outer, std::string_view name)
{
    StateType* found = nullptr;
    forEachState(outer, [&](StateType& state) { found = !found && state.name == name ? &state : found; });
    return found;
}

/// Null for the root, and for a state that is not there.
template <typename StateType>
StateType* parentOf(StateType& root, std::string_view name)
{
    StateType* found = nullptr;
    forEachState(root, [&](StateType& state) {
        found = !found && std::ranges::count(state.states, name, &State::name) > 0 ? &state : found;
    });
    return found;
}

/// The name of the inner state that entering one leads to. Empty if it holds none.
std::string initialOf(const State& state);
/// Every action and condition in and inside a state, those that others combine too.
std::vector<const Call*> callsIn(const State& state);
/// The names of the states that no run can ever enter.
std::set<std::string> unreachableStates(const Behavior& behavior);
/// The first of "A", "A 2", "A 3" and so on that no state inside any of `roots` has.
std::string unusedStateName(const std::string& wanted, std::initializer_list<const State*> roots);
/// Also renames it wherever a transition or an `initial` names it.
void renameState(State& root, const std::string& from, const std::string& to);
/// Takes states out, with all that is inside them. Transitions to them stay.
std::vector<State> takeStates(State& root, const std::vector<std::string>& names);
/// The names of a state and of all inside it.
std::multiset<std::string> stateNames(const State& outer);
/// Removes the transitions in and inside a state whose targets `isGone` says so of.
void dropTransitions(State& outer, const std::function<bool(const std::string& target)>& isGone);
/// A state without where it and those inside it are drawn, or stand in their file.
State withoutLayout(State root);
/// Whether two differ at most in where their states are drawn, and in how their files are laid out.
bool runAlike(const Behavior& a, const Behavior& b);

} // namespace rehearsal
