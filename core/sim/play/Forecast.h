#pragma once

#include "core/sim/play/Timeline.h"

namespace rehearsal {

/// Where a character goes, as a line on the screen.
struct Trail {
    enum class Kind : std::uint8_t { Before, Ahead, Jump };

    Kind kind = Kind::Ahead;
    /// There is a point for each tick from this one on, with the colour of the state there.
    int firstTick = 0;
    Polygon points;
    std::vector<Color> colors;

    bool operator==(const Trail&) const = default;
};

/// A moment of a run, from which another thread can go on.
struct Outset {
    Outset(const Timeline& timeline, int tick);

    std::shared_ptr<const Stage> stage;
    Recording recording;
    WorldState state;
};

/// The ways of some characters between two ticks.
std::vector<Trail> forecast(const Outset& outset, const ObjectIds& ids, std::pair<int, int> ticks, Trail::Kind kind,
                            const StillWanted& wanted);
/// For the platformers among them, a full jump to each side from where they start.
std::vector<Trail> jumpArcs(const std::shared_ptr<const Stage>& stage, const ObjectIds& ids, const StillWanted& wanted);
/// Only what lies between two ticks. Jumps stay whole.
std::vector<Trail> partsBetween(std::span<const Trail> trails, std::pair<int, int> ticks);

} // namespace rehearsal
