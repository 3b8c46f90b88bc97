#pragma once

#include "core/sim/space/Pathfinder.h"
#include "core/sim/systems/Scene.h"

namespace rehearsal {

constexpr std::array<std::string_view, 6> headingNames{"forward", "back", "left", "right", "up", "down"};

/// What one actor's actions and conditions may see and do in a tick.
/// They change only that actor's own entries, and leave all else to effects, so all actors can think at once.
class Turn {
public:
    Turn(Scene& scene, int actor, Pathfinder& pathfinder)
        : m_scene(scene)
        , m_role(scene.role(actor))
        , m_actor(actor)
        , m_pathfinder(pathfinder)
    {}

    const Scene& scene() const { return m_scene; }
    int actor() const { return m_actor; }
    const Role& role() const { return m_role; }
    const Kit& kit() const { return *m_role.kit; }
    int tick() const { return m_scene.state.tick; }
    Vec2 position() const { return m_scene.position(m_actor); }
    Vec2 home() const { return m_role.home < 0 ? m_scene.state.minds[m_actor].home : m_scene.position(m_role.home); }
    /// Where it faces, or has just been told to.
    Vec2 facing() const;
    bool isOnGround() const;
    Pathfinder& pathfinder() { return m_pathfinder; }

    Mind& mind() { return m_scene.state.minds[m_actor]; }
    Walk& walk() { return m_scene.state.walks[m_actor]; }
    int& blockedTicks() { return m_scene.state.bodies[m_actor].blockedTicks; }
    double& registerAt(std::size_t index) { return m_scene.state.registers[mind().firstRegister + index]; }
    void give(const ActorCommand& command) { m_scene.state.orders[m_actor].add(command, tick()); }
    void cause(Effect effect);

    /// Runs a call of the state at `depth`.
    bool run(const Machine::Call& call, std::size_t depth);

    /// The same, whatever its "for" says.
    bool runWord(const Machine::Call& call, std::size_t depth);
    /// For a condition with a "for" that holds now.
    int ticksHeld(const Machine::Call& call, std::size_t depth);
    double secondsToHold(const Machine::Call& call) const
    {
        return std::get<double>(std::get<Value>(operandOf(call.holdFor)));
    }

    // For the call that is running, by the position of an argument.
    bool isGiven(std::size_t argument) const;
    double number(std::size_t argument) const { return std::get<double>(value(argument)); }
    bool flag(std::size_t argument) const { return std::get<bool>(value(argument)); }
    std::size_t choice(std::size_t argument) const { return std::get<std::int64_t>(value(argument)); }
    std::string_view text(std::size_t argument) const { return std::get<std::string>(value(argument)); }
    /// For a choice of `headingNames`.
    Vec2 heading(std::size_t argument) const;
    Target target(std::size_t argument) const { return std::get<Target>(operandOf(m_call->arguments[argument])); }
    /// The nearest actor that a target means, or -1.
    int nearest(std::size_t argument) const;
    /// Where that one is, or the place that the target means.
    std::optional<Vec2> place(std::size_t argument) const
    {
        if (const Target meant = target(argument); meant.isPlace())
            return placeOf(meant);
        const int other = nearest(argument);
        return other < 0 ? std::nullopt : std::optional(m_scene.position(other));
    }
    /// What to call the nearest that a target means, or the place.
    Message nameOf(std::size_t argument) const;
    std::string variableName(std::size_t argument) const;
    double variable(std::size_t argument, int owner);
    void setVariable(std::size_t argument, double to);
    /// How many of the call's conditions hold, and how many do not. All are run, so that their timers keep time.
    std::pair<int, int> countOperands();
    int ticksInState() { return tick() - static_cast<int>(registerAt(std::max<std::size_t>(m_depth, 1))); }

    /// Calls `test(actor, place)` for all that a target means, until it returns true. A mere place has the actor -1.
    template <typename Test>
    bool anyTarget(std::size_t argument, const Test& test) const
    {
        const Target meant = target(argument);
        const auto tryActor = [&](int other) {
            return other != m_actor && m_scene.state.bodies[other].present && test(other, m_scene.position(other));
        };
        if (meant.isPlace())
            return test(-1, placeOf(meant));
        if (meant.kind == Target::Kind::Actor)
            return tryActor(meant.index);
        if (meant.kind == Target::Kind::Player)
            return std::ranges::any_of(m_scene.players, tryActor);
        const auto& [tag, placed] = m_scene.stage.tags[meant.index];
        bool found = std::ranges::any_of(placed, tryActor);
        for (auto spawned = static_cast<int>(m_scene.stage.roles.size()); spawned < m_scene.count() && !found;
             ++spawned)
            found = m_scene.role(spawned).className == tag && tryActor(spawned);
        return found;
    }

private:
    const Operand& operandOf(const Machine::Argument& argument) const
    {
        return argument.input < 0 ? argument.operand : m_role.parameters[argument.input];
    }
    const Value& value(std::size_t argument) const { return std::get<Value>(operandOf(m_call->arguments[argument])); }
    Vec2 placeOf(Target place) const
    {
        return place.kind == Target::Kind::Home ? home() : m_scene.state.minds[m_actor].lastKnown;
    }
    bool hasHeld(const Machine::Call& call, std::size_t depth);

    Scene& m_scene;
    const Role& m_role;
    int m_actor;
    Pathfinder& m_pathfinder;
    const Machine::Call* m_call = nullptr;
    std::size_t m_depth = 0;
};

/// Enters the initial states.
void startBrain(Turn turn);
/// Fires at most one transition, and then runs the tick actions from the outermost state inwards.
void runBrain(Turn turn);

} // namespace rehearsal
