#include "core/level/Level.h"

#include "core/base/Limits.h"

namespace rehearsal {
namespace {

template <typename L>
L* findIn(std::span<L> layers, LayerId id)
{
    // From the top, where object layers usually are.
    L* found = nullptr;
    for (auto layer = layers.rbegin(); layer != layers.rend() && !found; ++layer)
        found = layer->id == id ? &*layer : findIn<L>(layer->children, id);
    return found;
}

template <typename Places>
auto* placeIn(Places& places, ObjectId id)
{
    // Ids seldom have gaps, so the first guess is nearly always right.
    const auto guess = places.empty() ? 0 : static_cast<std::size_t>(std::int64_t{number(id)} - number(places[0].id));
    if (guess < places.size() && places[guess].id == id)
        return &places[guess];
    const auto found = std::ranges::lower_bound(places, id, {}, &ObjectPlace::id);
    return found != places.end() && found->id == id ? &*found : nullptr;
}

bool mayHoldObjects(const Layer& layer)
{
    return !layer.objects->empty() || !layer.children.empty();
}

/// Fills in what `resolved` does not have yet from an object that is weaker than those before it.
void inherit(ResolvedObject& resolved, const Object& from)
{
    if (resolved.name.empty())
        resolved.name = from.name;
    if (resolved.className.empty())
        resolved.className = from.ownClass();
    const bool sized = resolved.size.x > 0 && resolved.size.y > 0;
    if (!sized)
        resolved.size = {from.width, from.height};
    if (resolved.shape() == Shape::Rectangle)
        resolved.outline = &from;
}

} // namespace

const TilesetEntry* ownerOf(Gid gid, std::span<const TilesetEntry> tilesets)
{
    const TilesetEntry* owner = nullptr;
    for (const TilesetEntry& entry : tilesets) {
        if (entry.firstGid <= withoutFlags(gid) && (!owner || entry.firstGid >= owner->firstGid))
            owner = &entry;
    }
    return owner;
}

Level::Level(Map map, std::string folder, Assets assets)
    : m_map(std::move(map))
    , m_folder(std::move(folder))
    , m_assets(std::move(assets))
{
    findPlaces();
}

void Level::findPlaces()
{
    m_places = {};
    std::vector<ObjectPlace>& places = m_places.edit();
    forEachLayer(m_map.layers, [&](const Layer& layer) {
        for (int index = 0; const Cow<Object>& object : *layer.objects)
            places.push_back({object->id, layer.id, index++});
    });
    if (!std::ranges::is_sorted(places, {}, &ObjectPlace::id))
        std::ranges::sort(places, {}, &ObjectPlace::id);
}

const Layer* Level::findLayer(LayerId id) const
{
    return findIn<const Layer>(m_map.layers, id);
}

Layer& Level::editLayer(LayerId id)
{
    return *findIn<Layer>(m_map.layers, id);
}

const ObjectPlace* Level::placeOf(ObjectId id) const
{
    return placeIn(*m_places, id);
}

const Object* Level::findObject(ObjectId id) const
{
    const ObjectPlace* place = placeOf(id);
    return place ? &*(*findLayer(place->layer)->objects)[place->index] : nullptr;
}

std::int64_t Level::nextObjectId() const
{
    const std::int64_t highest = m_places->empty() ? 0 : number(m_places->back().id);
    return std::max<std::int64_t>(m_map.nextObjectId, highest + 1);
}

std::int64_t Level::nextLayerId() const
{
    std::int64_t next = std::max(m_map.nextLayerId, 1);
    forEachLayer(m_map.layers, [&](const Layer& layer) { next = std::max(next, std::int64_t{number(layer.id)} + 1); });
    return next;
}

const TilesetEntry* Level::findTileset(TilesetId id) const
{
    const auto found = std::ranges::find(m_map.tilesets, id, &TilesetEntry::id);
    return found == m_map.tilesets.end() ? nullptr : &*found;
}

const Tileset* Level::tilesetOf(const TilesetEntry& entry) const
{
    if (entry.source.empty())
        return &*entry.embedded;
    const auto found = m_assets->tilesets.find(entry.source.target());
    return found == m_assets->tilesets.end() ? nullptr : &*found->second;
}

const Prefab* Level::findPrefab(const FileRef& file) const
{
    const auto found = m_assets->prefabs.find(file.target());
    return found == m_assets->prefabs.end() ? nullptr : &*found->second;
}

TileRef Level::tile(Gid gid, std::span<const TilesetEntry> tilesets) const
{
    if (withoutFlags(gid) == 0)
        return {};
    const TilesetEntry* owner = ownerOf(gid, tilesets);
    return {owner ? tilesetOf(*owner) : nullptr, static_cast<int>(withoutFlags(gid) - (owner ? owner->firstGid : 0)),
            gid & gidFlags};
}

ResolvedObject Level::resolve(const Object& object) const
{
    ResolvedObject resolved{.object = &object, .outline = &object};
    std::optional<double> rotation;
    std::optional<double> opacity;
    std::optional<bool> visible;
    std::size_t sources = 0;

    // A prefab may itself be an instance. The loader refuses a longer chain than there is room for.
    std::span<const TilesetEntry> tilesets = m_map.tilesets;
    for (const Object* from = &object; from && sources <= limits::prefabChain;) {
        inherit(resolved, *from);
        rotation = rotation ? rotation : from->rotation;
        opacity = opacity ? opacity : from->opacity;
        visible = visible ? visible : from->visible;
        resolved.tile = resolved.tile ? resolved.tile : tile(from->gid, tilesets);
        resolved.sources[sources++] = &from->properties;

        const Prefab* prefab = from->prefab.empty() ? nullptr : findPrefab(from->prefab);
        resolved.prefabMissing = !from->prefab.empty() && !prefab;
        from = prefab ? &prefab->object : nullptr;
        if (prefab)
            tilesets = prefab->tilesets;
    }
    resolved.rotation = rotation.value_or(0);
    resolved.opacity = opacity.value_or(1);
    resolved.visible = visible.value_or(true);

    if (resolved.tile) {
        const Tileset* tileset = resolved.tile.tileset;
        const Vec2 natural =
            tileset ? tileset->sizeOf(resolved.tile.id) : Cell{m_map.tileWidth, m_map.tileHeight}.corner();
        resolved.size = {resolved.size.x != 0 ? resolved.size.x : natural.x,
                         resolved.size.y != 0 ? resolved.size.y : natural.y};
    }
    if (const Tile* entry = resolved.tile.entry()) {
        resolved.className = resolved.className.empty() ? entry->ownClass() : resolved.className;
        resolved.sources[sources++] = &entry->properties;
    }
    if (const PropertyType* type = m_assets->types.findClass(resolved.className, "object"))
        resolved.sources[sources] = &type->members;
    return resolved;
}

CellRect Level::extentOf(const Layer& layer) const
{
    constexpr int far = limits::cellCoordinate;
    return m_map.isInfinite() ? CellRect{-far, -far, 2 * far, 2 * far}
                              : CellRect{0, 0, layer.width, layer.height}.moved(layer.firstCell());
}

CellRect Level::cellBounds() const
{
    if (!m_map.isInfinite())
        return {0, 0, m_map.width, m_map.height};
    CellRect bounds;
    forEachLayer(m_map.layers, [&](const Layer& layer) {
        bounds = bounds.united(layer.cells.bounds().alignedTo({16, 16}).moved(layer.firstCell()));
    });
    return bounds.empty() ? CellRect{0, 0, 1, 1} : bounds;
}

Cow<Object>& Level::editObject(ObjectId id)
{
    const ObjectPlace& place = *placeOf(id);
    return editLayer(place.layer).objects.edit()[place.index];
}

void Level::renumber(const Layer& layer, int firstIndex)
{
    std::vector<ObjectPlace>& places = m_places.edit();
    // Objects mostly stand in the order of their ids, so the next place is tried before a search.
    ObjectPlace* place = nullptr;
    for (int index = firstIndex; index < std::ssize(*layer.objects); ++index) {
        const ObjectId id = (*layer.objects)[index]->id;
        place = place && place != &places.back() && place[1].id == id ? place + 1 : placeIn(places, id);
        place->index = index;
    }
}

void Level::insertObjects(std::vector<PlacedObject> objects)
{
    std::vector<ObjectPlace>& places = m_places.edit();
    const auto known = std::ssize(places);
    for (const PlacedObject& placed : objects)
        places.push_back({placed.object->id, placed.layer, placed.index});
    std::ranges::sort(places.begin() + known, places.end(), {}, &ObjectPlace::id);
    if (known > 0 && !objects.empty() && places[known - 1].id > places[known].id)
        std::ranges::inplace_merge(places, places.begin() + known, {}, &ObjectPlace::id);

    for (auto first = objects.begin(); first != objects.end();) {
        const auto last = std::find_if(first, objects.end(), [&](const auto& p) { return p.layer != first->layer; });
        Layer& layer = editLayer(first->layer);
        ObjectList& list = layer.objects.edit();
        // Fills from the back, so that each old object moves once.
        auto old = std::ssize(list);
        list.resize(list.size() + (last - first));
        auto next = last;
        for (auto index = std::ssize(list) - 1; next != first; --index)
            list[index] = std::move((next - 1)->index == index ? (--next)->object : list[--old]);
        renumber(layer, first->index);
        first = last;
    }
}

std::vector<PlacedObject> Level::removeObjects(std::span<const ObjectId> ids)
{
    std::vector<PlacedObject> removed;
    std::vector<ObjectPlace>& places = m_places.edit();
    for (const ObjectId id : ids) {
        ObjectPlace& place = *placeIn(places, id);
        removed.push_back({place.layer, place.index, editObject(id)});
        place.layer = LayerId::None;
    }
    std::erase_if(places, [](const ObjectPlace& place) { return place.layer == LayerId::None; });
    std::ranges::sort(removed, {}, [](const PlacedObject& placed) { return std::pair(placed.layer, placed.index); });

    for (auto next = removed.begin(); next != removed.end();) {
        const int firstIndex = next->index;
        Layer& layer = editLayer(next->layer);
        ObjectList& list = layer.objects.edit();
        int kept = firstIndex;
        for (int index = firstIndex; index < std::ssize(list); ++index) {
            if (next != removed.end() && next->layer == layer.id && next->index == index)
                ++next;
            else
                list[kept++] = std::move(list[index]);
        }
        list.resize(kept);
        renumber(layer, firstIndex);
    }
    return removed;
}

LayerPlace Level::placeOf(LayerId id) const
{
    LayerPlace place;
    const auto search = [&](LayerId parent, const std::vector<Layer>& layers) {
        if (const auto found = std::ranges::find(layers, id, &Layer::id); found != layers.end())
            place = {parent, static_cast<int>(found - layers.begin())};
    };
    search(LayerId::None, m_map.layers);
    forEachLayer(m_map.layers, [&](const Layer& group) { search(group.id, group.children); });
    return place;
}

const std::vector<Layer>& Level::childrenOf(LayerId group) const
{
    return group == LayerId::None ? m_map.layers : findLayer(group)->children;
}

std::vector<Layer>& Level::editChildren(LayerId group)
{
    return group == LayerId::None ? m_map.layers : editLayer(group).children;
}

void Level::insertLayer(const LayerPlace& place, Layer layer)
{
    std::vector<Layer>& siblings = editChildren(place.parent);
    if (mayHoldObjects(*siblings.insert(siblings.begin() + place.index, std::move(layer))))
        findPlaces();
}

Layer Level::removeLayer(const LayerPlace& place)
{
    std::vector<Layer>& siblings = editChildren(place.parent);
    Layer layer = std::move(siblings[place.index]);
    siblings.erase(siblings.begin() + place.index);
    if (mayHoldObjects(layer))
        findPlaces();
    return layer;
}

} // namespace rehearsal
