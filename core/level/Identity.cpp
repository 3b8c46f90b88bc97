#include "core/level/Identity.h"

#include "core/level/References.h"

namespace rehearsal {
namespace {

/// Returns the first stored id that was repeated, or 0. `reserved` is asked only if an id must be made up.
template <typename Item, typename Reserved>
int assign(const std::vector<Item*>& items, const Reserved& reserved)
{
    using Id = decltype(Item::id);
    std::vector<Item*> sorted = items;
    if (!std::ranges::is_sorted(sorted, {}, &Item::storedId))
        std::ranges::stable_sort(sorted, {}, &Item::storedId);

    int repeated = 0;
    std::vector<Id> taken;
    for (Item* item : sorted) {
        const Id stored = static_cast<Id>(item->storedId);
        if (!taken.empty() && taken.back() == stored) {
            repeated = repeated == 0 ? item->storedId : repeated;
        } else if (item->storedId > 0) {
            item->id = stored;
            taken.push_back(stored);
        }
    }
    if (taken.size() == items.size())
        return 0;

    const std::set<Id> linked = reserved();
    int next = 0;
    for (Item* item : items) {
        while (item->id == Id::None) {
            const Id candidate = static_cast<Id>(++next);
            if (!std::ranges::binary_search(taken, candidate) && !linked.contains(candidate))
                item->id = candidate;
        }
    }
    return repeated;
}

} // namespace

std::vector<Message> assignIds(Map& map)
{
    std::vector<Layer*> layers;
    std::vector<Object*> objects;
    forEachLayer(map.layers, [&](Layer& layer) {
        layers.push_back(&layer);
        if (layer.kind == LayerKind::Objects) {
            for (Cow<Object>& object : layer.objects.edit())
                objects.push_back(&object.edit());
        }
    });

    std::vector<Message> warnings;
    if (const int id = assign(layers, [] { return std::set<LayerId>(); }))
        warnings.push_back(say("Level", "several layers have the id %1").arg(id));
    if (const int id = assign(objects, [&] { return linkedObjects(map); }))
        warnings.push_back(say("Level", "several objects have the id %1; links go to the first").arg(id));
    return warnings;
}

void storeLinkedIds(Map& map)
{
    std::optional<std::set<ObjectId>> linked;
    bool stored = false;
    int highest = 0;
    forEachLayer(map.layers, [&](Layer& layer) {
        for (std::size_t index = 0; index < layer.objects->size(); ++index) {
            const ObjectId id = (*layer.objects)[index]->id;
            highest = std::max(highest, number(id));
            if ((*layer.objects)[index]->storedId == number(id))
                continue;
            if (!linked)
                linked = linkedObjects(map);
            if (linked->contains(id)) {
                layer.objects.edit()[index].edit().storedId = number(id);
                stored = true;
            }
        }
    });
    // Tiled numbers objects without an id from here, and must not hand out the one just stored.
    if (stored && highest < INT32_MAX)
        map.nextObjectId = std::max(map.nextObjectId, highest + 1);
}

} // namespace rehearsal
