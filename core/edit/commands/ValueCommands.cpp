#include "core/edit/commands/Checks.h"
#include "core/sim/components/Component.h"

namespace rehearsal {
namespace {

/// Runs `change` on each object of the subject, or on its layer's settings.
template <typename Change>
Result<> changeSubject(Transaction& transaction, const Subject& subject, const Change& change)
{
    if (const auto* ids = std::get_if<ObjectIds>(&subject))
        return existing(transaction.level(), *ids).map([&](const ObjectIds& all) {
            changeObjects(transaction, all, change);
        });
    return existing(transaction.level(), std::get<LayerId>(subject), std::nullopt).map([&](const Layer* layer) {
        const LayerSettings& old = *layer;
        LayerSettings settings = old;
        change(settings);
        if (settings != old)
            transaction.apply(SwapLayerSettings{layer->id, std::move(settings)});
    });
}

/// Fields without a label hold the level together, and have commands of their own.
template <typename Owner>
Result<const Field<Owner>*> editableField(const Fields<Owner>& fields, const SetField& command)
{
    const Field<Owner>* field = findField(fields, command.name);
    if (!field || !field->label.context)
        return failure(say("Commands", "\"%1\" is not a field that can be set").arg(command.name));
    if (!field->accepts(command.value))
        return failure(field->rangeRule(field->label.message()));
    return checkText(command.value).map([&] { return field; });
}

Result<Message> setObjectField(const SetField& command, const ObjectIds& ids, Transaction& transaction)
{
    const Result<const Field<Object>*> field = editableField(objectFields(), command);
    const Result<ObjectIds> all = field.and_then([&](auto* /*field*/) { return existing(transaction.level(), ids); });
    if (!all)
        return failure(all.error());
    changeObjects(transaction, *all, [&](Object& object) {
        // Half a size overrides nothing, so an instance takes the other half from its prefab.
        if (!object.prefab.empty() && (command.name == "width" || command.name == "height")) {
            const Vec2 size = transaction.level().resolve(object).size;
            object.width = size.x;
            object.height = size.y;
        }
        (*field)->set(object, command.value);
        // The class stays under the name that its file gave it.
        if (command.name == "type" && !object.className.empty())
            object.className = std::exchange(object.type, {});
    });
    return say("Commands", "Set %1").arg((*field)->label.message());
}

Result<Message> setLayerField(const SetField& command, const Layer& layer, Transaction& transaction)
{
    return editableField(layerFields(layer.kind), command).map([&](const Field<LayerSettings>* field) {
        LayerSettings settings = layer;
        field->set(settings, command.value);
        Message label = say("Commands", "Set %1 of %2").arg(field->label.message()).arg(layer.name);
        if (command.name == "visible")
            label = (settings.visible ? say("Commands", "Show %1") : say("Commands", "Hide %1")).arg(layer.name);
        if (!field->same(settings, layer))
            transaction.apply(SwapLayerSettings{layer.id, std::move(settings)});
        return label;
    });
}

} // namespace

Result<Message> perform(const SetField& command, Transaction& transaction)
{
    if (const auto* ids = std::get_if<ObjectIds>(&command.subject))
        return setObjectField(command, *ids, transaction);
    return existing(transaction.level(), std::get<LayerId>(command.subject), std::nullopt)
        .and_then([&](const Layer* layer) { return setLayerField(command, *layer, transaction); });
}

Result<Message> perform(const SetProperty& command, Transaction& transaction)
{
    if (command.property.name.empty())
        return failure(say("Commands", "a property needs a name"));
    const auto set = [&](auto& owner) { owner.properties.set(command.property); };
    return checkText(command.property)
        .and_then([&] { return changeSubject(transaction, command.subject, set); })
        .map([&] { return say("Commands", "Set %1").arg(command.property.name); });
}

Result<Message> perform(const RemoveComponent& command, Transaction& transaction)
{
    const auto component = std::ranges::find(allComponents(), command.name, &ComponentInfo::name);
    if (component == allComponents().end())
        return failure(say("Commands", "\"%1\" is not a component").arg(command.name));
    return existing(transaction.level(), command.ids).map([&](const ObjectIds& ids) {
        changeObjects(transaction, ids, [&](Object& object) {
            for (const Property& property : Properties(object.properties)) {
                // An int called "Health" is the user's own.
                if (component->owns(property.name)
                    && (property.name != command.name || property.type == ValueType::Bool))
                    object.properties.remove(property.name);
            }
            if (hasComponent(transaction.level().resolve(object), command.name))
                object.properties.set({command.name, ValueType::Bool, false});
        });
        return say("Commands", "Remove %1").arg(command.name);
    });
}

Result<Message> perform(const SetTileProperty& command, Transaction& transaction)
{
    const Level& level = transaction.level();
    if (const Result<> sound = checkText(command.property); !sound || command.property.name.empty())
        return failure(sound ? say("Commands", "a property needs a name") : sound.error().cause);
    std::map<std::size_t, Tileset> changed;
    for (const Gid gid : command.gids) {
        const TileRef tile = level.tile(gid);
        if (!tile)
            continue;
        const TilesetEntry* entry = ownerOf(gid, level.map().tilesets);
        if (!tile.tileset || (!tile.tileset->isSheet() && !tile.entry()))
            return failure(say("Scripts", "no tileset of the level has the gid %1").arg(withoutFlags(gid)));
        if (isStock(entry->source.target()))
            return failure(
                say("Commands", "a built-in tileset cannot be changed; save the level and open it again first"));
        Tileset& tileset = changed.try_emplace(entry - level.map().tilesets.data(), *tile.tileset).first->second;
        auto own = std::ranges::find(tileset.tiles, tile.id, &Tile::id);
        if (own == tileset.tiles.end())
            own = tileset.tiles.insert(
                std::ranges::find_if(tileset.tiles, [&](const Tile& t) { return t.id > tile.id; }), {tile.id});
        own->properties.set(command.property);
    }
    for (auto& [position, tileset] : changed) {
        tileset.indexTiles();
        std::vector<TilesetEntry> entries = level.map().tilesets;
        if (tileset == *level.tilesetOf(entries[position]))
            continue;
        if (entries[position].source.empty()) {
            entries[position].embedded = Cow(std::move(tileset));
            transaction.apply(SwapTilesetList{std::move(entries)});
        } else {
            transaction.apply(SwapTilesetFile{entries[position].source.target(), Cow(std::move(tileset))});
        }
    }
    return say("Commands", "Set %1 of Tiles").arg(command.property.name);
}

Result<Message> perform(const RemoveProperty& command, Transaction& transaction)
{
    return changeSubject(transaction, command.subject, [&](auto& owner) { owner.properties.remove(command.name); })
        .map([&] { return say("Commands", "Remove %1").arg(command.name); });
}

} // namespace rehearsal
