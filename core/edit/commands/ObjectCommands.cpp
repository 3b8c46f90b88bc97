#include "core/base/Limits.h"
#include "core/edit/commands/Checks.h"

namespace rehearsal {
namespace {

/// Hands out `count` ids in a row, and returns the first.
Result<int> takeObjectIds(Transaction& transaction, std::size_t count)
{
    const Level& level = transaction.level();
    const std::int64_t first = level.nextObjectId();
    const auto wanted = static_cast<std::int64_t>(count);
    if (std::ssize(level.objects()) + wanted > limits::objects)
        return failure(tooManyObjects());
    if (first + wanted > INT32_MAX)
        return failure(say("Commands", "the level has no ids left"));
    MapSettings settings = level.map();
    settings.nextObjectId = static_cast<int>(first + wanted);
    transaction.apply(SwapMapSettings{std::move(settings)});
    return static_cast<int>(first);
}

Result<const Layer*> addObjectLayer(Transaction& transaction)
{
    const std::int64_t id = transaction.level().nextLayerId();
    if (id >= INT32_MAX)
        return failure(say("Commands", "the level has no ids left"));
    Layer layer;
    layer.kind = LayerKind::Objects;
    layer.name = "Objects";
    layer.storedId = static_cast<int>(id);
    layer.id = static_cast<LayerId>(id);
    MapSettings settings = transaction.level().map();
    settings.nextLayerId = layer.storedId + 1;
    transaction.apply(SwapMapSettings{std::move(settings)});
    transaction.apply(SwapTopLayer{std::move(layer)});
    return &transaction.level().map().layers.back();
}

Result<> checkNewObject(const Object& object, Transaction& transaction)
{
    Result<> checked = object.prefab.empty() ? Result<>() : transaction.load(object.prefab, FileRole::Prefab);
    for (const std::string& text : {object.name, object.type, object.className, object.text->text})
        checked = checked.and_then([&] { return checkText(text); });
    for (const Property& property : object.properties)
        checked = checked.and_then([&] { return checkText(property); });
    return checked;
}

Result<Vec2> movedBy(const Object& object, Vec2 by)
{
    const Vec2 moved{decimalSum(object.x, by.x), decimalSum(object.y, by.y)};
    if (!std::isfinite(moved.x) || !std::isfinite(moved.y))
        return failure(say("Commands", "that is too far to move"));
    return moved;
}

/// The gid by which the map names a prefab's tile. The tileset joins the map's if it must.
std::optional<Gid> adoptTile(const Object& instance, Transaction& transaction)
{
    const Level& level = transaction.level();
    const Prefab* prefab = level.findPrefab(instance.prefab);
    const TilesetEntry* own =
        prefab && prefab->object.gid != 0 ? ownerOf(prefab->object.gid, prefab->tilesets) : nullptr;
    if (!own || own->source.empty())
        return std::nullopt;
    const Gid local = prefab->object.gid - own->firstGid;

    Gid firstFree = 1;
    for (const TilesetEntry& entry : level.map().tilesets) {
        if (entry.source.target() == own->source.target())
            return entry.firstGid + local;
        const Tileset* tileset = level.tilesetOf(entry);
        firstFree = std::max(firstFree, entry.firstGid + std::max(1, tileset ? tileset->nextTileId() : 1));
    }
    // A tileset that is missing, or has no stated size, reaches at least as far as it is used.
    forEachLayer(level.map().layers, [&](const Layer& layer) {
        layer.cells.forEachTile(
            [&](Cell /*cell*/, Gid gid) { firstFree = std::max(firstFree, withoutFlags(gid) + 1); });
        for (const Cow<Object>& object : *layer.objects)
            firstFree = std::max(firstFree, withoutFlags(object->gid) + 1);
    });
    std::vector<TilesetEntry> tilesets = level.map().tilesets;
    tilesets.push_back({firstFree, FileRef::to(own->source.target(), level.folder())});
    transaction.apply(SwapTilesetList{std::move(tilesets)});
    return firstFree + local;
}

} // namespace

Result<Message> perform(const PlaceObject& command, Transaction& transaction)
{
    const Result<const Layer*> layer = checkNewObject(command.object, transaction).and_then([&] {
        return command.layer == LayerId::None ? addObjectLayer(transaction)
                                              : existing(transaction.level(), command.layer, LayerKind::Objects);
    });
    const Result<int> id = layer.and_then([&](const Layer* /*layer*/) { return takeObjectIds(transaction, 1); });
    if (!id)
        return failure(id.error());

    Object object = command.object;
    object.storedId = *id;
    object.id = static_cast<ObjectId>(*id);
    const std::string name(transaction.level().resolve(object).name);
    transaction.apply(SwapObjectPresence{
        .toInsert = {{(*layer)->id, static_cast<int>((*layer)->objects->size()), Cow(std::move(object))}}});
    return name.empty() ? say("Commands", "Place Object") : say("Commands", "Place %1").arg(name);
}

Result<Message> perform(const MoveObjects& command, Transaction& transaction)
{
    return existing(transaction.level(), command.ids).and_then([&](ObjectIds ids) -> Result<Message> {
        const std::size_t count = ids.size();
        SwapPositions edit{std::move(ids)};
        edit.positions.reserve(count);
        for (const ObjectId id : edit.ids) {
            const Result<Vec2> moved = movedBy(*transaction.level().findObject(id), command.by);
            if (!moved)
                return failure(moved.error());
            edit.positions.push_back(*moved);
        }
        if (count > 0 && command.by != Vec2())
            transaction.apply(std::move(edit));
        return sayCounted("Commands", "Move %n Object(s)").count(count);
    });
}

Result<Message> perform(const DuplicateObjects& command, Transaction& transaction)
{
    const Level& level = transaction.level();
    const Result<ObjectIds> ids = existing(level, command.ids);
    const Result<int> firstId =
        ids.and_then([&](const ObjectIds& all) { return all.empty() ? 0 : takeObjectIds(transaction, all.size()); });
    if (!firstId)
        return failure(firstId.error());
    const auto copyOf = [&](ObjectId id) {
        const auto found = std::ranges::lower_bound(*ids, id);
        return found != ids->end() && *found == id ? static_cast<ObjectId>(*firstId + (found - ids->begin())) : id;
    };

    std::vector<PlacedObject> copies;
    for (const ObjectId id : *ids) {
        Object copy = *level.findObject(id);
        const Result<Vec2> moved = movedBy(copy, command.by);
        if (!moved)
            return failure(moved.error());
        copy.id = copyOf(id);
        copy.storedId = number(copy.id);
        copy.x = moved->x;
        copy.y = moved->y;
        copy.properties = withValuesChanged<ObjectId>(copy.properties, copyOf);
        copies.push_back({level.placeOf(id)->layer, level.placeOf(id)->index, Cow(std::move(copy))});
    }
    // Copies go on top of their layers, in the order of the originals.
    std::ranges::sort(copies, {}, [](const PlacedObject& copy) { return std::pair(copy.layer, copy.index); });
    std::map<LayerId, int> added;
    for (PlacedObject& copy : copies)
        copy.index = static_cast<int>(level.findLayer(copy.layer)->objects->size()) + added[copy.layer]++;
    if (!copies.empty())
        transaction.apply(SwapObjectPresence{.toInsert = std::move(copies)});
    return sayCounted("Commands", "Duplicate %n Object(s)").count(ids->size());
}

Result<Message> perform(const RemoveObjects& command, Transaction& transaction)
{
    return existing(transaction.level(), command.ids).map([&](const ObjectIds& ids) {
        if (!ids.empty())
            transaction.apply(SwapObjectPresence{.toRemove = ids});
        return sayCounted("Commands", "Delete %n Object(s)").count(ids.size());
    });
}

Result<Message> perform(const FlipObjects& command, Transaction& transaction)
{
    return existing(transaction.level(), command.ids).map([&](const ObjectIds& ids) {
        std::size_t count = 0;
        changeObjects(transaction, ids, [&](Object& object) {
            if (const std::optional<Gid> gid = object.gid != 0 ? object.gid : adoptTile(object, transaction)) {
                object.gid = *gid ^ (command.horizontally ? flippedHorizontally : flippedVertically);
                ++count;
            }
        });
        return sayCounted("Commands", "Flip %n Object(s)").count(count);
    });
}

} // namespace rehearsal
