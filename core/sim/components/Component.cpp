#include "core/sim/components/Component.h"

#include "core/sim/components/Brain.h"
#include "core/sim/components/Mover.h"

namespace rehearsal {
namespace {

bool isFieldOf(std::string_view propertyName, std::string_view component)
{
    return propertyName.starts_with(component) && propertyName.substr(component.size()).starts_with('.');
}

template <typename... Components>
const FieldInfo* findIn(std::string_view propertyName)
{
    const FieldInfo* found = nullptr;
    const std::string_view fieldName = propertyName.substr(propertyName.find('.') + 1);
    ((found = isFieldOf(propertyName, Components::name) ? findField(Components::fields(), fieldName) : found), ...);
    return found;
}

} // namespace

const FieldInfo* componentField(std::string_view propertyName)
{
    return findIn<Mover, Brain>(propertyName);
}

bool hasComponent(const ResolvedObject& object, std::string_view component)
{
    if (const std::optional<bool> on = object.flag(component))
        return *on;
    return std::ranges::any_of(object.sources, [&](const Properties* source) {
        return source && std::ranges::any_of(*source, [&](const Property& p) { return isFieldOf(p.name, component); });
    });
}

Result<Value> fitToField(const Value& value, const FieldInfo& field, std::string_view subject)
{
    const auto* text = std::get_if<std::string>(&value);
    if (!field.choices.empty()) {
        const auto found = std::ranges::find(field.choices, text ? *text : std::string());
        if (found != field.choices.end())
            return std::int64_t{found - field.choices.begin()};
        std::string choices;
        for (const std::string_view choice : field.choices)
            choices.append(choices.empty() ? "" : ", ").append(choice);
        return failure(say("Components", "%1 must be one of: %2").arg(subject).arg(choices));
    }

    const std::optional<double> number = numberIn(value);
    const bool fits = (field.type == ValueType::Float && number) || (field.type == ValueType::String && text)
                      || (field.type == ValueType::Int && std::holds_alternative<std::int64_t>(value))
                      || (field.type == ValueType::Bool && std::holds_alternative<bool>(value))
                      || (field.type == ValueType::Color && std::holds_alternative<Color>(value))
                      || (field.type == ValueType::File && std::holds_alternative<FileRef>(value))
                      || (field.type == ValueType::Object && std::holds_alternative<ObjectId>(value));
    if (!fits)
        return failure(say("Components", "%1 must have the type %2")
                           .arg(subject)
                           .arg(valueTypeNames[static_cast<int>(field.type)]));
    if (!field.accepts(value))
        return failure(field.rangeRule(Message::literal(std::string(subject))));
    return field.type == ValueType::Float && number ? Value(*number) : value;
}

} // namespace rehearsal
