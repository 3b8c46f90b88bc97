#pragma once

#include "core/sim/World.h"
#include "core/tools/graph/GraphBench.h"

namespace rehearsal {

/// What a character's brain is doing at one moment of a run.
struct Pulse {
    /// From the outermost state inwards. Empty if no brain is running.
    std::vector<std::string> states;
    std::optional<TransitionPlace> lastTransition;
    /// "Chase: player is 6.2 tiles away, range 5", in the order in which they are tried.
    std::vector<Message> transitions;
    /// "alarms = 2", with its health and items.
    std::vector<Message> variables;
};

Pulse pulseOf(const World& world, ObjectId id);
/// Whether a character has entered a state in the world's last tick.
bool hasJustEntered(const World& world, ObjectId id, const std::string& state);
/// "Guard went from Patrol to Chase at 7.4 s", with the condition and with `reason`, its values.
Message describeChange(const World& world, int role, const Mind::Passage& passage, const Message& reason);

/// The characters whose trails are shown: the selected ones. While walls are painted or other things are moved, those
/// that were selected `before`.
ObjectIds charactersToWatch(const Workbench& bench, ObjectIds before);

} // namespace rehearsal
