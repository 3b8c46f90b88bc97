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
        int actor = 0;
    };

    void clear() { m_unsorted.clear(); }
    /// In the order of the actors.
    void add(const Member& member) { m_unsorted.push_back(member); }
    /// Call after adding and before asking.
    void settle();

    /// How the members that it overlaps push one, harder the deeper it is in them.
    Vec2 pushOn(int actor) const { return m_pushes[actor]; }

private:
    std::size_t slotOf(Cell bucket) const;
    Cell bucketOf(Vec2 centre) const { return cellOf(centre * m_bucketsPerTile); }
    void sort();
    Vec2 measurePush(const Member& member) const;

    std::vector<Member> m_unsorted;
    std::vector<Member> m_members;
    /// Where each slot of the hash table starts in `m_members`.
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_slots;
    std::vector<Vec2> m_pushes;
    double m_bucketsPerTile = 0;
};

} // namespace rehearsal
