#include "core/sim/space/Crowd.h"

#include "core/base/Parallel.h"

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
    m_bucketsPerTile = 0.5 / std::ranges::max(m_unsorted, {}, &Member::radius).radius;
    // With fewer slots, those of neighbouring rows could be the same, and a neighbour would push twice.
    m_starts.assign(std::bit_ceil(std::max<std::size_t>(256, 4 * m_unsorted.size())) + 1, 0);
    m_slots.resize(m_unsorted.size());
    for (std::size_t index = 0; index < m_unsorted.size(); ++index)
        ++m_starts[m_slots[index] = static_cast<std::uint32_t>(slotOf(bucketOf(m_unsorted[index].centre)))];
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_members.resize(m_unsorted.size());
    for (std::size_t index = 0; index < m_unsorted.size(); ++index)
        m_members[--m_starts[m_slots[index]]] = m_unsorted[index];
}

void Crowd::settle()
{
    if (m_unsorted.empty())
        return;
    sort();
    m_pushes.resize(m_unsorted.back().actor + 1);
    // In the order of their places, so that each finds its neighbours in the cache.
    inParallel(m_members.size(), 512, [this](std::size_t first, std::size_t last) {
        for (const Member& member : std::span(m_members).subspan(first, last - first))
            m_pushes[member.actor] = measurePush(member);
    });
}

Vec2 Crowd::measurePush(const Member& member) const
{
    const Vec2 centre = member.centre;
    const double radius = member.radius;
    const int id = member.id;
    constexpr double coreShare = 0.6;
    // Whole numbers add up the same in any order.
    constexpr double grain = 1 << 24;
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto meet = [&](const Member& other) {
        const Vec2 apart = centre - other.centre;
        const double reach = radius + other.radius;
        const double distance = length(apart);
        const Vec2 away =
            distance > 0 ? apart / distance : direction(137.0 * id + 137.0 * other.id) * (id < other.id ? 1 : -1);
        // Bodies are soft enough to pass in a corridor, around a hard core that a throng cannot squeeze.
        const double intoCore = std::max(0.0, coreShare * reach - distance);
        const Vec2 push = away * (((reach - distance) / 2 + intoCore * 2) * grain);
        x += static_cast<std::int64_t>(push.x);
        y += static_cast<std::int64_t>(push.y);
    };

    // Those that overlap are gathered without a branch, which would be mispredicted for every other one.
    std::array<std::uint32_t, 32> near{};
    std::size_t count = 0;
    const auto meetNear = [&] {
        for (const std::uint32_t index : std::span(near).first(std::exchange(count, 0)))
            meet(m_members[index]);
    };
    const auto gather = [&](std::uint32_t first, std::size_t past) {
        for (std::uint32_t index = first; index < past; ++index) {
            const Member& other = m_members[index];
            const Vec2 apart = centre - other.centre;
            near[count] = index;
            count += static_cast<int>(dot(apart, apart) < (radius + other.radius) * (radius + other.radius))
                     & static_cast<int>(other.id != id);
            if (count == near.size())
                meetNear();
        }
    };
    const Cell own = bucketOf(centre);
    for (int row = own.y - 1; row <= own.y + 1; ++row) {
        const std::size_t first = slotOf({own.x - 1, row});
        const std::size_t past = slotOf({own.x + 1, row}) + 1;
        gather(m_starts[first], past < first ? m_members.size() : m_starts[past]);
        if (past < first)
            gather(0, m_starts[past]);
    }
    meetNear();
    return Vec2{static_cast<double>(x), static_cast<double>(y)} / grain;
}

} // namespace rehearsal
