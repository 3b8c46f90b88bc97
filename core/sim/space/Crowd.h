#pragma once

#include "core/base/Geometry.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace rehearsal {

/// Keeps bodies apart. It works from where they all were before the tick, so their order does not matter.
class Crowd {
public:
    struct Member {
        Vec2 centre;
        /// 0 for an actor that takes no part.
        double radius = 0;
        /// Flyers and walkers pass each other.
        bool flies = false;
    };

    /// Makes room for so many actors, of which none has a radius above `widest`.
    void begin(int actors, const CellRect& area, double widest);
    /// Call it for each actor, on any thread.
    void set(int actor, const Member& member);
    /// `idOf` tells apart two actors that stand on the very same spot.
    void settle(const std::function<int(int)>& idOf);
    /// How the members that it overlaps push one, harder the deeper it is in them.
    Vec2 pushOn(int actor) const { return m_pushes[actor]; }

private:
    /// Space is cut into buckets so wide that only members of neighbouring ones can overlap.
    struct Entry {
        /// The row in the upper half, and the column in the lower.
        std::uint32_t bucket = 0;
        int actor = 0;
    };
    /// Whole numbers add up the same in any order.
    struct Sum {
        std::int64_t x = 0;
        std::int64_t y = 0;
    };

    void sort();
    void pushAmong(std::size_t first, std::size_t last, const std::function<int(int)>& idOf);

    Vec2 m_origin;
    double m_bucketsPerTile = 0;
    /// The buckets along each side.
    int m_side = 0;

    // By actor.
    std::vector<Member> m_members;
    std::vector<Vec2> m_pushes;
    // By actor until they are sorted, and then by bucket.
    std::vector<Entry> m_entries;
    std::vector<Member> m_neighbours;
    std::vector<Sum> m_sums;
    // For sorting.
    std::vector<Entry> m_spare;
    std::vector<std::uint32_t> m_starts;
};

} // namespace rehearsal
