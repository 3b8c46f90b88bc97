#include "core/tools/tiles/CellPlans.h"

namespace rehearsal {
namespace {

CellSet bucketArea(const Workbench& bench, const Pointer& pointer)
{
    return pointer.shift && !bench.focus().cells.empty() ? bench.focus().cells
                                                         : bench.areaAround(cellAt(bench, pointer));
}

Plan planShape(Workbench& bench, const Pointer& start, const Pointer& now)
{
    const CellRect box = boxBetween(cellAt(bench, start), cellAt(bench, now), now.shift, now.alt);
    const CellSet shape = bench.brush().fillsEllipses ? CellSet::ellipse(box) : CellSet(box);
    return planOf(bench, fillWithBrush(bench, now.control ? edgeOf(shape) : shape), sizeNote(box));
}

std::vector<Command> erasing(const Workbench& bench, const CellSet& cells, bool allLayers)
{
    std::vector<Command> commands;
    for (const LayerId layer : usableTileLayers(bench, allLayers))
        commands.emplace_back(FillArea{layer, paintable(bench, cells)});
    return commands;
}

Begun beginFilling(Workbench& bench, const Pointer& pointer, Button button, const PlannedGesture::Planner& planner)
{
    if (button == Button::Right)
        return beginCapture(bench, pointer);
    return checkPaintable(bench, bench.brush().fillsWithTerrain).map([&]() -> std::unique_ptr<Gesture> {
        return std::make_unique<PlannedGesture>(pointer, planner);
    });
}

} // namespace

Sketch previewCell(const Workbench& bench, const Pointer& pointer)
{
    const Cell cell = cellAt(bench, pointer);
    return {.cells = paintable(bench, CellSet(CellRect::between(cell, cell))), .erases = bench.tool() == Tool::Eraser};
}

Sketch previewBucket(const Workbench& bench, const Pointer& pointer)
{
    if (!checkPaintable(bench, bench.brush().fillsWithTerrain))
        return previewCell(bench, pointer);
    return sketchOf(bench, fillWithBrush(bench, bucketArea(bench, pointer)));
}

Begun beginBucket(Workbench& bench, const Pointer& pointer, Button button)
{
    return beginFilling(bench, pointer, button, [&bench](const Pointer& /*start*/, const Pointer& now) {
        return planOf(bench, fillWithBrush(bench, bucketArea(bench, now)));
    });
}

Begun beginShapeFill(Workbench& bench, const Pointer& pointer, Button button)
{
    return beginFilling(bench, pointer, button, std::bind_front(planShape, std::ref(bench)));
}

Begun beginErase(Workbench& bench, const Pointer& pointer, Button button)
{
    return paintableLayer(bench).map([&](const StyledLayer& /*layer*/) -> std::unique_ptr<Gesture> {
        if (button == Button::Left)
            return std::make_unique<StrokeGesture>(bench, pointer, [&bench](const Pointer& from, const Pointer& to) {
                return erasing(bench,
                               CellSet::of(bench.level().grid().cellsBetween(cellAt(bench, from), cellAt(bench, to))),
                               to.shift);
            });
        return std::make_unique<PlannedGesture>(pointer, [&bench](const Pointer& start, const Pointer& now) {
            const CellRect box = CellRect::between(cellAt(bench, start), cellAt(bench, now));
            return Plan{{.cells = paintable(bench, CellSet(box)), .erases = true, .note = sizeNote(box)},
                        [&bench, box, all = now.shift] { bench.run(erasing(bench, CellSet(box), all)); }};
        });
    });
}

} // namespace rehearsal
