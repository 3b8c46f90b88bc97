#include "core/edit/commands/ObjectCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {

// The commands that add, remove and move whole objects. Those that change their shapes are in ShapeCommands.cpp.
namespace {

Result<Vec2> movedBy(const Object& object, Vec2 by)
{
    const Vec2 moved{decimalSum(object.x, by.x), decimalSum(object.y, by.y)};
    if (!std::isfinite(moved.x) || !std::isfinite(moved.y))
        return failure(say("Commands", "that is too far to move"));
    return moved;
}

/// In the order of their layers' lists.
std::vector<PlacedObject> placed(const Level& level, const ObjectIds& ids)
{
    std::vector<PlacedObject> all;
    for (const ObjectId id : ids) {
        const ObjectPlace& place = *level.placeOf(id);
        all.push_back({place.layer, place.index, (*level.findLayer(place.layer)->objects)[place.index]});
    }
    std::ranges::sort(all, {}, [](const PlacedObject& each) { return std::pair(each.layer, each.index); });
    return all;
}

/// How many of a layer's other objects are to lie below those that move.
int depthFor(const Level& level, std::span<const PlacedObject> moving, OrderObjects::To to)
{
    using enum OrderObjects::To;
    const ObjectList& list = *level.findLayer(moving[0].layer)->objects;
    const int count = static_cast<int>(moving.size());
    const int others = static_cast<int>(list.size()) - count;
    if (to == Top || to == Bottom)
        return to == Top ? others : 0;
    const Grid grid = level.grid();
    Rect area;
    for (const PlacedObject& each : moving)
        area = area.united(screenBounds(level.resolve(*each.object), grid));
    const int step = to == Higher ? 1 : -1;
    const int next = (to == Higher ? moving.back() : moving.front()).index + step;
    int passed = next;
    while (passed >= 0 && passed < std::ssize(list) && !screenBounds(level.resolve(*list[passed]), grid).touches(area))
        passed += step;
    passed = passed >= 0 && passed < std::ssize(list) ? passed : next;
    return std::clamp(to == Higher ? passed + 1 - count : passed, 0, others);
}

} // namespace

Result<Message> PlaceObject::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    const Result<LayerId> target =
        (object.prefab.empty() ? Result<>() : transaction.load(object.prefab, FileRole::Prefab))
            .and_then([&] { return checkText(object); })
            .and_then([&]() -> Result<LayerId> {
                if (layer == LayerId::None)
                    return insertNewLayer(transaction, topOf(level), blankLayer(level, LayerKind::Objects, "Objects"));
                return existing(level, layer, LayerKind::Objects).map([](const Layer* found) { return found->id; });
            });
    return target.and_then([&](LayerId /*layer*/) { return takeObjectIds(transaction, 1); }).map([&](int id) {
        Object made = object;
        made.storedId = id;
        made.id = static_cast<ObjectId>(id);
        const std::string name(level.resolve(made).name);
        appendObjects(transaction, {{*target, 0, Cow(std::move(made))}});
        return name.empty() ? say("Commands", "Place Object") : say("Commands", "Place %1").arg(name);
    });
}

Result<Message> MoveObjects::perform(Transaction& transaction) const
{
    return existing(transaction.level(), ids).and_then([&](ObjectIds all) -> Result<Message> {
        Message label = say("Commands", "Move %1").arg(nameOf(transaction.level(), all));
        SwapPositions edit{std::move(all)};
        edit.positions.reserve(edit.ids.size());
        for (const ObjectId id : edit.ids) {
            const Result<Vec2> moved = movedBy(*transaction.level().findObject(id), by);
            if (!moved)
                return failure(moved.error());
            edit.positions.push_back(*moved);
        }
        if (!edit.ids.empty() && by != Vec2())
            transaction.apply(std::move(edit));
        return label;
    });
}

Result<Message> DuplicateObjects::perform(Transaction& transaction) const
{
    const Result<ObjectIds> all = existing(transaction.level(), ids);
    const Result<CopiedIds> copied =
        all.and_then([&](const ObjectIds& originals) { return CopiedIds::take(transaction, originals); });
    if (!copied)
        return failure(copied.error());
    std::vector<PlacedObject> copies = placed(transaction.level(), *all);
    for (PlacedObject& copy : copies) {
        const Result<Vec2> moved = movedBy(*copy.object, by);
        if (!moved)
            return failure(moved.error());
        copy.object = Cow(copied->copyOf(*copy.object));
        copy.object.edit().setPosition(*moved);
    }
    if (inPlace && !copies.empty()) {
        for (std::map<LayerId, int> before; PlacedObject& copy : copies)
            copy.index += ++before[copy.layer];
        transaction.apply(SwapObjectPresence{.toInsert = std::move(copies)});
    } else {
        appendObjects(transaction, std::move(copies));
    }
    return say("Commands", "Duplicate %1").arg(nameOf(transaction.level(), *all));
}

Result<Message> RemoveObjects::perform(Transaction& transaction) const
{
    return existing(transaction.level(), ids).map([&](const ObjectIds& all) {
        Message label = say("Commands", "Delete %1").arg(nameOf(transaction.level(), all));
        if (!all.empty())
            transaction.apply(SwapObjectPresence{.toRemove = all});
        return label;
    });
}

Result<Message> OrderObjects::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, ids).map([&](const ObjectIds& all) {
        std::vector<PlacedObject> moving = placed(level, all);
        bool changes = false;
        for (auto first = moving.begin(); first != moving.end();) {
            const auto last = std::ranges::upper_bound(moving, first->layer, {}, &PlacedObject::layer);
            for (int index = depthFor(level, {first, last}, to); first != last; ++first, ++index)
                changes = std::exchange(first->index, index) != index || changes;
        }
        if (changes) {
            transaction.apply(SwapObjectPresence{.toRemove = all});
            transaction.apply(SwapObjectPresence{.toInsert = std::move(moving)});
        }
        return (to == To::Higher || to == To::Top ? say("Commands", "Raise %1") : say("Commands", "Lower %1"))
            .arg(nameOf(level, all));
    });
}

Result<Message> MoveToLayer::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layer, LayerKind::Objects)
        .and_then([&](const Layer* /*layer*/) { return existing(level, ids); })
        .map([&](ObjectIds all) {
            Message label = say("Commands", "Move %1 to %2").arg(nameOf(level, all)).arg(nameOf(level, layer));
            std::erase_if(all, [&](ObjectId id) { return level.placeOf(id)->layer == layer; });
            const Grid grid = level.grid();
            const std::map<LayerId, Vec2> offsets = layerOffsets(level.map());
            std::vector<PlacedObject> moving = placed(level, all);
            for (PlacedObject& each : moving) {
                if (const Vec2 from = offsets.at(std::exchange(each.layer, layer)); from != offsets.at(layer))
                    each.object.edit().moveBy(grid.toLevel(from) - grid.toLevel(offsets.at(layer)));
            }
            if (!all.empty())
                transaction.apply(SwapObjectPresence{.toRemove = std::move(all)});
            appendObjects(transaction, std::move(moving));
            return label;
        });
}

} // namespace rehearsal
