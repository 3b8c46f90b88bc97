#pragma once

#include "core/sim/Stage.h"
#include "core/sim/WorldState.h"

namespace rehearsal {

/// How an actor looks from outside.
struct ActorView {
    ObjectId id{};
    /// The centre of its body, in level pixels.
    Vec2 position;
    /// Empty without a working Brain.
    std::string_view state;
    std::optional<Color> color;
};

/// One run of a level. The same stage and seed give the same states, on any number of threads.
class World {
public:
    World(std::shared_ptr<const Stage> stage, std::uint64_t seed);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    void step();

    const Stage& stage() const { return *m_stage; }
    int tick() const { return m_state.tick; }
    std::size_t actorCount() const { return m_state.positions.size(); }
    ActorView actor(std::size_t index) const;
    /// Tells runs apart by everything that decides their future.
    std::uint64_t hash() const;

    const WorldState& snapshot() const { return m_state; }
    /// The state must come from a world of the same stage.
    void restore(WorldState state) { m_state = std::move(state); }

private:
    struct Scratch;

    void think();
    void move();

    std::shared_ptr<const Stage> m_stage;
    WorldState m_state;
    std::unique_ptr<Scratch> m_scratch;
};

} // namespace rehearsal
