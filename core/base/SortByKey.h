#pragma once

#include "core/base/Geometry.h"

#include <functional>
#include <numeric>

namespace rehearsal {

/// Sorts by `less`, with which `key` must never fall. Where the keys are spread about evenly, dealing the items into
/// as many piles leaves little to sort, which is several times faster.
template <typename T, typename Key, typename Less>
void sortByKey(std::vector<T>& items, const Key& key, const Less& less)
{
    if (std::ranges::is_sorted(items, less))
        return;
    const auto [lowest, highest] = std::ranges::minmax_element(items, {}, key);
    const double least = std::invoke(key, *lowest);
    const double range = std::invoke(key, *highest) - least;
    const double perKey = range > 1e-6 ? static_cast<double>(items.size() - 1) / range : 0;
    const auto pileOf = [&](const T& item) {
        return std::min<std::size_t>(floorToCell((std::invoke(key, item) - least) * perKey), items.size() - 1);
    };
    std::vector<int> ends(items.size() + 1);
    for (const T& item : items)
        ++ends[pileOf(item) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<T> dealt(items.size());
    for (const T& item : items)
        dealt[ends[pileOf(item)]++] = item;
    for (int first = 0; const int end : ends) {
        if (end - first > 1 && !std::is_sorted(dealt.begin() + first, dealt.begin() + end, less))
            std::sort(dealt.begin() + first, dealt.begin() + end, less);
        first = end;
    }
    items = std::move(dealt);
}

} // namespace rehearsal
