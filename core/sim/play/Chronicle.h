#pragma once

#include "core/sim/World.h"

namespace rehearsal {

/// What happened in a run: the states that each character went through, and the events.
class Chronicle {
public:
    /// Past this many entries and events, those of the older half of the run are forgotten.
    static constexpr std::size_t mostKept = 1 << 19;

    /// From its tick on, an actor is in a state.
    struct Entry {
        static constexpr int absent = -1;

        int tick = 0;
        int role = 0;
        /// 0 without a brain.
        int state = absent;
        Mind::Passage passage;

        bool operator==(const Entry&) const = default;
    };

    /// Takes in a tick, if it is the one after the last.
    void note(const World& world);
    void forgetAfter(int tick);

    /// The last tick that it knows of.
    int lastTick() const { return m_lastTick; }
    /// Sorted by tick. It is empty for an actor that is not a character.
    std::span<const Entry> lane(int actor) const;
    int laneCount() const { return static_cast<int>(m_lanes.size()); }
    /// Sorted by tick.
    const std::vector<Event>& events() const { return m_events; }

private:
    void forgetBefore(int tick);
    void recount();

    std::vector<std::vector<Entry>> m_lanes;
    /// The state of each lane's last entry, which is quicker to go through.
    std::vector<int> m_states;
    std::vector<Event> m_events;
    std::size_t m_count = 0;
    int m_firstTick = 0;
    int m_lastTick = -1;
};

} // namespace rehearsal
