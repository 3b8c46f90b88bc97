#pragma once

#include "core/sim/Stage.h"
#include "core/sim/WorldState.h"

namespace rehearsal {

/// What one actor's actions and conditions may see and do in a tick.
/// They change only that actor's mind, walk and command, so all actors can think at once.
class Turn {
public:
    Turn(const Stage& stage, WorldState& state, std::size_t actor, Pathfinder& pathfinder)
        : m_stage(stage)
        , m_state(state)
        , m_actor(actor)
        , m_pathfinder(pathfinder)
    {}

    const Stage& stage() const { return m_stage; }
    const Role& role() const { return m_stage.roles[m_actor]; }
    int tick() const { return m_state.tick; }
    Vec2 position() const { return m_state.positions[m_actor]; }
    Vec2 placeOf(const Target& target) const
    {
        return target.actor < 0 ? target.place : m_state.positions[target.actor];
    }
    Pathfinder& pathfinder() { return m_pathfinder; }

    Mind& mind() { return m_state.minds[m_actor]; }
    Walk& walk() { return m_state.walks[m_actor]; }
    ActorCommand& command() { return m_state.commands[m_actor]; }
    int& enteredAt(std::size_t depth) { return m_state.timers[role().firstTimer + depth]; }

    /// Runs a call of the state at `depth`.
    bool run(const Machine::Call& call, std::size_t depth);

    // For the call that is running.
    double number(std::size_t argument) const;
    Vec2 place(std::size_t argument) const;
    int ticksInState() { return tick() - enteredAt(m_depth); }

private:
    const Stage& m_stage;
    WorldState& m_state;
    std::size_t m_actor;
    Pathfinder& m_pathfinder;
    const Machine::Call* m_call = nullptr;
    std::size_t m_depth = 0;
};

/// Enters the initial states.
void startBrain(Turn turn);
/// Fires at most one transition, and then runs the tick actions from the outermost state inwards.
void runBrain(Turn turn);

} // namespace rehearsal
