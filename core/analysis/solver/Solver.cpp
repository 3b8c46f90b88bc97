#include "core/analysis/solver/Solver.h"

#include "core/analysis/Reach.h"
#include "core/analysis/solver/Search.h"
#include "core/sim/brain/Sentences.h"
#include "core/sim/play/Timeline.h"

namespace rehearsal {
namespace {

/// Sensing comes before any move, so nothing that the player does changes the first tick's.
std::optional<Message> seenAtOnce(const std::shared_ptr<const Stage>& stage, std::uint64_t seed)
{
    World world(stage, seed);
    world.step();
    const auto seen = std::ranges::find(world.scene().events, Event::Kind::Seen, &Event::kind);
    if (seen == world.scene().events.end())
        return std::nullopt;
    return say("Solver", "%1 sees the player at the very start").arg(stage->nameOf(stage->roles[seen->role]));
}

bool wins(const std::shared_ptr<const Stage>& stage, const Recording& recording, const Challenge& challenge)
{
    World world(stage, recording.seed);
    while (world.tick() < recording.ticks) {
        giveInputs(world, recording);
        world.step();
        if (challenge.isFailedBy(world.scene().events))
            return false;
    }
    return world.snapshot().outcome == Outcome::Won;
}

} // namespace

Solution solve(const std::shared_ptr<const Stage>& stage, const Challenge& challenge, const StillWanted& wanted,
               const SolveProgress& progress)
{
    using enum Solution::Verdict;
    constexpr int roundsBetweenReports = 2000;
    if (const Reach reach(*stage); !reach.canWin())
        return {Impossible, reach.whyNoWin()};
    if (const std::optional<Message> seen = challenge.unseen ? seenAtOnce(stage, challenge.seed) : std::nullopt)
        return {Impossible, *seen};

    const std::vector<int> players = World(stage, challenge.seed).scene().players;
    std::deque<Search> searches;
    // Each player is tried alone, while the others stand or think for themselves.
    for (const int player : players) {
        if (player < std::ssize(stage->roles) && searches.size() < Search::mostAtOnce)
            searches.emplace_back(stage, player, challenge, std::min(players.size(), Search::mostAtOnce));
    }
    if (searches.empty())
        return {Unknown, say("Solver", "the level has no player to steer")};

    std::int64_t effort = 0;
    bool goesOn = true;
    for (int round = 1; goesOn && effort < challenge.effort && (!wanted || wanted()); ++round) {
        goesOn = false;
        for (Search& search : searches) {
            const std::int64_t spent = search.expand(wanted);
            effort += spent;
            goesOn = goesOn || spent > 0;
            if (std::optional<Recording> found = search.takeWin(); found && wins(stage, *found, challenge)) {
                found->fingerprint = stage->fingerprint();
                return {Won, say("Solver", "won in %1 s").arg(roughly(1.0 * found->ticks / ticksPerSecond)),
                        std::move(*found)};
            }
        }
        if (progress && round % roundsBetweenReports == 0)
            progress(searches[0].describeFurthest());
    }
    Message reason = goesOn ? say("Solver", "time ran out; %1")
                            : say("Solver", "the moves that were tried do not win, which proves nothing; %1");
    const Message furthest = searches[0].describeFurthest();
    return {Unknown, std::move(reason).arg(furthest), searches[0].furthest(), furthest};
}

} // namespace rehearsal
