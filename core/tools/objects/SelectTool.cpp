#include "core/tools/LiveGesture.h"
#include "core/tools/objects/Handles.h"

namespace rehearsal {
namespace {

bool isSelected(const Workbench& bench, ObjectId id)
{
    return std::ranges::binary_search(bench.selection(), id);
}

/// What a press that never became a drag does.
void click(Workbench& bench, const ObjectIds& stack, const Pointer& pointer)
{
    const bool adds = pointer.shift || pointer.control;
    ObjectIds ids = adds ? bench.selection() : ObjectIds();
    if (stack.empty()) {
        bench.select(ids);
        return;
    }
    const auto current = std::ranges::find_if(stack, [&](ObjectId id) { return isSelected(bench, id); });
    const ObjectId hit = pointer.alt && current != stack.end() && current + 1 != stack.end() ? current[1] : stack[0];
    if (!adds && !pointer.alt && bench.selection() == ObjectIds{hit}) {
        bench.setPivot(bench.pivot() ? std::nullopt : std::optional(middleOfSelection(bench)));
        return;
    }
    if (std::erase(ids, hit) == 0)
        ids.push_back(hit);
    bench.select(std::move(ids));
}

Plan planBand(Workbench& bench, const ObjectIds& stack, const Pointer& start, const Pointer& now)
{
    if (!now.hasLeft(start))
        return {{}, [&bench, stack, start] { click(bench, stack, start); }};
    const Rect band = Rect::between(start.position, now.position);
    return {{.band = band}, [&bench, band, start] {
                ObjectIds ids = objectsIn(bench, band, start, Order::Any);
                if (start.shift || start.control)
                    ids.insert(ids.end(), bench.selection().begin(), bench.selection().end());
                bench.select(std::move(ids));
            }};
}

std::unique_ptr<Gesture> beginMove(Workbench& bench, ObjectId grabbed, const ObjectIds& stack, const Pointer& start)
{
    const Vec2 origin = bench.level().findObject(grabbed)->position();
    const auto follow = [&bench, grabbed, origin, start](const Pointer& now) -> LiveGesture::Change {
        if (!isSelected(bench, grabbed))
            click(bench, {grabbed}, start);
        if (bench.pivot())
            bench.setPivot({});
        const Grid grid = bench.level().grid();
        const Vec2 dragged = grid.toLevel(now.position) - grid.toLevel(start.position);
        // Off the grid, an object keeps the fraction of a pixel that it has.
        const bool free = (bench.brush().snap < Snap::FineGrid) != now.control;
        const Vec2 by = free ? snapped(bench, dragged, now) : snapped(bench, origin + dragged, now) - origin;
        return {{MoveObjects{bench.selection(), by}},
                pointNote(roundedTo(by)),
                [shift = grid.toScreen(by) - grid.toScreen({})](Vec2 point) { return point + shift; }};
    };
    return std::make_unique<LiveGesture>(bench, start, follow, [&bench, stack, start] { click(bench, stack, start); });
}

void open(Workbench& bench, ObjectId id)
{
    bench.select({id});
    bench.setPivot({});
    if (!bench.level().resolve(id).outline->points->empty())
        bench.chooseTool(Tool::EditPoints);
    else if (bench.onOpen)
        bench.onOpen(id);
}

} // namespace

Begun beginSelect(Workbench& bench, const Pointer& pointer, Button button)
{
    const ObjectIds stack = objectsAt(bench, pointer);
    // What is selected can be dragged from under something else.
    const auto selected = std::ranges::find_if(stack, [&](ObjectId id) { return isSelected(bench, id); });
    if (button == Button::Right) {
        if (!pointer.alt && !stack.empty() && selected == stack.end())
            bench.select({stack[0]});
        if (bench.onMenu)
            bench.onMenu(pointer.alt ? stack : ObjectIds());
        return nullptr;
    }
    if (pointer.again && !stack.empty() && !pointer.alt && !pointer.shift && !pointer.control) {
        open(bench, stack[0]);
        return nullptr;
    }
    if (const std::optional<Handle> handle = handleAt(bench, pointer))
        return dragHandle(bench, *handle, pointer);
    const Result<> unlocked = checkSelectionUnlocked(bench);
    if (!unlocked && (pointer.alt || pointer.control || selected != stack.end()))
        return failure(unlocked.error());
    if (pointer.alt && !bench.selection().empty())
        return beginMove(bench, bench.selection()[0], stack, pointer);
    if (stack.empty() || pointer.shift)
        return std::make_unique<PlannedGesture>(pointer, std::bind_front(planBand, std::ref(bench), stack));
    const bool throughShape = selected != stack.end() && !bench.level().resolve(*selected).outline->points->empty();
    return beginMove(bench, selected != stack.end() && !throughShape ? *selected : stack[0], stack, pointer);
}

} // namespace rehearsal
