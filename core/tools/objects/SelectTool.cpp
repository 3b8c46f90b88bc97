#include "core/edit/commands/Checks.h"
#include "core/tools/LiveGesture.h"
#include "core/tools/objects/Handles.h"
#include "core/tools/objects/Links.h"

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
                ObjectIds ids = objectsIn(bench, band, start);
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
                say("Tools", "%1, %2").arg(formatNumber(roundedTo(by).x)).arg(formatNumber(roundedTo(by).y))};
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
    if (pointer.alt && !bench.selection().empty())
        return beginMove(bench, bench.selection()[0], stack, pointer);
    if (stack.empty() || pointer.shift)
        return std::make_unique<PlannedGesture>(pointer, std::bind_front(planBand, std::ref(bench), stack));
    const bool throughShape = selected != stack.end() && !bench.level().resolve(*selected).outline->points->empty();
    return beginMove(bench, selected != stack.end() && !throughShape ? *selected : stack[0], stack, pointer);
}

Sketch previewLink(const Workbench& bench, const Pointer& pointer)
{
    const Level& level = bench.level();
    Sketch sketch;
    if (bench.selection().size() == 1) {
        const ObjectId source = bench.selection()[0];
        sketch.lines.push_back(
            {{anchorOf(level, source) + shiftOf(bench, level.placeOf(source)->layer, pointer), pointer.position}});
    }
    if (const ObjectIds stack = objectsAt(bench, pointer); !stack.empty()) {
        sketch.band = bench.index()
                          .boundsOf(*level.placeOf(stack[0]))
                          .moved(shiftOf(bench, level.placeOf(stack[0])->layer, pointer));
        sketch.note = nameOf(level, ObjectIds{stack[0]});
    }
    return sketch;
}

Begun beginLink(Workbench& bench, const Pointer& pointer, Button button)
{
    const ObjectIds stack = button == Button::Left ? objectsAt(bench, pointer) : ObjectIds{ObjectId::None};
    if (stack.empty())
        return failure(say("Tools", "There is no object here to link to."));
    bench.finishLink(stack[0]);
    return nullptr;
}

Begun beginOffset(Workbench& bench, const Pointer& pointer, Button button)
{
    const Level& level = bench.level();
    std::map<LayerId, Vec2> offsets;
    for (const LayerId id : existing(level, bench.focus().layers).value_or(LayerIds())) {
        const Layer& layer = *level.findLayer(id);
        if (styledLayer(level.map(), id).value_or(StyledLayer()).locked)
            return failure(say("Tools", "The layer \"%1\" is locked.").arg(layer.name));
        offsets[id] = ownOffsetOf(layer);
    }
    if (button != Button::Left)
        return nullptr;
    return std::make_unique<LiveGesture>(bench, pointer, [&bench, offsets, pointer](const Pointer& now) {
        const Grid grid = bench.level().grid();
        const Vec2 dragged = grid.toLevel(now.position) - grid.toLevel(pointer.position);
        const Vec2 by = grid.toScreen(snapped(bench, dragged, now)) - grid.toScreen({});
        LiveGesture::Change change{{}, say("Tools", "%1, %2").arg(formatNumber(by.x)).arg(formatNumber(by.y))};
        for (const auto& [id, offset] : offsets) {
            change.commands.emplace_back(SetField{id, "offsetx", decimalSum(offset.x, by.x)});
            change.commands.emplace_back(SetField{id, "offsety", decimalSum(offset.y, by.y)});
        }
        return change;
    });
}

} // namespace rehearsal
