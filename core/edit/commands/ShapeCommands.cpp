#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/edit/commands/ObjectCommands.h"
#include "core/edit/commands/TilesetEdits.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectFrame.h"
#include "core/sim/systems/Systems.h"

namespace rehearsal {
namespace {

/// Trigonometry leaves noise in the last digits, which has no place in a file.
double tidied(double old, double value)
{
    return std::abs(value - old) < 1e-6 ? old : std::round(value * 1000) / 1000 + 0.0;
}

Vec2 tidied(Vec2 old, Vec2 value)
{
    return {tidied(old.x, value.x), tidied(old.y, value.y)};
}

/// Some objects that are being reshaped, on the screen and with their layers' offsets.
class Reshaping {
public:
    Reshaping(Transaction& transaction, ObjectIds objects)
        : ids(std::move(objects))
        , level(transaction.level())
        , grid(level.grid())
        , m_transaction(transaction)
        , m_offsets(layerOffsets(level.map()))
    {}

    Vec2 offsetOf(const Object& object) const { return m_offsets.at(level.placeOf(object.id)->layer); }
    ObjectFrame frameOf(const Object& object) const { return {level.resolve(object), grid, offsetOf(object)}; }
    Rect boundsOf(ObjectId id) const
    {
        return screenBounds(level.resolve(id), grid).moved(offsetOf(*level.findObject(id)));
    }

    Rect bounds() const
    {
        Rect all;
        for (const ObjectId id : ids)
            all = all.united(boundsOf(id));
        return all;
    }

    void put(Object& object, Vec2 screen) const
    {
        object.setPosition(tidied(object.position(), grid.toLevel(screen - offsetOf(object))));
    }
    void shift(Object& object, Vec2 by) const { put(object, frameOf(object).toScreen({}) + by); }

    void turnTo(Object& object, double degrees) const
    {
        const double old = level.resolve(object).rotation;
        if (const double now = tidied(old, std::remainder(degrees, 360)); std::remainder(now - old, 360) != 0)
            object.rotation = now == 0 && object.prefab.empty() ? std::nullopt : std::optional(now);
    }

    void resize(Object& object, Vec2 size) const
    {
        if (const Vec2 old = level.resolve(object).size; tidied(old, size) != old) {
            object.width = tidied(old.x, size.x);
            object.height = tidied(old.y, size.y);
        }
    }

    void movePoints(Object& object, const std::function<Vec2(Vec2)>& move) const
    {
        const ResolvedObject resolved = level.resolve(object);
        Polygon points = *resolved.outline->points;
        for (Vec2& point : points)
            point = tidied(point, move(point));
        if (points != *resolved.outline->points) {
            object.shape = resolved.shape();
            object.points = Cow(std::move(points));
        }
    }

    /// `label` takes the objects' name.
    Result<Message> apply(Message label, const std::function<void(Object&)>& change) const
    {
        bool finite = true;
        changeObjects(m_transaction, ids, [&](Object& object) {
            change(object);
            const Vec2 extent = object.points->empty() ? Vec2() : rehearsal::boundsOf(*object.points).size();
            finite = finite && std::isfinite(object.x + object.y + object.width + object.height + extent.x + extent.y);
        });
        if (!finite)
            return failure(say("Commands", "that is too far to move"));
        return std::move(label).arg(nameOf(level, ids));
    }

    ObjectIds ids;
    const Level& level;
    Grid grid;

private:
    Transaction& m_transaction;
    std::map<LayerId, Vec2> m_offsets;
};

template <typename Work>
Result<Message> reshape(Transaction& transaction, const ObjectIds& ids, const Work& work)
{
    return existing(transaction.level(), ids).and_then([&](ObjectIds all) {
        return work(Reshaping(transaction, std::move(all)));
    });
}

Vec2 unitOf(Axis axis)
{
    return axis == Axis::Horizontal ? Vec2{1, 0} : Vec2{0, 1};
}

} // namespace

Result<Message> FlipObjects::perform(Transaction& transaction) const
{
    return reshape(transaction, ids, [&](const Reshaping& objects) {
        const Vec2 middle = objects.bounds().centre();
        const auto mirrored = [&](Vec2 point) {
            return middle + (point - middle) * (Vec2{1, 1} - unitOf(direction) * 2);
        };
        return objects.apply(say("Commands", "Flip %1"), [&](Object& object) {
            if (const Gid gid = adoptTileOf(transaction, object).value_or(0); gid != 0)
                object.gid = gid ^ (direction == Axis::Horizontal ? flippedHorizontally : flippedVertically);
            const ResolvedObject old = objects.level.resolve(object);
            const ObjectFrame before = objects.frameOf(object);
            const auto boxCentre = [&] {
                const ResolvedObject now = objects.level.resolve(object);
                return objects.frameOf(object).toScreen(localBox(now, objects.grid).centre() + drawOffset(now));
            };
            const Vec2 centre = boxCentre();
            objects.turnTo(object, -old.rotation);
            if (!old.tile && !old.outline->points->empty()) {
                objects.put(object, mirrored(before.toScreen({})));
                objects.movePoints(object, [&, after = objects.frameOf(object)](Vec2 point) {
                    return after.toLocal(mirrored(before.toScreen(point)));
                });
                return;
            }
            // A mirror takes each of an isometric map's axes to the other.
            if (objects.grid.orientation() == Orientation::Isometric && !standsUpright(old))
                objects.resize(object, {old.size.y, old.size.x});
            objects.shift(object, mirrored(centre) - boxCentre());
        });
    });
}

Result<Message> RotateObjects::perform(Transaction& transaction) const
{
    return reshape(transaction, ids, [&](const Reshaping& objects) {
        const Vec2 centre = pivot ? *pivot : objects.bounds().centre();
        const Vec2 turn = direction(degrees);
        return objects.apply(say("Commands", "Rotate %1"), [&](Object& object) {
            objects.put(object, centre + rotated(objects.frameOf(object).toScreen({}) - centre, turn));
            if (const ResolvedObject old = objects.level.resolve(object); old.shape() != Shape::Point)
                objects.turnTo(object, old.rotation + degrees);
        });
    });
}

Result<Message> ScaleObjects::perform(Transaction& transaction) const
{
    if (factor.x <= 0 || factor.y <= 0)
        return failure(say("Commands", "a size must stay above 0"));
    return reshape(transaction, ids, [&](const Reshaping& objects) {
        const Vec2 fixed = origin ? *origin : objects.bounds().centre();
        return objects.apply(say("Commands", "Resize %1"), [&](Object& object) {
            const ObjectFrame frame = objects.frameOf(object);
            objects.put(object, frame.toScreen(frame.toLocal(fixed) * (Vec2{1, 1} - factor)));
            objects.resize(object, objects.level.resolve(object).size * factor);
            objects.movePoints(object, [&](Vec2 point) { return point * factor; });
        });
    });
}

Result<Message> SetPoints::perform(Transaction& transaction) const
{
    return reshape(transaction, {id}, [&](const Reshaping& objects) -> Result<Message> {
        if (points.size() < (closed ? 3 : 2))
            return failure(say("Commands", "a polygon needs three points, and a polyline two"));
        if (standsUpright(objects.level.resolve(id)))
            return failure(say("Commands", "a tile or a text has no points"));
        return objects.apply(say("Commands", "Reshape %1"), [&](Object& object) {
            const Polygon old = *objects.level.resolve(object).outline->points;
            object.shape = closed ? Shape::Polygon : Shape::Polyline;
            object.points = Cow(points);
            for (Vec2& point : object.points.edit())
                point = std::ranges::count(old, point) > 0 ? point : tidied({}, point);
        });
    });
}

Result<Message> AlignObjects::perform(Transaction& transaction) const
{
    const Vec2 axis = unitOf(edge < Edge::Top ? Axis::Horizontal : Axis::Vertical);
    const auto lineOf = [&](const Rect& box) {
        return (box.min + box.size() * (static_cast<int>(edge) % 3) / 2) * axis;
    };
    return reshape(transaction, ids, [&](const Reshaping& objects) {
        const Vec2 line = lineOf(objects.bounds());
        return objects.apply(say("Commands", "Align %1"), [&](Object& object) {
            objects.shift(object, line - lineOf(objects.boundsOf(object.id)));
        });
    });
}

Result<Message> DistributeObjects::perform(Transaction& transaction) const
{
    const Vec2 axis = unitOf(direction);
    return reshape(transaction, ids, [&](const Reshaping& objects) -> Result<Message> {
        if (objects.ids.size() < 3)
            return failure(say("Commands", "it takes three objects or more to space them evenly"));
        std::vector<std::pair<ObjectId, Rect>> row;
        double taken = 0;
        for (const ObjectId id : objects.ids)
            taken += dot(row.emplace_back(id, objects.boundsOf(id)).second.size(), axis);
        std::ranges::stable_sort(row, {}, [&](const auto& each) { return dot(each.second.centre(), axis); });
        double next = dot(row.front().second.min, axis);
        const double gap = (dot(row.back().second.max, axis) - next - taken) / static_cast<double>(row.size() - 1);
        std::map<ObjectId, double> shifts;
        for (const auto& [id, box] : row) {
            shifts[id] = next - dot(box.min, axis);
            next += dot(box.size(), axis) + gap;
        }
        return objects.apply(say("Commands", "Distribute %1"),
                             [&](Object& object) { objects.shift(object, axis * shifts.at(object.id)); });
    });
}

} // namespace rehearsal
