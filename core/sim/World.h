#pragma once

#include "core/sim/Stage.h"
#include "core/sim/WorldState.h"
#include "core/sim/brain/Verdicts.h"

namespace rehearsal {

struct Scene;

/// How an actor looks from outside.
struct ActorView {
    ObjectId id{};
    const Role* role = nullptr;
    bool present = false;
    /// The centre of its body, in level pixels.
    Vec2 position;
    /// Empty without a working Brain.
    std::string_view state;
    std::optional<Color> color;
};

/// One run of a level. The same stage, seed and commands give the same states, on any number of threads.
class World {
public:
    World(std::shared_ptr<const Stage> stage, std::uint64_t seed);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    /// Gives a command from outside, for the next tick. One for an actor that is not there does nothing.
    void give(ObjectId id, const ActorCommand& command);
    /// Sends a signal from outside in the next tick, to everywhere. It is about the place of the actor `id`.
    void signal(std::string_view name, ObjectId id);
    /// Once the run is won or lost, only the clock goes on.
    void step();

    const Stage& stage() const { return *m_stage; }
    const std::shared_ptr<const Stage>& sharedStage() const { return m_stage; }
    int tick() const { return m_state.tick; }
    /// Also counts those that are not there, and things that are not characters.
    int actorCount() const { return static_cast<int>(m_state.bodies.size()); }
    ActorView actor(int index) const;
    /// Those that are there and have a Mover or a Brain.
    std::vector<ActorView> characters() const;
    /// The position among the actors, or -1.
    int indexOf(ObjectId id) const;
    /// For looking at the world as its systems do.
    const Scene& scene() const;
    /// What last happened, or nothing.
    Message headline() const { return describe(m_state.lastEvent); }
    Message describe(const Event& event) const;
    /// How the transitions out of an actor's state stand. There are none without a running brain.
    std::vector<Verdict> verdicts(int actor) const;
    /// The same as the next tick will find them. The world must be restored afterwards.
    std::vector<Verdict> nextVerdicts(int actor);
    /// Tells runs apart by everything that decides their future.
    std::uint64_t hash() const;

    const WorldState& snapshot() const { return m_state; }
    /// The state must come from a world of the same stage.
    void restore(const WorldState& state);

private:
    struct Machinery;

    void perceive();
    /// Returns whether any actor may have a press waiting.
    bool think(bool tickActions);

    std::shared_ptr<const Stage> m_stage;
    WorldState m_state;
    std::unique_ptr<Machinery> m_machinery;
};

} // namespace rehearsal
