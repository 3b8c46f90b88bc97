#include "core/tools/tiles/CellPlans.h"

#include "core/edit/commands/Edits.h"

namespace rehearsal {
namespace {

/// A larger area is only shaded.
constexpr std::int64_t mostSketchedTiles = 1 << 14;

void chooseLayerOfTopTile(Workbench& bench, const Pointer& pointer)
{
    const Level& level = bench.level();
    LayerId top{};
    for (const StyledLayer& styled : styledLayers(level.map())) {
        if (styled.visible
            && styled.layer->tileAt(
                   level.grid().cellAt(pointer.position - styled.shift(level.map(), pointer.viewCentre)))
                   != 0)
            top = styled.layer->id;
    }
    bench.chooseLayer(top);
}

} // namespace

CellRect boxBetween(Cell start, Cell now, bool square, bool centred)
{
    Cell span = now - start;
    if (const int side = std::max(std::abs(span.x), std::abs(span.y)); square)
        span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
    return CellRect::between(centred ? start - span : start, start + span);
}

CellSet edgeOf(const CellSet& area)
{
    CellSet inside = area;
    for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
        inside = inside.intersected(area.moved(step));
    return area.without(inside);
}

Message sizeNote(const CellRect& box)
{
    return sizeNote(Cell{box.width, box.height}.corner());
}

CellSet paintable(const Workbench& bench, const CellSet& cells)
{
    const CellSet inside = cells.intersected(bench.level().extentOf(*bench.level().findLayer(bench.currentLayer())));
    return bench.focus().cells.empty() ? inside : inside.intersected(bench.focus().cells);
}

Sketch sketchOf(const Workbench& bench, const Command& command)
{
    const Level& level = bench.level();
    Sketch sketch;
    CellSet filled;
    RowChange fill;
    Patch patch;
    if (const auto* stamping = std::get_if<StampTiles>(&command)) {
        patch = stamping->patch(level);
    } else if (const auto* filling = std::get_if<FillArea>(&command)) {
        filled = filling->area;
        fill = filling->rowFiller(level);
        sketch.erases = filling->stamp.empty();
    } else if (const auto* terrain = std::get_if<PaintTerrain>(&command)) {
        filled = terrain->stroke.cells;
        const FittedTerrain fitted =
            filled.count() > mostSketchedTiles ? FittedTerrain() : terrain->fitted(level).value_or(FittedTerrain());
        fill = pickingFrom(fitted.full, 0);
        for (const auto& [cell, gid] : fitted.edge)
            patch.put(cell, gid);
    }

    patch.runs.insert(patch.runs.end(), filled.runs().begin(), filled.runs().end());
    sketch.cells = paintable(bench, CellSet(std::move(patch.runs)));
    if (sketch.cells.count() > mostSketchedTiles)
        return sketch;
    for (const CellRun& run : filled.runs()) {
        std::vector<Gid> row(run.length);
        fill(run.start, row);
        patch.tiles.writeRow(run.start, row);
    }
    for (const CellRun& run : sketch.cells.runs())
        sketch.tiles.writeRow(run.start, patch.tiles.read(run.area()));
    return sketch;
}

Plan planOf(Workbench& bench, const Command& command, Message note)
{
    Plan plan{sketchOf(bench, command), [&bench, command] { bench.run(command); }};
    plan.sketch.note = std::move(note);
    return plan;
}

Command paintTerrain(const Workbench& bench, TerrainStroke stroke)
{
    const TerrainChoice choice = bench.brush().terrain.value_or(TerrainChoice());
    stroke.terrain = choice.terrain;
    return PaintTerrain{bench.currentLayer(), choice.tileset, choice.set, std::move(stroke), bench.focus().cells};
}

Command fillWithBrush(const Workbench& bench, const CellSet& area)
{
    if (bench.brush().fillsWithTerrain)
        return paintTerrain(bench, {.cells = paintable(bench, area)});
    return FillArea{bench.currentLayer(), paintable(bench, area), bench.brush().stamp, bench.brush().randomSeed()};
}

Result<> checkPaintable(const Workbench& bench, bool terrain)
{
    return paintableLayer(bench).and_then([&](const StyledLayer& /*layer*/) -> Result<> {
        if (terrain && !bench.brush().terrain)
            return failure(
                say("Tools", "Pick a terrain first: click one in Terrain, or right-click one in the level."));
        if (!terrain && bench.brush().stamp.empty())
            return failure(say("Tools", "Pick a tile first: click one in Tiles, or right-click one in the level."));
        return {};
    });
}

Begun beginCapture(Workbench& bench, const Pointer& pointer)
{
    if (pointer.control) {
        chooseLayerOfTopTile(bench, pointer);
        return nullptr;
    }
    const Layer* current = bench.level().findLayer(bench.currentLayer());
    if (const Result<StyledLayer> usable = paintableLayer(bench);
        !usable && (pointer.shift || !current || current->kind != LayerKind::Tiles))
        return failure(usable.error());
    return std::make_unique<PlannedGesture>(pointer, [&bench](const Pointer& start, const Pointer& now) {
        const Layer& layer = *bench.level().findLayer(bench.currentLayer());
        const CellRect box =
            CellRect::between(cellAt(bench, start), cellAt(bench, now)).intersected(bench.level().extentOf(layer));
        const CellRect area = box.intersected(layer.cells.roughBounds().moved(layer.firstCell()));
        return Plan{{.cells = CellSet(box), .erases = start.shift, .note = sizeNote(box)},
                    [&bench, &layer, area, cuts = start.shift] {
                        Stamp stamp{area.width, area.height, layer.cells.read(area.moved(Cell() - layer.firstCell())),
                                    bench.level().grid().isStaggered() ? area.origin() : Cell()};
                        if (stamp.empty())
                            return;
                        if (cuts)
                            bench.run(FillArea{layer.id, CellSet(area)});
                        bench.chooseStamp(std::move(stamp));
                    }};
    });
}

} // namespace rehearsal
