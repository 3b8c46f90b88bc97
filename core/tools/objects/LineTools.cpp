#include "core/level/ObjectFrame.h"
#include "core/sim/components/Component.h"
#include "core/tools/objects/Handles.h"
#include "core/tools/objects/Placing.h"

namespace rehearsal {

// The tools that draw a polygon or a polyline, click by click.
namespace {

/// Its points are in the level pixels of one layer.
class LineGesture final : public Gesture {
public:
    using Done = std::function<void(const Polygon& points, bool closed)>;

    /// It goes on from `points`, and the press that begins it adds one more.
    LineGesture(Workbench& bench, LayerId layer, Polygon points, Done done)
        : m_bench(bench)
        , m_layer(layer)
        , m_points(std::move(points))
        , m_fixed(std::max<std::size_t>(m_points.size(), 1))
        , m_done(std::move(done))
    {}

    void update(const Pointer& pointer) override
    {
        const bool first = !m_pointer;
        m_pointer = pointer;
        m_next = positionOn(m_bench, m_layer, pointer);
        if (first && (m_points.empty() || !isAt(m_points.back())))
            m_points.push_back(m_next);
    }

    Next released() override { return Next::GoOn; }

    Next pressed(Button button) override
    {
        m_closed = button == Button::Left && wouldClose();
        if (button == Button::Right || m_closed || isAt(m_points.back()))
            return Next::Finish;
        m_points.push_back(m_next);
        return Next::GoOn;
    }

    bool stepBack() override
    {
        m_points.resize(std::max(m_points.size() - 1, m_fixed));
        return true;
    }

    void finish() override
    {
        if (m_points.size() > 1)
            m_done(m_points, m_closed);
    }

    Sketch sketch() const override
    {
        Sketch::Line line{.closed = wouldClose()};
        for (const Vec2 point : m_points)
            line.points.push_back(onScreen(point));
        if (!line.closed)
            line.points.push_back(onScreen(m_next));
        return {.lines = {line}};
    }

private:
    Pointer pointer() const { return m_pointer.value_or(Pointer()); }
    Vec2 onScreen(Vec2 point) const
    {
        return m_bench.level().grid().toScreen(point) + shiftOf(m_bench, m_layer, pointer());
    }
    bool isAt(Vec2 point) const
    {
        return point == m_next || length(onScreen(point) - pointer().position) <= 1.5 * pickReach * pointer().pixel;
    }
    bool wouldClose() const { return m_points.size() >= 3 && isAt(m_points.front()); }

    Workbench& m_bench;
    LayerId m_layer;
    Polygon m_points;
    /// How many of them cannot be taken back.
    std::size_t m_fixed;
    Done m_done;
    std::optional<Pointer> m_pointer;
    Vec2 m_next;
    bool m_closed = false;
};

Object lineThrough(Polygon points, bool closed)
{
    Object line{.shape = closed ? Shape::Polygon : Shape::Polyline};
    line.setPosition(points[0]);
    for (Vec2& point : points)
        point = {decimalSum(point.x, -line.x), decimalSum(point.y, -line.y)};
    line.points = Cow(std::move(points));
    return line;
}

std::unique_ptr<Gesture> extend(Workbench& bench, ObjectId id, bool atStart)
{
    const Grid grid = bench.level().grid();
    const ResolvedObject line = bench.level().resolve(id);
    Polygon points = screenOutline(line, grid);
    for (Vec2& point : points)
        point = grid.toLevel(point);
    if (atStart)
        std::ranges::reverse(points);
    return std::make_unique<LineGesture>(
        bench, bench.level().placeOf(id)->layer, points,
        [&bench, id, atStart, grid, frame = ObjectFrame(line, grid)](Polygon drawn, bool closed) {
            for (Vec2& point : drawn)
                point = frame.toLocal(grid.toScreen(point));
            if (atStart)
                std::ranges::reverse(drawn);
            bench.run(SetPoints{id, drawn, closed});
        });
}

Result<> checkWalkers(const Workbench& bench)
{
    if (bench.selection().empty())
        return failure(say("Tools", "Select the character that is to walk the route first."));
    for (const ObjectId id : bench.selection()) {
        if (!hasComponent(bench.level().resolve(id), Mover::name))
            return failure(
                say("Tools", "%1 cannot walk a route without a Mover.").arg(nameOf(bench.level(), ObjectIds{id})));
    }
    return {};
}

Vec2 startOfRoute(const Workbench& bench)
{
    return bodyOf(bench.level().resolve(bench.selection()[0]), bench.level().grid()).centre();
}

/// A route that the new one replaces goes, unless something else links to it.
void addRoute(Workbench& bench, LayerId layer, const Polygon& points, bool closed)
{
    const ObjectIds walkers = bench.selection();
    const Property* property = bench.level().resolve(walkers[0]).property("Route.path");
    const Value old = property ? property->value : Value();
    Object route = lineThrough(points, closed);
    route.name = "Route";
    const auto work = [=](Transaction& transaction) {
        const Level& level = transaction.level();
        return transaction.run(PlaceObject{layer, route})
            .and_then([&] {
                return transaction.run(
                    SetProperty{walkers, {"Route.path", ValueType::Object, level.objects().back().id}});
            })
            .and_then([&] {
                const auto* id = std::get_if<ObjectId>(&old);
                const bool spare = id && level.placeOf(*id) && level.resolve(*id).name == route.name
                                   && !linkedObjects(level.map()).contains(*id);
                return spare ? transaction.run(RemoveObjects{{*id}}) : Result<>();
            });
    };
    bench.perform(work, {}, say("Tools", "Draw Route for %1").arg(nameOf(bench.level(), walkers)));
    bench.chooseTool(Tool::Select);
}

} // namespace

Begun beginPolygon(Workbench& bench, const Pointer& pointer, Button button)
{
    if (button == Button::Right)
        return backToSelect(bench);
    if (const std::optional<Handle> end = handleAt(bench, pointer)) {
        const ResolvedObject line = bench.level().resolve(bench.selection()[0]);
        if (line.shape() == Shape::Polyline && (end->index == 0 || end->index + 1 == std::ssize(*line.outline->points)))
            return extend(bench, line.object->id, end->index == 0);
    }
    return layerForNewObject(bench).map([&](LayerId layer) -> std::unique_ptr<Gesture> {
        return std::make_unique<LineGesture>(bench, layer, Polygon(),
                                             [&bench, layer](const Polygon& points, bool closed) {
                                                 bench.run(PlaceObject{layer, lineThrough(points, closed)});
                                             });
    });
}

Sketch previewRoute(const Workbench& bench, const Pointer& pointer)
{
    if (const Result<> able = checkWalkers(bench); !able)
        return {.note = able.error().cause};
    const Vec2 shift = shiftOf(bench, bench.level().placeOf(bench.selection()[0])->layer, pointer);
    return {.lines = {{{bench.level().grid().toScreen(startOfRoute(bench)) + shift, pointer.position}}}};
}

Begun beginRoute(Workbench& bench, const Pointer& /*pointer*/, Button button)
{
    if (button == Button::Right)
        return backToSelect(bench);
    return checkWalkers(bench).map([&]() -> std::unique_ptr<Gesture> {
        const LayerId layer = bench.level().placeOf(bench.selection()[0])->layer;
        return std::make_unique<LineGesture>(bench, layer, Polygon{startOfRoute(bench)},
                                             std::bind_front(addRoute, std::ref(bench), layer));
    });
}

} // namespace rehearsal
