#include "core/edit/commands/LayerCommands.h"

#include "core/edit/commands/Checks.h"
#include "core/edit/commands/Edits.h"
#include "core/level/LayerStyle.h"
#include "core/sim/space/SolidRules.h"

namespace rehearsal {
namespace {

Message namesOf(const Level& level, const LayerIds& ids)
{
    return ids.size() == 1 ? nameOf(level, ids[0]) : sayCounted("Commands", "%n Layer(s)").count(ids.size());
}

std::string unusedName(const Level& level, const std::string& stem)
{
    std::set<std::string> taken;
    forEachLayer(level.map().layers, [&](const Layer& layer) { taken.insert(layer.name); });
    std::string name = stem;
    for (int count = 2; taken.contains(name); ++count)
        name = stem + ' ' + std::to_string(count);
    return name;
}

LayerPlace placeAbove(const Level& level, LayerId id)
{
    const LayerPlace place = level.placeOf(id);
    return {place.parent, place.index + 1};
}

Layer takeOut(Transaction& transaction, LayerId id)
{
    Layer layer = *transaction.level().findLayer(id);
    transaction.apply(SwapLayerPresence{transaction.level().placeOf(id)});
    return layer;
}

/// A layer called "Walls" is solid by its name, which what comes of it cannot keep.
void keepSolid(const Layer& source, Layer& layer)
{
    if (isSolidLayer(source) && !isSolidLayer(layer) && !layer.properties.find("solid"))
        layer.properties.set({"solid", ValueType::Bool, true});
}

/// Gives a layer what it had from a group that it leaves.
void inheritFrom(const Layer& group, Layer& layer)
{
    shiftLayer(layer, ownOffsetOf(group));
    layer.opacity *= group.opacity;
    layer.parallaxX *= group.parallaxX;
    layer.parallaxY *= group.parallaxY;
    layer.visible = layer.visible && group.visible;
    layer.locked = layer.locked || group.locked;
    if (group.tint)
        layer.tint = layer.tint.value_or(Color()) * *group.tint;
    for (const Property& property : group.properties) {
        if (!layer.properties.find(property.name))
            layer.properties.set(property);
    }
    keepSolid(group, layer);
}

Result<> mergeCells(Transaction& transaction, const Layer& upper, const Layer& lower)
{
    const CellRect extent = transaction.level().extentOf(lower);
    const CellRect used = upper.cells.bounds().moved(upper.firstCell());
    if (ownOffsetOf(upper) != ownOffsetOf(lower) || used.intersected(extent).area() != used.area())
        return failure(say("Commands", "\"%1\" and \"%2\" differ in offset or size, so their tiles do not line up")
                           .arg(upper.name)
                           .arg(lower.name));
    changeLayer(transaction, lower.id, [&](Layer& layer) {
        for (const CellRect& chunk : upper.cells.chunks()) {
            const CellRect there = chunk.moved(upper.firstCell() - layer.firstCell());
            std::vector<Gid> gids = layer.cells.read(there);
            std::ranges::transform(upper.cells.read(chunk), gids, gids.begin(),
                                   [](Gid over, Gid under) { return over != 0 ? over : under; });
            layer.cells.write(there, gids);
        }
    });
    return {};
}

} // namespace

Result<Message> AddLayer::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    constexpr std::array usual{"Tiles", "Objects", "Image", "Group"};
    if (const Result<const Layer*> found = existing(level, above, std::nullopt); above != LayerId::None && !found)
        return failure(found.error());
    const Layer layer = blankLayer(level, kind, name.empty() ? unusedName(level, usual[static_cast<int>(kind)]) : name);
    return checkText(name)
        .and_then([&] {
            return insertNewLayer(transaction, above == LayerId::None ? topOf(level) : placeAbove(level, above), layer);
        })
        .map([&](LayerId /*id*/) { return say("Commands", "Add Layer %1").arg(layer.name); });
}

Result<Message> RemoveLayers::perform(Transaction& transaction) const
{
    return existing(transaction.level(), layers).map([&](const LayerIds& ids) {
        Message label = say("Commands", "Delete %1").arg(namesOf(transaction.level(), ids));
        for (const LayerId id : ids)
            takeOut(transaction, id);
        return label;
    });
}

Result<Message> DuplicateLayers::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layers).and_then([&](const LayerIds& ids) -> Result<Message> {
        std::vector<Layer> copies;
        for (const LayerId id : ids)
            copies.push_back(*level.findLayer(id));
        ObjectIds originals;
        forEachLayer(copies, [&](const Layer& layer) {
            for (const Cow<Object>& object : *layer.objects)
                originals.push_back(object->id);
        });
        std::ranges::sort(originals);
        const Result<CopiedIds> copied = CopiedIds::take(transaction, std::move(originals));
        if (!copied)
            return failure(copied.error());
        forEachLayer(copies, [&](Layer& layer) {
            layer.properties =
                withValuesChanged<ObjectId>(layer.properties, [&](ObjectId id) { return copied->of(id); });
            for (Cow<Object>& object : layer.objects.edit())
                object = Cow(copied->copyOf(*object));
        });
        for (Layer& copy : copies) {
            copy.name = unusedName(level, copy.name);
            keepSolid(*level.findLayer(copy.id), copy);
            if (const Result<LayerId> added = insertNewLayer(transaction, placeAbove(level, copy.id), copy); !added)
                return failure(added.error());
        }
        return say("Commands", "Duplicate %1").arg(namesOf(level, ids));
    });
}

Result<Message> MergeLayerDown::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layer, std::nullopt).and_then([&](const Layer* found) -> Result<Message> {
        const Layer upper = *found;
        const LayerPlace place = level.placeOf(layer);
        const Layer lower = level.childrenOf(place.parent)[std::max(0, place.index - 1)];
        if (place.index == 0 || lower.kind != upper.kind || upper.kind > LayerKind::Objects)
            return failure(say("Commands", "merging takes a tile or object layer with one of its kind right below it"));
        if (!areAlikeInSolidity(upper, lower))
            return failure(say("Commands", "\"%1\" and \"%2\" differ in being solid, so merging would change the walls")
                               .arg(upper.name)
                               .arg(lower.name));
        ObjectIds ids;
        for (const Cow<Object>& object : *upper.objects)
            ids.push_back(object->id);
        const Result<> merged =
            upper.kind == LayerKind::Tiles
                ? mergeCells(transaction, upper, lower)
                : MoveToLayer{ids, lower.id}.perform(transaction).map([](const Message& /*label*/) {});
        return merged.map([&] {
            changeLayer(transaction, lower.id,
                        [&](Layer& kept) { inheritFrom({{.properties = upper.properties}}, kept); });
            takeOut(transaction, layer);
            return say("Commands", "Merge %1 into %2").arg(upper.name).arg(lower.name);
        });
    });
}

Result<Message> MoveLayers::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layers).and_then([&](const LayerIds& ids) -> Result<Message> {
        Message label = say("Commands", "Move %1").arg(namesOf(level, ids));
        const Layer* target = level.findLayer(group);
        if (group != LayerId::None && (!target || target->kind != LayerKind::Group))
            return failure(say("Commands", "only a group can hold layers"));
        for (LayerId outer = group; outer != LayerId::None; outer = level.placeOf(outer).parent) {
            if (std::ranges::count(ids, outer) > 0)
                return failure(say("Commands", "a group cannot go inside itself"));
        }
        const int wanted = std::clamp(index, 0, static_cast<int>(level.childrenOf(group).size()));
        LayerPlace place{group, wanted};
        for (const LayerId id : ids)
            place.index -= level.placeOf(id).parent == group && level.placeOf(id).index < wanted ? 1 : 0;
        if (int next = place.index;
            std::ranges::all_of(ids, [&](LayerId id) { return level.placeOf(id) == LayerPlace{group, next++}; }))
            return label;

        std::vector<Layer> moving;
        for (const LayerId id : ids)
            moving.push_back(takeOut(transaction, id));
        for (Layer& layer : moving)
            transaction.apply(SwapLayerPresence{{group, place.index++}, std::move(layer)});
        return checkLayerLimits(level).map([&] { return label; });
    });
}

Result<Message> GroupLayers::perform(Transaction& transaction) const
{
    const Level& level = transaction.level();
    return existing(level, layers).and_then([&](const LayerIds& ids) -> Result<Message> {
        if (ids.empty())
            return Message();
        return insertNewLayer(transaction, placeAbove(level, ids.back()),
                              blankLayer(level, LayerKind::Group, unusedName(level, "Group")))
            .and_then([&](LayerId group) { return MoveLayers{ids, 0, group}.perform(transaction); })
            .map([&](const Message& /*label*/) { return say("Commands", "Group %1").arg(namesOf(level, ids)); });
    });
}

Result<Message> UngroupLayer::perform(Transaction& transaction) const
{
    return existing(transaction.level(), layer, std::nullopt).and_then([&](const Layer* found) -> Result<Message> {
        if (found->kind != LayerKind::Group)
            return failure(say("Commands", "\"%1\" is not a group").arg(found->name));
        LayerPlace place = transaction.level().placeOf(layer);
        const Layer group = takeOut(transaction, layer);
        for (Layer child : group.children) {
            inheritFrom(group, child);
            transaction.apply(SwapLayerPresence{{place.parent, place.index++}, std::move(child)});
        }
        return say("Commands", "Ungroup %1").arg(group.name);
    });
}

} // namespace rehearsal
