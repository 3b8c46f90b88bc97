#include "core/sim/space/Crowd.h"

#include <bit>
#include <numeric>

namespace rehearsal {

std::size_t Crowd::slotOf(Cell bucket) const
{
    // Neighbours in a row stay neighbours in memory.
    return (static_cast<std::size_t>(bucket.y) * 7919 + static_cast<std::size_t>(bucket.x)) & (m_starts.size() - 2);
}

void Crowd::sort()
{
    m_largestRadius = 0;
    for (const Member& member : m_unsorted)
        m_largestRadius = std::max(m_largestRadius, member.radius);
    // With fewer slots, those of neighbouring rows could be the same, and a neighbour would push twice.
    m_starts.assign(std::bit_ceil(std::max<std::size_t>(256, 4 * m_unsorted.size())) + 1, 0);
    for (Member& member : m_unsorted) {
        member.slot = static_cast<std::uint32_t>(slotOf(cellOf(member.centre / (2 * m_largestRadius))));
        ++m_starts[member.slot];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_members.resize(m_unsorted.size());
    for (const Member& member : m_unsorted)
        m_members[--m_starts[member.slot]] = member;
}

Vec2 Crowd::pushOn(Vec2 centre, double radius, int id) const
{
    constexpr double coreShare = 0.6;
    // Whole numbers add up the same in any order.
    constexpr double grain = 1 << 24;
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto meet = [&](const Member& other) {
        const Vec2 apart = centre - other.centre;
        const double reach = radius + other.radius;
        if (other.id == id || dot(apart, apart) >= reach * reach)
            return;
        const double distance = length(apart);
        const Vec2 away =
            distance > 0 ? apart / distance : direction(137.0 * id + 137.0 * other.id) * (id < other.id ? 1 : -1);
        // Bodies are soft enough to pass in a corridor, around a hard core that a throng cannot squeeze.
        const double intoCore = std::max(0.0, coreShare * reach - distance);
        const Vec2 push = away * (((reach - distance) / 2 + intoCore * 2) * grain);
        x += static_cast<std::int64_t>(push.x);
        y += static_cast<std::int64_t>(push.y);
    };

    const Cell own = cellOf(centre / (2 * m_largestRadius));
    for (int row = own.y - 1; row <= own.y + 1; ++row) {
        const std::size_t first = slotOf({own.x - 1, row});
        const std::size_t past = slotOf({own.x + 1, row}) + 1;
        const bool wraps = past < first;
        std::for_each(m_members.begin() + m_starts[first], wraps ? m_members.end() : m_members.begin() + m_starts[past],
                      meet);
        if (wraps)
            std::for_each_n(m_members.begin(), m_starts[past], meet);
    }
    return Vec2{static_cast<double>(x), static_cast<double>(y)} / grain;
}

} // namespace rehearsal
