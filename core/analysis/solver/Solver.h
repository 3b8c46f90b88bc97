#pragma once

#include "core/base/LatestJob.h"
#include "core/sim/World.h"
#include "core/sim/play/Recording.h"

namespace rehearsal {

struct Challenge {
    std::uint64_t seed = 1;
    bool unseen = false;
    bool unhurt = false;
    /// The tick by which the run must be won.
    int deadline = INT32_MAX;
    /// How many ticks of one actor it may simulate. Unlike a clock, this ends the search alike on every machine.
    std::int64_t effort = INT64_MAX;

    /// Whether something that it forbids is among the events of a tick.
    bool isFailedBy(std::span<const Event> events) const
    {
        return std::ranges::any_of(events, [this](const Event& event) {
            return (unseen && event.isMajor(Event::Kind::Seen)) || (unhurt && event.isMajor(Event::Kind::Hurt));
        });
    }
};

struct Solution {
    enum class Verdict : std::uint8_t { Won, Impossible, Unknown };

    Verdict verdict = Verdict::Unknown;
    Message reason;
    /// The run that wins, or else the one that got furthest.
    Recording recording;
    /// How far that one got, where the verdict is unknown.
    Message furthest;
};

constexpr std::array<std::string_view, 3> verdictNames{"won", "impossible", "unknown"};

/// Hears now and then how far the search has come.
using SolveProgress = std::function<void(const Message& furthest)>;

/// Can a player win? "Won" is replayed before it is said, and "impossible" is proved. It keeps under 1 GiB.
Solution solve(const std::shared_ptr<const Stage>& stage, const Challenge& challenge, const StillWanted& wanted = {},
               const SolveProgress& progress = {});

} // namespace rehearsal
