#include "core/tools/graph/Pulse.h"

#include "core/sim/brain/Sentences.h"
#include "core/sim/systems/Scene.h"

#include <ranges>

namespace rehearsal {
namespace {

/// The machine of a character that is there and has entered a state.
const Machine* runningMachine(const World& world, int actor)
{
    const bool runs = actor >= 0 && world.actor(actor).present && world.snapshot().minds[actor].state >= 0;
    return runs ? world.scene().kit(actor).machine : nullptr;
}

std::vector<Message> variablesOf(const Scene& scene, int actor, const Machine& machine)
{
    std::vector<Message> lines;
    const auto add = [&](std::string_view name, double value) {
        lines.push_back(say("Graph", "%1 = %2").arg(name).arg(formatNumber(std::round(value * 100) / 100)));
    };
    for (const auto& [name, index] : machine.variables)
        add(name, scene.state.registers[scene.state.minds[actor].firstRegister + index]);
    if (scene.kit(actor).get<Health>())
        add(Machine::healthVariable, scene.state.vitals[actor].health);
    std::map<std::string_view, int> items;
    for (const Holding& held : scene.state.holdings) {
        if (held.actor == actor)
            ++items[held.item];
    }
    for (const auto& [item, count] : items)
        add(std::string(Machine::itemPrefix).append(item), count);
    return lines;
}

} // namespace

Pulse pulseOf(const World& world, ObjectId id)
{
    const int actor = world.indexOf(id);
    const Machine* machine = runningMachine(world, actor);
    if (!machine)
        return {};
    const Mind& mind = world.snapshot().minds[actor];
    Pulse pulse{.variables = variablesOf(world.scene(), actor, *machine)};
    for (const int state : machine->states[mind.state].lineage | std::views::drop(1))
        pulse.states.push_back(machine->states[state].name);
    if (mind.passage.owner >= 0)
        pulse.lastTransition = TransitionPlace{machine->states[mind.passage.owner].name, mind.passage.index};
    for (const Verdict& verdict : world.verdicts(actor)) {
        const int to = machine->states[verdict.owner].transitions[verdict.index].to;
        pulse.transitions.push_back(say("Graph", "%1: %2").arg(machine->states[to].name).arg(verdict.reason));
    }
    return pulse;
}

bool hasJustEntered(const World& world, ObjectId id, const std::string& state)
{
    const int actor = world.indexOf(id);
    const Machine* machine = runningMachine(world, actor);
    if (!machine)
        return false;
    const Mind& mind = world.snapshot().minds[actor];
    for (int depth = 0; const int active : machine->states[mind.state].lineage) {
        if (world.snapshot().registers[mind.firstRegister + depth++] == world.tick()
            && machine->states[active].name == state)
            return true;
    }
    return false;
}

Message describeChange(const World& world, int role, const Mind::Passage& passage, const Message& reason)
{
    const Role& part = world.stage().roles[role];
    const State& from = part.kit->machine->sourceOf(passage.owner);
    const Transition& transition = from.transitions[passage.index];
    const Message condition = sentenceOf(transition.when, WordKind::Condition);
    return (passage.owner == 0 ? say("Graph", "%1 went to %3 at %4 s: %5")
                               : say("Graph", "%1 went from %2 to %3 at %4 s: %5"))
        .arg(world.stage().nameOf(part))
        .arg(from.name)
        .arg(transition.to)
        .arg(roughly(1.0 * passage.tick / ticksPerSecond))
        .arg(reason.empty() || reason == condition ? condition : say("Words", "%1 (%2)").arg(condition).arg(reason));
}

ObjectIds charactersToWatch(const Workbench& bench, ObjectIds before)
{
    constexpr std::size_t mostLookedAt = 1000;
    constexpr std::size_t mostWatched = 100;
    const Level& level = bench.level();
    ObjectIds selected;
    for (const ObjectId id : bench.selection() | std::views::take(mostLookedAt)) {
        if (selected.size() < mostWatched && isCharacter(level.resolve(id)))
            selected.push_back(id);
    }
    if (!selected.empty() || (bench.selection().empty() && bench.tool() == Tool::Select))
        return selected;
    std::erase_if(before, [&](ObjectId id) { return !level.placeOf(id); });
    return before;
}

} // namespace rehearsal
