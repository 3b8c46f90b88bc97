#include "core/level/ObjectIndex.h"

#include "core/base/Parallel.h"
#include "core/base/SortByKey.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

constexpr std::size_t objectsPerTask = 4096;

Glimpse::Form formOf(const ResolvedObject& object, const Grid& grid, const Rect& bounds)
{
    using enum Glimpse::Form;
    const Tileset* tileset = object.tile.tileset;
    if (!object.visible)
        return Hidden;
    if (standsUpright(object))
        return tileset && tileset->fillMode == FillMode::Stretch && tileset->renderSize != TileRenderSize::Grid
                       && object.rotation == 0 && object.opacity == 1
                       && (object.tile.flags & (flippedDiagonally | turned120)) == 0
                   ? Tile
                   : Picture;
    if (bounds.size() == Vec2())
        return Point;
    return object.shape() == Shape::Rectangle && object.rotation == 0 && !grid.isProjected() ? Box : Outline;
}

Rect unionOf(std::span<const Rect> boxes)
{
    Rect all;
    for (const Rect& box : boxes)
        all = all.united(box);
    return all;
}

} // namespace

ObjectIndex::ObjectIndex(const Level& level)
{
    forEachLayer(level.map().layers, [&](const Layer& layer) { rebuild(level, layer); });
}

void ObjectIndex::Entries::set(std::size_t position, const ResolvedObject& object, const Grid& grid)
{
    bounds[position] = screenBounds(object, grid);
    glimpses[position] = {grid.toScreen(object.position()).y, object.tile, formOf(object, grid, bounds[position])};
}

Rect ObjectIndex::rebuild(const Level& level, const Layer& layer, int firstIndex)
{
    const Grid grid = level.grid();
    Entries& entries = m_layers[layer.id].edit();
    const Rect before = unionOf(std::span(entries.bounds).subspan(firstIndex));
    entries.bounds.resize(layer.objects->size());
    entries.glimpses.resize(layer.objects->size());
    inParallel(layer.objects->size() - firstIndex, objectsPerTask, [&](std::size_t first, std::size_t last) {
        for (std::size_t position = firstIndex + first; position < firstIndex + last; ++position)
            entries.set(position, level.resolve(*(*layer.objects)[position]), grid);
    });
    return before.united(unionOf(std::span(entries.bounds).subspan(firstIndex)));
}

Rect ObjectIndex::update(const Level& level, std::span<const ObjectId> ids)
{
    const Grid grid = level.grid();
    // Each only once, so that no two threads write one entry.
    ObjectIds each(ids.begin(), ids.end());
    if (!std::ranges::is_sorted(each))
        std::ranges::stable_sort(each);
    each.erase(std::ranges::unique(each).begin(), each.end());
    std::map<LayerId, Entries*> touched;
    for (const ObjectId id : each) {
        if (const ObjectPlace* place = level.placeOf(id); place && !touched.contains(place->layer))
            touched[place->layer] = &m_layers.at(place->layer).edit();
    }
    std::vector<Rect> dirty(each.size() / objectsPerTask + 1);
    inParallel(each.size(), objectsPerTask, [&](std::size_t first, std::size_t last) {
        Rect area;
        for (const ObjectId id : std::span(each).subspan(first, last - first)) {
            if (const ObjectPlace* place = level.placeOf(id)) {
                Entries& entries = *touched.at(place->layer);
                area = area.united(entries.bounds[place->index]);
                entries.set(place->index, level.resolve(id), grid);
                area = area.united(entries.bounds[place->index]);
            }
        }
        dirty[first / objectsPerTask] = area;
    });
    return unionOf(dirty);
}

std::vector<int> ObjectIndex::meeting(const Layer& layer, const Rect& area, std::size_t enough) const
{
    // Without branches, which half a view's worth of scattered objects would keep mispredicting.
    const std::span<const Rect> all = allBoundsOf(layer.id);
    std::vector<int> found;
    std::array<int, 1024> batch{};
    for (std::size_t first = 0; first < all.size() && found.size() < enough; first += batch.size()) {
        std::ptrdiff_t count = 0;
        for (std::size_t index = first; index < std::min(first + batch.size(), all.size()); ++index) {
            const Rect& box = all[index];
            batch[count] = static_cast<int>(index);
            count += std::max({box.min.x - area.max.x, area.min.x - box.max.x, box.min.y - area.max.y,
                               area.min.y - box.max.y})
                     <= 0;
        }
        found.insert(found.end(), batch.begin(), batch.begin() + count);
    }
    return found;
}

std::vector<int> ObjectIndex::find(const Layer& layer, const Rect& area) const
{
    const std::span<const Glimpse> glimpses = glimpsesOf(layer.id);
    std::vector<int> found = meeting(layer, area);
    const auto depthOf = [&](int index) { return glimpses[index].depth; };
    if (layer.drawOrder == DrawOrder::TopDown)
        sortByKey(found, depthOf, [&](int a, int b) { return std::pair(depthOf(a), a) < std::pair(depthOf(b), b); });
    return found;
}

Rect ObjectIndex::boundsOf(LayerId layer) const
{
    return unionOf(allBoundsOf(layer));
}

} // namespace rehearsal
