#pragma once

#include "core/base/Geometry.h"

namespace rehearsal {

/// Keeps bodies apart. It works from where they all were before the tick, so their order does not matter.
class Crowd {
public:
    struct Member {
        Vec2 centre;
        double radius = 0;
        /// Tells apart two that stand on the very same spot.
        int id = 0;
        std::uint32_t slot = 0;
    };

    void clear() { m_unsorted.clear(); }
    void add(Vec2 centre, double radius, int id) { m_unsorted.push_back({centre, radius, id}); }
    /// Call after adding and before asking.
    void sort();

    /// How the members that it overlaps push one, harder the deeper it is in them.
    Vec2 pushOn(Vec2 centre, double radius, int id) const;

private:
    std::size_t slotOf(Cell bucket) const;

    std::vector<Member> m_unsorted;
    std::vector<Member> m_members;
    /// Where each slot of the hash table starts in `m_members`.
    std::vector<std::uint32_t> m_starts;
    double m_largestRadius = 0;
};

} // namespace rehearsal
