#include "core/tools/tiles/CellPlans.h"

namespace rehearsal {
namespace {

StampTiles stampAlong(const Workbench& bench, std::vector<Cell> path)
{
    return {bench.currentLayer(), bench.brush().stamp, std::move(path), bench.brush().randomSeed(),
            bench.focus().cells};
}

/// Leaves out the cells at which a block would cover the one before it.
std::vector<Cell> spacedOut(const std::vector<Cell>& path, const Brush& brush)
{
    std::vector<Cell> spaced;
    for (const Cell cell : path) {
        if (spaced.empty() || brush.random || std::abs(cell.x - spaced.back().x) >= brush.stamp.width
            || std::abs(cell.y - spaced.back().y) >= brush.stamp.height)
            spaced.push_back(cell);
    }
    return spaced;
}

/// One that is too large to keep up with the pointer goes down once, where the button comes up.
bool isHuge(const Brush& brush)
{
    constexpr std::size_t mostTiles = std::size_t{256} * 256;
    return !brush.random && brush.stamp.gids.size() > mostTiles;
}

Plan planHuge(Workbench& bench, const Pointer& /*start*/, const Pointer& now)
{
    return {previewStamp(bench, now), [&bench, cell = cellAt(bench, now)] { bench.run(stampAlong(bench, {cell})); }};
}

Plan planLine(Workbench& bench, const Pointer& start, const Pointer& now)
{
    const Cell from = cellAt(bench, start);
    const Cell to = cellAt(bench, now);
    const CellRect box = boxBetween(from, to, false, start.control);
    const std::vector<Cell> path = start.control
                                       ? edgeOf(CellSet::ellipse(box)).cells()
                                       : spacedOut(bench.level().grid().cellsBetween(from, to), bench.brush());
    return planOf(bench, stampAlong(bench, path), sizeNote(box));
}

} // namespace

Sketch previewStamp(const Workbench& bench, const Pointer& pointer)
{
    const Stamp& stamp = bench.brush().stamp;
    const Cell cell = cellAt(bench, pointer);
    if (isHuge(bench.brush()))
        return {.cells = paintable(bench, bench.level().grid().carried(CellSet(stamp.area()), stamp.middle(), cell))};
    return stamp.empty() ? previewCell(bench, pointer) : sketchOf(bench, stampAlong(bench, {cell}));
}

Begun beginStamp(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button == Button::Right)
        return beginCapture(bench, pointer);
    return checkPaintable(bench, false).map([&]() -> std::unique_ptr<Gesture> {
        if (isHuge(bench.brush()))
            return std::make_unique<PlannedGesture>(pointer, std::bind_front(planHuge, std::ref(bench)));
        if (pointer.shift)
            return std::make_unique<PlannedGesture>(pointer, std::bind_front(planLine, std::ref(bench)),
                                                    PlannedGesture::Takes::DragOrTwoClicks);
        // A quick hand skips cells between two events.
        return std::make_unique<StrokeGesture>(bench, pointer, [&bench](const Pointer& from, const Pointer& to) {
            return std::vector<Command>{
                stampAlong(bench, bench.level().grid().cellsBetween(cellAt(bench, from), cellAt(bench, to)))};
        });
    });
}

} // namespace rehearsal
