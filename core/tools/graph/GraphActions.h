#pragma once

#include "core/tools/graph/GraphBench.h"

namespace rehearsal {

// What menus, buttons and gestures do to a graph.

std::string newStateName(const GraphBench& bench);
/// Selects the new state, and asks for its name. With no place it goes below the others.
void addState(GraphBench& bench, const std::string& into = {}, std::optional<Vec2> at = {});
/// Selects the new transition, and asks for its condition. The commands `before` it are part of the same step.
void addTransition(GraphBench& bench, const std::string& from, const std::string& to, std::vector<Command> before = {});

void selectAllStates(GraphBench& bench);
void deleteChoice(GraphBench& bench);
/// The selected states with the parameters and variables that they use, as the text of a behaviour.
/// Empty if there are none.
std::string copyStates(const GraphBench& bench);
/// Their top left goes to `at`, or else they go below the others.
void pasteStates(GraphBench& bench, std::string text, std::optional<Vec2> at = {});

} // namespace rehearsal
