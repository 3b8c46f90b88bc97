#pragma once

#include "core/sim/space/Solids.h"

namespace rehearsal {

/// The first corners of a way to somewhere. A longer way is planned again from the last of them.
struct Path {
    std::array<Vec2, 8> corners{};
    std::uint8_t count = 0;
    /// Whether the whole way leads to the goal, and not just as near as the walls allow.
    bool arrives = false;
};

/// Finds ways that a body fits through. A path depends only on the arguments, never on earlier searches.
/// One pathfinder serves one thread.
class Pathfinder {
public:
    /// Searches only the squares in `window`.
    Path find(const Solids& solids, Vec2 half, Vec2 from, Vec2 to, const CellRect& window);

private:
    class Search;

    struct Visit {
        std::uint32_t search = 0;
        std::uint32_t cost = 0;
        /// The step that led here.
        std::uint8_t step = 0;
    };

    struct Open {
        std::uint64_t rank = 0;
        Cell node;
    };

    // Kept between searches so that a tick does not allocate.
    std::vector<Visit> m_visits;
    std::vector<Open> m_open;
    std::vector<Vec2> m_trail;
    std::uint32_t m_search = 0;
};

} // namespace rehearsal
