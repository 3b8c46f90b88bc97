#include "core/edit/commands/Checks.h"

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

Result<Message> perform(const RemoveProperty& command, Transaction& transaction)
{
    return changeSubject(transaction, command.subject, [&](auto& owner) { owner.properties.remove(command.name); })
        .map([&] { return say("Commands", "Remove %1").arg(command.name); });
}

} // namespace rehearsal
