#pragma once

#include "core/analysis/solver/Moves.h"
#include "core/analysis/solver/Solver.h"
#include "core/sim/World.h"

#include <unordered_map>

namespace rehearsal {

/// Tries one player's moves in the real simulation. States are grouped by what has been achieved in them. Groups that
/// are further on get most of the work, and within one, states that are near an errand and unlike those seen before.
class Search {
public:
    static constexpr std::size_t mostAtOnce = 4;

    /// It takes one of so many `shares` of the solver's memory.
    Search(const std::shared_ptr<const Stage>& stage, int player, const Challenge& challenge, std::size_t shares);

    /// Tries all moves from the most promising state. Returns the effort, which is 0 once no state is left.
    std::int64_t expand(const StillWanted& wanted);
    std::optional<Recording> takeWin() { return std::exchange(m_win, std::nullopt); }
    Recording furthest() const { return recordingTo(m_furthest.node); }
    Message describeFurthest() const;

private:
    struct Node {
        int parent = -1;
        Move move;
    };

    struct Candidate {
        int node = 0;
        WorldState state;
        /// For some of those whose like has come up before, since waiting long may be all that is left.
        bool triesWaiting = false;
    };

    struct Group {
        /// How many achievements lie behind it, less a part for lost health.
        double depth = 0;
        int achievements = 0;
        std::uint64_t achievement = 0;
        int expansions = 0;
        std::multimap<double, Candidate> open;
    };

    struct Furthest {
        int achievements = -1;
        double distance = 0;
        int node = 0;
        int tick = 0;
        /// The role of the nearest errand, or -1, and how far that is in a straight line.
        int errand = -1;
        double away = 0;
    };

    Group* mostPromising();
    /// Returns whether the run may go on.
    bool play(const Move& move);
    void consider(const Node& node, const Group* from, const StillWanted& wanted);
    const Errands::Distances& distancesFor(std::uint64_t achievement, const StillWanted& wanted);
    double staleness(std::uint64_t group);
    void noteFurthest(const Group& group, const Errands::Distances& distances, double distance);
    void forgetWorst();
    Recording recordingTo(int node) const;

    World m_world;
    int m_player;
    Challenge m_challenge;
    Errands m_errands;
    std::size_t m_memory;
    std::size_t m_stateBytes = 0;

    std::deque<Node> m_nodes;
    std::map<std::uint64_t, Group> m_groups;
    std::map<std::uint64_t, Errands::Distances> m_distances;
    /// How often states like some have come up.
    std::unordered_map<std::uint64_t, int> m_visits;
    Furthest m_furthest;
    std::optional<Recording> m_win;
};

} // namespace rehearsal
