#include "core/tools/Picking.h"

#include "core/base/Parallel.h"
#include "core/level/ObjectGeometry.h"

#include <ranges>
#include <unordered_set>

namespace rehearsal {
bool isChosen(const Workbench& bench, LayerId id)
{
    while (id != LayerId::None && std::ranges::count(bench.focus().layers, id) == 0)
        id = bench.level().placeOf(id).parent;
    return id != LayerId::None;
}

Vec2 shiftOf(const Workbench& bench, LayerId id, const Pointer& pointer)
{
    return styledLayer(bench.level().map(), id).value_or(StyledLayer()).shift(bench.level().map(), pointer.viewCentre);
}

Cell cellAt(const Workbench& bench, const Pointer& pointer)
{
    return bench.level().grid().cellAt(pointer.position - shiftOf(bench, bench.currentLayer(), pointer));
}

Result<> checkUnlocked(const Level& level, LayerId id)
{
    if (styledLayer(level.map(), id).value_or(StyledLayer()).locked)
        return failure(say("Tools", "The layer \"%1\" is locked.").arg(level.findLayer(id)->name));
    return {};
}

Result<> checkSelectionUnlocked(const Workbench& bench)
{
    Result<> unlocked;
    for (const auto& [layer, bounds] : bench.selectionBoundsByLayer())
        unlocked = unlocked ? checkUnlocked(bench.level(), layer) : unlocked;
    return unlocked;
}

Rect selectionOnScreen(const Workbench& bench, const Pointer& view)
{
    Rect bounds;
    for (const auto& [layer, own] : bench.selectionBoundsByLayer())
        bounds = bounds.united(own.moved(shiftOf(bench, layer, view)));
    return bounds;
}

Result<> checkUsable(const Level& level, const StyledLayer& styled)
{
    if (styled.visible || styled.locked)
        return checkUnlocked(level, styled.layer->id);
    return failure(say("Tools", "The layer \"%1\" is hidden.").arg(styled.layer->name));
}

Result<StyledLayer> paintableLayer(const Workbench& bench)
{
    const std::optional<StyledLayer> styled = styledLayer(bench.level().map(), bench.currentLayer());
    if (!styled || styled->layer->kind != LayerKind::Tiles)
        return failure(say("Tools", "Choose a tile layer to paint on."));
    return checkUsable(bench.level(), *styled).map([usable = *styled] { return usable; });
}

LayerIds usableTileLayers(const Workbench& bench, bool all)
{
    LayerIds ids;
    for (const StyledLayer& styled : styledLayers(bench.level().map())) {
        if (styled.layer->kind == LayerKind::Tiles && styled.usable() && (all || isChosen(bench, styled.layer->id)))
            ids.push_back(styled.layer->id);
    }
    return ids;
}

ObjectIds objectsIn(const Workbench& bench, const Rect& area, const Pointer& pointer, Order order)
{
    const Level& level = bench.level();
    const ObjectIndex& index = bench.index();
    const Grid grid = level.grid();
    ObjectIds found;
    for (const StyledLayer& styled : styledLayers(level.map())) {
        if (!styled.usable())
            continue;
        const Layer& layer = *styled.layer;
        const Rect local = area.moved(-styled.shift(level.map(), pointer.viewCentre));
        const std::span<const Rect> bounds = index.allBoundsOf(layer.id);
        const std::span<const Glimpse> glimpses = index.glimpsesOf(layer.id);
        for (const int position : order == Order::AsDrawn ? index.find(layer, local) : index.meeting(layer, local)) {
            const Object& object = *(*layer.objects)[position];
            if (glimpses[position].form != Glimpse::Form::Hidden
                && (local.united(bounds[position]) == local || touches(level.resolve(object), grid, local)))
                found.push_back(object.id);
        }
    }
    return found;
}

ObjectIds objectsAt(const Workbench& bench, const Pointer& pointer)
{
    const Level& level = bench.level();
    const auto within = [&](Vec2 offset, Vec2 reach) {
        return objectsIn(bench, Rect::around(pointer.position + offset * pointer.pixel, reach * pointer.pixel), pointer,
                         Order::AsDrawn);
    };
    ObjectIds under = within({}, {});
    std::ranges::sort(under);
    ObjectIds near = within({}, {pickReach, pickReach});
    const std::unordered_set<ObjectId> known(near.begin(), near.end());
    // A point is drawn as a pin that stands on it.
    for (const ObjectId id : within({0, 12}, {8, 12})) {
        if (bench.index().boundsOf(*level.placeOf(id)).size() == Vec2() && !known.contains(id))
            near.push_back(id);
    }
    // Lines and points cannot be hit exactly, so near enough counts. A shape's inside gives way to pictures, since
    // routes and zones lie over the characters that they are for.
    std::array<ObjectIds, 3> byRank;
    for (const ObjectId id : near | std::views::reverse) {
        const ResolvedObject object = level.resolve(id);
        const bool hit = std::ranges::binary_search(under, id);
        if (!object.tile && !object.outline->points->empty())
            byRank[hit || object.shape() == Shape::Polyline ? 1 : 2].push_back(id);
        else
            byRank[hit || object.size == Vec2() ? 0 : 2].push_back(id);
    }
    ObjectIds stack;
    for (const ObjectIds& ids : byRank)
        stack.insert(stack.end(), ids.begin(), ids.end());
    return stack;
}

ObjectIds objectsInCells(const Workbench& bench, const CellSet& cells, bool all)
{
    const Grid grid = bench.level().grid();
    ObjectIds found;
    for (const StyledLayer& styled : styledLayers(bench.level().map())) {
        if (!styled.usable() || cells.empty() || !(all || isChosen(bench, styled.layer->id)))
            continue;
        const std::span<const Rect> bounds = bench.index().allBoundsOf(styled.layer->id);
        const std::vector<int> near =
            bench.index().meeting(*styled.layer, grid.boundsOf(cells.bounds()).moved(-styled.offset));
        ObjectIds inside(near.size());
        inParallel(near.size(), 4096, [&](std::size_t first, std::size_t last) {
            for (std::size_t index = first; index < last; ++index) {
                if (cells.contains(grid.cellAt(bounds[near[index]].centre() + styled.offset)))
                    inside[index] = (*styled.layer->objects)[near[index]]->id;
            }
        });
        std::ranges::remove_copy(inside, std::back_inserter(found), ObjectId::None);
    }
    return found;
}

Vec2 snapped(const Workbench& bench, Vec2 position, const Pointer& pointer)
{
    constexpr int fineDivisions = 4;
    Snap snap = bench.brush().snap;
    if (const Snap other = pointer.shift ? Snap::FineGrid : Snap::Grid; pointer.control)
        snap = snap == other || (snap == Snap::FineGrid && !pointer.shift) ? Snap::Pixels : other;
    if (snap >= Snap::FineGrid)
        return bench.level().grid().snapped(position, snap == Snap::Grid ? 1 : fineDivisions);
    return snap == Snap::Pixels ? roundedTo(position) : roundedTo(position * 100) / 100;
}

Vec2 positionOn(const Workbench& bench, LayerId layer, const Pointer& pointer)
{
    return snapped(bench, bench.level().grid().toLevel(pointer.position - shiftOf(bench, layer, pointer)), pointer);
}

} // namespace rehearsal
