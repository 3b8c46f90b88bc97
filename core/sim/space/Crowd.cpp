#include "core/sim/space/Crowd.h"

#include "core/base/Parallel.h"

#include <numeric>

namespace rehearsal {
namespace {

constexpr int rowShift = 16;
constexpr std::uint32_t nextRow = 1U << rowShift;
/// Walkers, flyers and those that take no part each have rows of their own, which must fit in half a bucket's number.
constexpr int mostBucketsASide = 16'000;
/// How many of the units of a `Sum` make a tile.
constexpr double perTile = 1 << 24;
constexpr std::size_t membersPerTask = 2048;

} // namespace

void Crowd::begin(int actors, const CellRect& area, double widest)
{
    // No more buckets a side than actors, so that sorting a few on a large level is quick too.
    const double extent = std::max({area.width, area.height, 1});
    m_bucketsPerTile = std::min(0.5 / widest, std::clamp(actors, 1, mostBucketsASide) / extent);
    m_side = static_cast<int>(extent * m_bucketsPerTile) + 1;
    m_origin = area.origin().corner();
    m_members.resize(actors);
    m_pushes.resize(actors);
    m_entries.resize(actors);
}

void Crowd::set(int actor, const Member& member)
{
    const Vec2 place = (member.centre - m_origin) * m_bucketsPerTile;
    const auto along = [this](double value) {
        return static_cast<std::uint32_t>(std::clamp(value, 0.0, m_side - 1.0));
    };
    const std::uint32_t row = member.radius > 0 ? along(place.y) + (member.flies ? m_side + 1 : 0) : 2 * (m_side + 1);
    m_members[actor] = member;
    m_entries[actor] = {row << rowShift | along(place.x), actor};
}

/// By column and then by row, each a counting sort. It drops those that take no part.
void Crowd::sort()
{
    m_spare.resize(m_entries.size());
    for (const int shift : {0, rowShift}) {
        const auto digitOf = [shift](const Entry& entry) { return entry.bucket >> shift & (nextRow - 1); };
        m_starts.assign(std::size_t{2} * (m_side + 2), 0);
        for (const Entry& entry : m_entries)
            ++m_starts[digitOf(entry) + 1];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const Entry& entry : m_entries)
            m_spare[m_starts[digitOf(entry)]++] = entry;
        std::swap(m_entries, m_spare);
    }
    m_entries.resize(m_starts[2 * m_side + 1]);
}

void Crowd::settle(const std::function<int(int)>& idOf)
{
    sort();
    const std::size_t count = m_entries.size();
    // It ends every scan.
    m_entries.push_back({UINT32_MAX});
    m_neighbours.resize(count);
    m_sums.resize(count);
    inParallel(count, membersPerTask, [this](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last; ++index)
            m_neighbours[index] = m_members[m_entries[index].actor];
    });
    if (count > 0)
        inParallel(count, membersPerTask, [&](std::size_t first, std::size_t last) { pushAmong(first, last, idOf); });
}

/// Each pair is found once, from the one that is sorted first. That one may lie before `first`.
void Crowd::pushAmong(std::size_t first, std::size_t last, const std::function<int(int)>& idOf)
{
    const Entry* const entries = m_entries.data();
    const Member* const members = m_neighbours.data();
    std::ranges::fill(std::span(m_sums).subspan(first, last - first), Sum());

    const auto meet = [&](std::size_t one, std::size_t other) {
        constexpr double coreShare = 0.6;
        const Vec2 apart = members[one].centre - members[other].centre;
        const double reach = members[one].radius + members[other].radius;
        const double distance = length(apart);
        Vec2 away = apart / distance;
        if (distance == 0) {
            const int id = idOf(entries[one].actor);
            const int otherId = idOf(entries[other].actor);
            away = direction(137.0 * id + 137.0 * otherId) * (id < otherId ? 1 : -1);
        }
        // Bodies are soft enough to pass in a corridor, around a hard core that a throng cannot squeeze.
        const double intoCore = std::max(0.0, coreShare * reach - distance);
        const Vec2 push = away * (((reach - distance) / 2 + intoCore * 2) * perTile);
        for (const auto& [index, sign] : {std::pair(one, 1), std::pair(other, -1)}) {
            if (index >= first && index < last) {
                m_sums[index].x += static_cast<std::int64_t>(push.x) * sign;
                m_sums[index].y += static_cast<std::int64_t>(push.y) * sign;
            }
        }
    };

    // Those that overlap are gathered without a branch, which would be mispredicted for every other one.
    std::array<std::array<std::uint32_t, 2>, 128> pairs{};
    std::size_t found = 0;
    const auto meetFound = [&](std::size_t count) {
        for (const auto& [one, other] : std::span(pairs).first(count))
            meet(one, other);
    };
    const auto gather = [&](std::uint32_t one, std::uint32_t other, std::uint32_t lastBucket) {
        for (; entries[other].bucket <= lastBucket; ++other) {
            const Vec2 apart = members[one].centre - members[other].centre;
            const double reach = members[one].radius + members[other].radius;
            pairs[found] = {one, other};
            found += static_cast<int>(isShorter(apart, reach));
            if (found == pairs.size())
                meetFound(std::exchange(found, 0));
        }
    };

    const std::uint32_t rowAbove = entries[first].bucket - std::min(entries[first].bucket, nextRow + 1);
    auto one = static_cast<std::uint32_t>(std::ranges::lower_bound(m_entries, rowAbove, {}, &Entry::bucket)
                                          - m_entries.begin());
    for (std::uint32_t below = one; one < last; ++one) {
        const std::uint32_t bucket = entries[one].bucket;
        gather(one, one + 1, bucket + 1);
        for (int quick = 0; quick < 3; ++quick)
            below += static_cast<int>(entries[below].bucket < bucket + nextRow - 1);
        while (entries[below].bucket < bucket + nextRow - 1)
            ++below;
        gather(one, below, bucket + nextRow + 1);
    }
    meetFound(found);

    for (std::size_t index = first; index < last; ++index)
        m_pushes[entries[index].actor] =
            Vec2{static_cast<double>(m_sums[index].x), static_cast<double>(m_sums[index].y)} / perTile;
}

} // namespace rehearsal
