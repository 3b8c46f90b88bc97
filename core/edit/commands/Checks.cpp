#include "core/edit/commands/Checks.h"

namespace rehearsal {

Result<ObjectIds> existing(const Level& level, ObjectIds ids)
{
    if (!std::ranges::is_sorted(ids))
        std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    for (const ObjectId id : ids) {
        if (!level.placeOf(id))
            return failure(say("Commands", "there is no object with the id %1").arg(number(id)));
    }
    return ids;
}

Result<const Layer*> existing(const Level& level, LayerId id, std::optional<LayerKind> kind)
{
    const Layer* layer = level.findLayer(id);
    if (!layer)
        return failure(say("Commands", "there is no layer with the id %1").arg(number(id)));
    if (!kind || layer->kind == kind)
        return layer;
    Message cause = kind == LayerKind::Tiles ? say("Commands", "\"%1\" is not a tile layer")
                                             : say("Commands", "\"%1\" is not an object layer");
    return failure(std::move(cause).arg(layer->name));
}

Result<> checkText(const Value& value)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' ' && !isSpace(c); };
    if (std::ranges::any_of(formatValue(value), isControl))
        return failure(say("Commands", "text cannot contain control characters"));
    return {};
}

Result<> checkText(const Property& property)
{
    Result<> checked = checkText(property.name).and_then([&] { return checkText(property.value); });
    for (auto member = property.members.begin(); checked && member != property.members.end(); ++member)
        checked = checkText(*member);
    return checked;
}

void changeObjects(Transaction& transaction, const ObjectIds& ids, const std::function<void(Object&)>& change)
{
    SwapObjects edit;
    for (const ObjectId id : ids) {
        const Object& old = *transaction.level().findObject(id);
        Object object = old;
        change(object);
        if (object != old)
            edit.objects.emplace_back(std::move(object));
    }
    if (!edit.objects.empty())
        transaction.apply(std::move(edit));
}

} // namespace rehearsal
