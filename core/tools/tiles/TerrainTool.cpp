#include "core/tools/actions/TileActions.h"
#include "core/tools/tiles/CellPlans.h"

namespace rehearsal {
namespace {

TerrainSpot spotAt(const Workbench& bench, const Pointer& pointer, WangKind kind)
{
    const Cell cell = cellAt(bench, pointer);
    return {cell, markNearest(kind, bench.level().grid().placeInCell(
                                        cell, pointer.position - shiftOf(bench, bench.currentLayer(), pointer)))};
}

Command strokeBetween(const Workbench& bench, const Pointer& from, const Pointer& to)
{
    const Level& level = bench.level();
    const Grid grid = level.grid();
    const WangKind kind = terrainSetOf(level, bench.brush().terrain.value_or(TerrainChoice()))
                              .value_or(WangSet())
                              .kind.value_or(WangKind::Mixed);
    // A mixed set's tiles seldom show one corner or edge alone, so it paints whole tiles unless Ctrl is down.
    const bool whole = to.control != (kind == WangKind::Mixed);
    std::vector<TerrainSpot> spots;
    const Vec2 span = to.position - from.position;
    const int steps = std::min(floorToCell(4 * length(span / grid.tileSize())) + 1, 1 << 16);
    for (int step = 0; step <= steps; ++step) {
        Pointer between = to;
        between.position = from.position + span * step / steps;
        if (const TerrainSpot spot = spotAt(bench, between, kind); spots.empty() || spots.back() != spot)
            spots.push_back(spot);
    }
    if (const CellRect bounds = to.alt ? level.cellBounds() : CellRect(); to.alt) {
        for (const TerrainSpot& spot : std::vector(spots))
            spots.push_back(
                {Cell{bounds.x + bounds.right() - 1, bounds.y + bounds.bottom() - 1} - spot.cell, (spot.mark + 4) % 8});
    }
    if (!whole)
        return paintTerrain(bench, {.spots = std::move(spots)});
    std::vector<TerrainSpot> all;
    for (const TerrainSpot& spot : spots) {
        for (int mark = 0; mark < 8; ++mark)
            all.push_back({spot.cell, mark});
    }
    return paintTerrain(bench, {.spots = std::move(all)});
}

Result<> pickTerrain(Workbench& bench, const Pointer& pointer)
{
    const Level& level = bench.level();
    const Layer* layer = level.findLayer(bench.currentLayer());
    const Gid gid = layer ? layer->tileAt(cellAt(bench, pointer)) : 0;
    const Tileset* tileset = level.tile(gid).tileset;
    const std::vector<WangSet> sets = tileset ? terrainSetsOf(*tileset) : std::vector<WangSet>();
    for (int position = 0; position < std::ssize(sets); ++position) {
        const TilesetEntry& entry = *ownerOf(gid, level.map().tilesets);
        const TerrainSet set(*tileset, sets[position], entry.firstGid);
        if (const TerrainMarks* marks = set.marksOf(gid)) {
            bench.chooseTerrain({entry.id, position, (*marks)[spotAt(bench, pointer, set.kind()).mark]});
            return {};
        }
    }
    return failure(say("Tools", "There is no terrain here to pick."));
}

} // namespace

Sketch previewTerrain(const Workbench& bench, const Pointer& pointer)
{
    return bench.brush().terrain ? sketchOf(bench, strokeBetween(bench, pointer, pointer))
                                 : previewCell(bench, pointer);
}

Begun beginTerrain(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button == Button::Right)
        return pickTerrain(bench, pointer).map([] { return std::unique_ptr<Gesture>(); });
    return checkPaintable(bench, true).map([&]() -> std::unique_ptr<Gesture> {
        if (pointer.shift) {
            const auto line = [&bench](const Pointer& start, const Pointer& now) {
                return planOf(bench, strokeBetween(bench, start, now));
            };
            return std::make_unique<PlannedGesture>(pointer, line, PlannedGesture::Takes::DragOrTwoClicks);
        }
        return std::make_unique<StrokeGesture>(bench, pointer, [&bench](const Pointer& from, const Pointer& to) {
            return std::vector{strokeBetween(bench, from, to)};
        });
    });
}

} // namespace rehearsal
