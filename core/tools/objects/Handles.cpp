#include "core/tools/objects/Handles.h"

#include "core/level/ObjectFrame.h"
#include "core/tools/LiveGesture.h"
#include "core/tools/objects/Radii.h"

#include <numbers>

namespace rehearsal {
namespace {

using Kind = Handle::Kind;

// In the view's pixels. Handles stand outside the box, so that a small object can still be dragged.
constexpr double handleGap = 7;
constexpr double handleReach = 6;
constexpr double degreesInSnap = 15;

/// The box that the handles stand on: a single object's own, or else one about the whole selection.
struct SelectionBox {
    ObjectFrame frame;
    Rect box;
    /// What parallax adds, which commands know nothing of.
    Vec2 parallax;

    Vec2 at(Vec2 grip) const { return frame.toScreen(box.min + box.size() * grip); }
};

SelectionBox boxOfSelection(const Workbench& bench, const Pointer& view)
{
    const Level& level = bench.level();
    const std::map<LayerId, Vec2> offsets = layerOffsets(level.map());
    const ObjectId first = bench.selection()[0];
    const LayerId layer = level.placeOf(first)->layer;
    const Vec2 parallax = shiftOf(bench, layer, view) - offsets.at(layer);
    if (const ResolvedObject object = level.resolve(first); bench.selection().size() == 1)
        return {{object, level.grid(), offsets.at(layer)},
                localBox(object, level.grid()).moved(drawOffset(object)),
                parallax};
    Rect bounds;
    for (const auto& [each, own] : bench.selectionBoundsByLayer())
        bounds = bounds.united(own.moved(offsets.at(each)));
    return {{}, bounds, parallax};
}

double degreesOf(Vec2 way)
{
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

double roundedDegrees(double degrees, const Pointer& pointer)
{
    const double step = pointer.control ? degreesInSnap : 1;
    return std::round(std::remainder(degrees, 360) / step) * step + 0.0;
}

Message degreesNote(double degrees)
{
    return say("Tools", "%1°").arg(formatNumber(degrees));
}

void addBoxHandles(std::vector<Handle>& handles, const Workbench& bench, const Pointer& view)
{
    const SelectionBox selected = boxOfSelection(bench, view);
    const Vec2 size = selected.box.size();
    for (const Cell step : markDirections) {
        const bool corner = step.x != 0 && step.y != 0;
        const bool flat = (step.x != 0 && size.x == 0) || (step.y != 0 && size.y == 0);
        const bool cramped =
            (step.x == 0 ? size.x : size.y) < 3 * handleGap * view.pixel && std::min(size.x, size.y) > 0;
        if (bench.pivot() ? !corner : flat || (!corner && (bench.selection().size() > 1 || cramped)))
            continue;
        const Vec2 grip = step.centre() / 2 + Vec2{0.25, 0.25};
        const Vec2 outward = selected.frame.toScreen(step.corner()) - selected.frame.toScreen({});
        handles.push_back({bench.pivot() ? Kind::Turn : Kind::Size,
                           selected.at(grip) + selected.parallax + outward * (handleGap * view.pixel / length(outward)),
                           grip});
    }
    if (const std::optional<Vec2> pivot = bench.pivot())
        handles.push_back({Kind::Pivot, *pivot + selected.parallax});
}

LiveGesture::Change resized(const Workbench& bench, const SelectionBox& selected, Vec2 grip, Vec2 dragged,
                            const Pointer& now)
{
    const Grid grid = bench.level().grid();
    const Vec2 fixedGrip = now.shift ? Vec2{0.5, 0.5} : Vec2{1, 1} - grip;
    const Vec2 target = grid.toScreen(snapped(bench, grid.toLevel(selected.at(grip) + dragged), {.control = now.alt}));
    const Vec2 was = selected.box.size() * (grip - fixedGrip);
    const Vec2 is = selected.frame.toLocal(target) - selected.frame.toLocal(selected.at(fixedGrip));
    const auto ratio = [](double old, double wanted) {
        return old == 0 ? 1 : std::max(wanted / old, 1 / std::abs(old));
    };
    Vec2 factor{ratio(was.x, is.x), ratio(was.y, is.y)};
    if (const double larger = was.x == 0   ? factor.y
                              : was.y == 0 ? factor.x
                                           : std::max(factor.x, factor.y);
        now.control || bench.selection().size() > 1)
        factor = {larger, larger};
    const Vec2 size = roundedTo(selected.box.size() * factor * 10) / 10;
    return {{ScaleObjects{bench.selection(), factor, selected.at(fixedGrip)}},
            sizeNote(size),
            [factor, fixed = selected.at(fixedGrip) + selected.parallax](Vec2 point) {
                return fixed + (point - fixed) * factor;
            }};
}

LiveGesture::Change reached(const Workbench& bench, const Radius& reach, Kind kind, const Pointer& now)
{
    const Grid grid = bench.level().grid();
    const ObjectIds& ids = bench.selection();
    const Vec2 way =
        (grid.toLevel(now.position - shiftOf(bench, bench.level().placeOf(ids[0])->layer, now)) - reach.centre)
        / grid.levelStep();
    const auto set = [&](std::string name, double value) {
        return SetProperty{ids, {std::move(name), ValueType::Float, value}};
    };
    if (kind == Kind::Spread) {
        const double spread = 2 * std::abs(roundedDegrees(degreesOf(way) - reach.direction, now));
        return {{set("Sight.angle", spread)}, degreesNote(spread)};
    }
    const double radius = std::min(now.control ? std::round(length(way)) : std::round(length(way) * 10) / 10, 1e4);
    LiveGesture::Change change{{}, say("Tools", "%1 tiles").arg(formatNumber(radius))};
    // A hand that only means to change the range is never quite straight.
    if (reach.spread < 360 && std::abs(std::remainder(degreesOf(way) - reach.direction, 360)) > 4)
        change.commands.emplace_back(set("Sight.direction", roundedDegrees(degreesOf(way) - reach.facing, now)));
    change.commands.emplace_back(set(reach.property, radius));
    return change;
}

} // namespace

Vec2 middleOfSelection(const Workbench& bench)
{
    return boxOfSelection(bench, {}).at({0.5, 0.5});
}

std::vector<Handle> handlesOf(const Workbench& bench, const Pointer& view)
{
    const Level& level = bench.level();
    std::vector<Handle> handles;
    if (bench.selection().empty()
        || !styledLayer(level.map(), level.placeOf(bench.selection()[0])->layer).value_or(StyledLayer()).usable())
        return handles;
    const ObjectId first = bench.selection()[0];
    const bool alone = bench.selection().size() == 1;
    const Vec2 shift = shiftOf(bench, level.placeOf(first)->layer, view);
    const ResolvedObject object = level.resolve(first);
    if (alone && (bench.tool() == Tool::EditPoints || bench.tool() == Tool::Polygon)
        && !object.outline->points->empty()) {
        for (int index = 0; const Vec2 point : screenOutline(object, level.grid())) {
            handles.push_back(
                {Kind::Point, point + shift, {}, index, std::ranges::binary_search(bench.focus().points, index)});
            ++index;
        }
    }
    if (bench.tool() != Tool::Select)
        return handles;
    addBoxHandles(handles, bench, view);
    for (int index = 0; const Radius& reach : alone ? radiiOf(bench, first) : std::vector<Radius>()) {
        handles.push_back({Kind::Radius, reach.rim(level.grid(), 0) + shift, {}, index});
        if (reach.property == "Sight.range")
            handles.push_back({Kind::Spread, reach.rim(level.grid(), reach.spread / 2) + shift, {}, index});
        ++index;
    }
    return handles;
}

std::optional<Handle> handleAt(const Workbench& bench, const Pointer& pointer)
{
    const std::vector<Handle> handles = handlesOf(bench, pointer);
    const auto distance = [&](const Handle& handle) { return length(handle.at - pointer.position); };
    const auto nearest = std::ranges::min_element(handles, {}, distance);
    return nearest != handles.end() && distance(*nearest) <= handleReach * pointer.pixel ? std::optional(*nearest)
                                                                                         : std::nullopt;
}

std::unique_ptr<Gesture> dragHandle(Workbench& bench, const Handle& handle, const Pointer& start)
{
    const SelectionBox selected = boxOfSelection(bench, start);
    const Vec2 pivot = bench.pivot().value_or(Vec2());
    const double rotation = bench.selection().size() == 1 ? bench.level().resolve(bench.selection()[0]).rotation : 0;
    const Radius reach = handle.kind >= Kind::Radius ? radiiOf(bench, bench.selection()[0])[handle.index] : Radius();
    const auto follow = [=, &bench](const Pointer& now) -> LiveGesture::Change {
        if (handle.kind == Kind::Size)
            return resized(bench, selected, handle.grip, now.position - start.position, now);
        if (handle.kind == Kind::Pivot) {
            const Grid grid = bench.level().grid();
            bench.setPivot(grid.toScreen(snapped(bench, grid.toLevel(now.position - selected.parallax), now)));
            return {};
        }
        if (handle.kind != Kind::Turn)
            return reached(bench, reach, handle.kind, now);
        const Vec2 centre = pivot + selected.parallax;
        const double degrees =
            roundedDegrees(rotation + degreesOf(now.position - centre) - degreesOf(start.position - centre), now);
        return {{RotateObjects{bench.selection(), degrees - rotation, pivot}},
                degreesNote(degrees),
                [centre, turn = direction(degrees - rotation)](Vec2 point) {
                    return centre + rotated(point - centre, turn);
                }};
    };
    // The pivot starts in the middle, where a click on the object must still bring the other handles back.
    return std::make_unique<LiveGesture>(bench, start, follow, [&bench, kind = handle.kind] {
        if (kind == Kind::Pivot)
            bench.setPivot({});
    });
}

} // namespace rehearsal
