#include "core/tools/objects/PointEditing.h"

#include "core/level/ObjectFrame.h"
#include "core/tools/LiveGesture.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/objects/Handles.h"

namespace rehearsal {
namespace {

/// The selected line as it is. It has no points if there is none.
SetPoints selectedLine(const Workbench& bench)
{
    if (bench.selection().size() != 1)
        return {};
    const ResolvedObject object = bench.level().resolve(bench.selection()[0]);
    return {object.object->id, *object.outline->points, object.shape() == Shape::Polygon};
}

bool isSelected(const Workbench& bench, int point)
{
    return std::ranges::binary_search(bench.focus().points, point);
}

int sideCount(const SetPoints& line)
{
    return static_cast<int>(line.points.size()) - (line.closed ? 0 : 1);
}

/// The point that a side ends at. Side N starts at point N.
int endOf(const SetPoints& line, int side)
{
    return (side + 1) % static_cast<int>(line.points.size());
}

std::vector<int> selectedSides(const Workbench& bench, const SetPoints& line)
{
    std::vector<int> sides;
    for (int side = 0; side < sideCount(line); ++side) {
        if (isSelected(bench, side) && isSelected(bench, endOf(line, side)))
            sides.push_back(side);
    }
    if (sides.empty())
        bench.refuse({say("Tools", "Select two points next to each other first.")});
    return sides;
}

void reshape(Workbench& bench, SetPoints line, std::vector<int> selected = {})
{
    line.closed = line.closed && line.points.size() > 2;
    bench.runThen({std::move(line)}, [&] { bench.selectPoints(std::move(selected)); });
}

ObjectFrame frameOf(const Workbench& bench, ObjectId id, const Pointer& pointer)
{
    return {bench.level().resolve(id), bench.level().grid(), shiftOf(bench, bench.level().placeOf(id)->layer, pointer)};
}

std::optional<int> sideAt(const Workbench& bench, const SetPoints& line, const Pointer& pointer)
{
    for (int side = 0; side < sideCount(line); ++side) {
        const ObjectFrame frame = frameOf(bench, line.id, pointer);
        if (segmentTouches(frame.toScreen(line.points[side]), frame.toScreen(line.points[endOf(line, side)]),
                           Rect::around(pointer.position, Vec2{pickReach, pickReach} * pointer.pixel)))
            return side;
    }
    return std::nullopt;
}

std::vector<int> withAdded(const Workbench& bench, std::vector<int> points, const Pointer& pointer)
{
    if (pointer.shift || pointer.control)
        points.insert(points.end(), bench.focus().points.begin(), bench.focus().points.end());
    return points;
}

std::unique_ptr<Gesture> dragPoints(Workbench& bench, const SetPoints& line, const std::vector<int>& grabbed,
                                    const Pointer& start)
{
    const bool had = std::ranges::all_of(grabbed, [&](int point) { return isSelected(bench, point); });
    if (!had)
        bench.selectPoints(withAdded(bench, grabbed, start));
    const ObjectFrame frame(bench.level().resolve(line.id), bench.level().grid());
    const auto follow = [&bench, line, frame, start,
                         held = line.points[grabbed[0]]](const Pointer& now) -> LiveGesture::Change {
        const Grid grid = bench.level().grid();
        const Vec2 target = snapped(bench, grid.toLevel(frame.toScreen(held) + now.position - start.position), now);
        SetPoints moved = line;
        for (const int point : bench.focus().points)
            moved.points[point] += frame.toLocal(grid.toScreen(target)) - held;
        return {{moved}, pointNote(target)};
    };
    return std::make_unique<LiveGesture>(
        bench, start, follow, [&bench, grabbed, had, adds = start.shift || start.control] {
            std::vector<int> rest = bench.focus().points;
            std::erase_if(rest, [&](int point) { return std::ranges::count(grabbed, point) > 0; });
            if (had)
                bench.selectPoints(adds ? rest : grabbed);
        });
}

Plan planPointBand(Workbench& bench, const Pointer& start, const Pointer& now)
{
    const Rect band = now.hasLeft(start) ? Rect::between(start.position, now.position) : Rect();
    return {{.band = band}, [&bench, band, start] {
                std::vector<int> inside;
                for (const Handle& handle : handlesOf(bench, start)) {
                    if (band.contains(handle.at))
                        inside.push_back(handle.index);
                }
                if (const ObjectIds stack = objectsAt(bench, start); !band.valid() && !stack.empty())
                    bench.select({stack[0]});
                bench.selectPoints(withAdded(bench, inside, start));
            }};
}

} // namespace

Begun beginEditPoints(Workbench& bench, const Pointer& pointer, Button button)
{
    SetPoints line = handlesOf(bench, pointer).empty() ? SetPoints() : selectedLine(bench);
    const std::optional<Handle> handle = handleAt(bench, pointer);
    const std::optional<int> side = handle ? std::nullopt : sideAt(bench, line, pointer);
    const std::vector<int> grabbed = handle ? std::vector{handle->index}
                                     : side ? std::vector{*side, endOf(line, *side)}
                                            : std::vector<int>();
    if (button == Button::Right) {
        if (!std::ranges::all_of(grabbed, [&](int point) { return isSelected(bench, point); }))
            bench.selectPoints(grabbed);
        if (bench.onMenu)
            bench.onMenu({});
        return nullptr;
    }
    if (side && pointer.again) {
        const Vec2 at =
            bench.level().grid().toScreen(positionOn(bench, bench.level().placeOf(line.id)->layer, pointer));
        line.points.insert(line.points.begin() + *side + 1,
                           ObjectFrame(bench.level().resolve(line.id), bench.level().grid()).toLocal(at));
        reshape(bench, line, {*side + 1});
        return nullptr;
    }
    if (grabbed.empty())
        return std::make_unique<PlannedGesture>(pointer, std::bind_front(planPointBand, std::ref(bench)));
    return dragPoints(bench, line, grabbed, pointer);
}

void deletePoints(Workbench& bench)
{
    SetPoints line = selectedLine(bench);
    for (const int point : std::vector(bench.focus().points.rbegin(), bench.focus().points.rend()))
        line.points.erase(line.points.begin() + point);
    if (line.points.size() < 2)
        bench.run(RemoveObjects{{line.id}});
    else
        reshape(bench, line);
}

void joinPoints(Workbench& bench)
{
    SetPoints line = selectedLine(bench);
    const std::vector<int> sides = selectedSides(bench, line);
    if (sides.empty())
        return;
    const auto continues = [&](int point) {
        return std::ranges::count(sides, (point + std::ssize(line.points) - 1) % std::ssize(line.points)) > 0;
    };
    Polygon joined;
    for (int first = 0; first < std::ssize(line.points); ++first) {
        if (continues(first))
            continue;
        Vec2 sum = line.points[first];
        int count = 1;
        for (int next = endOf(line, first); continues(next); next = endOf(line, next), ++count)
            sum += line.points[next];
        joined.push_back(sum / count);
    }
    line.points = std::move(joined);
    reshape(bench, line);
}

void splitSides(Workbench& bench)
{
    const SetPoints old = selectedLine(bench);
    SetPoints line = old;
    std::vector<int> added;
    for (const int side : selectedSides(bench, old)) {
        added.push_back(side + 1 + static_cast<int>(added.size()));
        line.points.insert(line.points.begin() + added.back(), (old.points[side] + old.points[endOf(old, side)]) / 2);
    }
    if (!added.empty())
        reshape(bench, line, added);
}

void deleteSide(Workbench& bench)
{
    SetPoints line = selectedLine(bench);
    const std::vector<int> sides = selectedSides(bench, line);
    if (sides.empty())
        return;
    const auto cut = line.points.begin() + endOf(line, sides[0]);
    Polygon rest(cut, line.points.end());
    if (std::exchange(line.closed, false)) {
        std::ranges::rotate(line.points, cut);
        rest.clear();
    } else {
        line.points.erase(cut, line.points.end());
    }
    if (line.points.size() < 2)
        line.points = std::exchange(rest, {});
    if (rest.size() < 2) {
        reshape(bench, line);
        return;
    }
    Object other = *bench.level().findObject(line.id);
    other.shape = Shape::Polyline;
    other.points = Cow(std::move(rest));
    bench.run(std::array<Command, 2>{PlaceObject{bench.level().placeOf(line.id)->layer, other}, line});
}

void toggleClosed(Workbench& bench)
{
    SetPoints line = selectedLine(bench);
    line.closed = !line.closed;
    bench.run(line);
}

void extendLine(Workbench& bench)
{
    const SetPoints line = selectedLine(bench);
    if (line.closed || line.points.empty()) {
        bench.refuse({say("Tools", "Only a polyline has ends to go on from.")});
        return;
    }
    Pointer end = bench.pointer().value_or(Pointer());
    end.position =
        frameOf(bench, line.id, end).toScreen(isSelected(bench, 0) ? line.points.front() : line.points.back());
    bench.chooseTool(Tool::Polygon);
    bench.press(end, Button::Left);
    bench.release(Button::Left);
}

} // namespace rehearsal
