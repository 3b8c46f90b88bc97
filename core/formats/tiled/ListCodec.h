#pragma once

#include "core/formats/syntax/NodeWriter.h"
#include "core/level/Layer.h"

#include <map>

namespace rehearsal {

/// Pairs each item of `now` with the first item of `old` that has its key and is still free.
template <typename T, typename Key>
std::vector<ListItem> matchItems(const std::vector<T>& old, const std::vector<T>& now, const Key& key)
{
    std::vector<ListItem> items(now.size());
    const auto pair = [&](std::size_t index, std::size_t origin) {
        items[index] = {static_cast<int>(origin), old[origin] != now[index]};
    };
    std::size_t aligned = 0;
    for (; aligned < std::min(old.size(), now.size()) && key(old[aligned]) == key(now[aligned]); ++aligned)
        pair(aligned, aligned);

    std::multimap<std::decay_t<decltype(key(now[0]))>, std::size_t> free;
    for (std::size_t origin = aligned; origin < old.size() && aligned < now.size(); ++origin)
        free.emplace_hint(free.end(), key(old[origin]), origin);
    for (std::size_t index = aligned; index < now.size(); ++index) {
        if (const auto found = free.lower_bound(key(now[index]));
            found != free.end() && found->first == key(now[index])) {
            pair(index, found->second);
            free.erase(found);
        }
    }
    return items;
}

/// Matches items that have no identity by their position.
constexpr auto byPosition = [](const auto& /*item*/) { return 0; };

/// How many small items are worth a task of their own.
constexpr std::size_t itemsPerTask = 2048;

/// An item as it was read in another list than the one that it is in now.
template <typename T>
struct Stray {
    const T* old = nullptr;
    std::string_view text;
};

/// Writes a list with `write(out, oldItem, item)`, leaving the text of unchanged items alone.
template <typename T, typename Key, typename Write>
void writeList(NodeWriter& out, const ListName& name, const std::vector<T>* old, const std::vector<T>& now,
               const Key& key, const Write& write, std::size_t grain = itemsPerTask,
               const std::function<Stray<std::type_identity_t<T>>(const std::type_identity_t<T>&)>& findStray = {})
{
    if (old && (old == &now || *old == now)) {
        out.keepList(name);
        return;
    }
    std::vector<ListItem> items = old ? matchItems(*old, now, key) : std::vector<ListItem>(now.size());
    for (int lastOrigin = -1; ListItem& item : items) {
        // An item cannot move from one of XML's wrappers to another, so in those one that moves is written anew.
        if (!name.xmlWrapper.empty() && item.origin < lastOrigin)
            item = {};
        lastOrigin = std::max(lastOrigin, item.origin);
    }
    std::vector<const T*> before(items.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].origin >= 0) {
            before[index] = &(*old)[items[index].origin];
        } else if (findStray) {
            const Stray<T> stray = findStray(now[index]);
            before[index] = stray.old;
            items[index].source = stray.text;
        }
        // Items that come in kinds have an element for each.
        if constexpr (std::is_same_v<T, Layer>)
            items[index].tag = name.xmlTags[static_cast<int>(now[index].kind)];
        else
            items[index].tag = name.xmlTags[0];
    }
    out.setList(name, items, grain,
                [&](NodeWriter& item, std::size_t index) { write(item, before[index], now[index]); });
}

} // namespace rehearsal
