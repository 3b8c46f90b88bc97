#include "core/level/ObjectIndex.h"

#include "core/level/ObjectGeometry.h"

namespace rehearsal {

ObjectIndex::ObjectIndex(const Level& level)
{
    forEachLayer(level.map().layers, [&](const Layer& layer) { rebuild(level, layer); });
}

ObjectIndex::Entry ObjectIndex::entryOf(const Level& level, const Grid& grid, const Object& object)
{
    return {screenBounds(level.resolve(object), grid), grid.toScreen(object.position()).y};
}

Rect ObjectIndex::rebuild(const Level& level, const Layer& layer, int firstIndex)
{
    const Grid grid = level.grid();
    std::vector<Entry>& entries = m_layers[layer.id];
    Rect dirty;
    for (const Entry& entry : std::span(entries).subspan(firstIndex))
        dirty = dirty.united(entry.bounds);
    entries.resize(layer.objects->size());
    for (std::size_t index = firstIndex; index < entries.size(); ++index) {
        entries[index] = entryOf(level, grid, *(*layer.objects)[index]);
        dirty = dirty.united(entries[index].bounds);
    }
    return dirty;
}

Rect ObjectIndex::update(const Level& level, std::span<const ObjectId> ids)
{
    const Grid grid = level.grid();
    Rect dirty;
    for (const ObjectId id : ids) {
        if (const ObjectPlace* place = level.placeOf(id)) {
            Entry& entry = m_layers.at(place->layer)[place->index];
            dirty = dirty.united(entry.bounds);
            entry = entryOf(level, grid, *level.findObject(id));
            dirty = dirty.united(entry.bounds);
        }
    }
    return dirty;
}

std::vector<int> ObjectIndex::meeting(const Layer& layer, const Rect& area) const
{
    const std::vector<Entry>& entries = m_layers.at(layer.id);
    std::vector<int> found;
    for (int index = 0; index < std::ssize(entries); ++index) {
        if (entries[index].bounds.touches(area))
            found.push_back(index);
    }
    return found;
}

std::vector<int> ObjectIndex::find(const Layer& layer, const Rect& area) const
{
    const std::vector<Entry>& entries = m_layers.at(layer.id);
    std::vector<int> found = meeting(layer, area);
    if (layer.drawOrder == DrawOrder::TopDown)
        std::ranges::stable_sort(found, {}, [&](int index) { return entries[index].depth; });
    return found;
}

Rect ObjectIndex::boundsOf(const ObjectPlace& place) const
{
    return m_layers.at(place.layer)[place.index].bounds;
}

Rect ObjectIndex::boundsOf(LayerId layer) const
{
    Rect bounds;
    for (const Entry& entry : m_layers.at(layer))
        bounds = bounds.united(entry.bounds);
    return bounds;
}

} // namespace rehearsal
