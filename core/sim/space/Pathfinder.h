#pragma once

#include "core/sim/space/NavGrid.h"

namespace rehearsal {

/// Finds shortest ways in eight directions, without cutting corners, by jump point search.
/// One pathfinder serves one thread.
///
/// A way depends only on the arguments, whatever landmarks guide the search: of equal ranks the cheaper node comes
/// first, so each has heard from all its best parents by its turn, and it keeps the one with the lowest index.
class Pathfinder {
public:
    /// Both ends must be open. Ways longer than `longest` nodes are not looked at. Returns whether it arrives.
    bool search(const NavGrid& grid, Cell from, Cell to, double longest);
    /// The corners of the last search's way from start to end. If it did not arrive, it ends as near as it came.
    const std::vector<Cell>& corners() const { return m_corners; }
    /// The length of that way, in nodes.
    double length() const;

private:
    struct Visit {
        Cell node;
        std::uint64_t cost = 0;
        std::uint32_t parent = 0;
    };

    struct Open {
        std::uint64_t rank = 0;
        std::uint64_t cost = 0;
        std::uint32_t visit = 0;

        auto operator<=>(const Open&) const = default;
    };

    struct Slot {
        std::uint32_t search = 0;
        std::uint32_t visit = 0;
    };

    void expand(std::uint32_t index);
    void jumpStraight(Cell from, Cell step);
    void jumpDiagonally(std::uint32_t parent, Cell step);
    bool isDetour(Cell from, Cell step) const;
    int scan(Cell from, Cell step) const;
    void reach(Cell node, std::uint32_t parent);
    Slot& slotOf(Cell node);

    const NavGrid* m_grid = nullptr;
    Cell m_goal;
    Landmarks::Guide m_guide;
    std::uint64_t m_longest = 0;

    // Kept between searches so that a tick does not allocate.
    std::vector<Visit> m_visits;
    std::vector<Open> m_open;
    /// What the jumps from one node lead to. They are looked up together, so that the waits for memory overlap.
    std::vector<Cell> m_found;
    /// A hash table of the visits.
    std::vector<Slot> m_slots = std::vector<Slot>(4096);
    std::uint32_t m_search = 0;
    std::vector<Cell> m_corners;
};

} // namespace rehearsal
