#pragma once

#include "core/sim/World.h"
#include "core/sim/systems/Scene.h"

namespace rehearsal {

enum class Heat : std::uint8_t { Go, See, Die, Stuck };
constexpr std::array<std::string_view, 4> heatNames{"go", "see", "die", "stuck"};

/// Whether an actor's brain has for three seconds wanted to get somewhere, and been kept from it.
class StuckWatch {
public:
    /// Takes in a tick. Returns those that have just come to count as stuck.
    std::vector<int> note(const Scene& scene);

private:
    struct Wait {
        Vec2 place;
        int ticks = 0;
    };

    std::vector<Wait> m_waits;
};

/// What many runs of one stage add up to.
struct RunTally {
    int runs = 0;
    int wins = 0;
    /// The ticks that characters spent in each state of each machine.
    std::map<std::pair<const Machine*, int>, std::int64_t> ticksInState;
    /// Counts for the squares of the world, in the order of `Heat`.
    std::array<TileGrid, 4> heat;

    /// Takes in a tick. Where characters go and see is sampled four times a second, and only if `withSight` the latter.
    void note(const Scene& scene, std::span<const int> stuck, bool withSight);
    void add(const RunTally& other);
};

struct StateTime {
    std::string behavior;
    std::string state;
    /// In a run, on average, for all characters together.
    double seconds = 0;
    /// Of all the time in its behaviour.
    double share = 0;
};

/// Sorted by behaviour, and then as its file has its states.
std::vector<StateTime> stateTimes(const RunTally& tally);

} // namespace rehearsal
