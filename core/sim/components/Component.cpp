#include "core/sim/components/Component.h"

#include <set>

namespace rehearsal {
namespace {

bool isFieldOf(std::string_view propertyName, std::string_view component)
{
    return propertyName.starts_with(component) && propertyName.substr(component.size()).starts_with('.');
}

template <typename Test>
bool anyProperty(const ResolvedObject& object, const Test& test)
{
    return std::ranges::any_of(object.sources,
                               [&](const Properties* source) { return source && std::ranges::any_of(*source, test); });
}

template <typename Component>
ComponentInfo infoOf(const std::optional<Component>& /*tag*/)
{
    const Fields<Component> fields = Component::fields();
    ComponentInfo info{.name = Component::name, .help = Component::help, .fields = {fields.begin(), fields.end()}};
    if constexpr (requires { Component::needs; })
        info.needs = Component::needs;
    if constexpr (requires { Component::family; })
        info.family = Component::family;
    return info;
}

template <typename Component>
Result<Component> readFields(const ResolvedObject& object, const std::string& prefix)
{
    static const Fields<Component> fields = Component::fields();
    Component component;
    std::string name;
    for (const Field<Component>& field : fields) {
        const Property* property = object.property(name.assign(prefix).append(field.name));
        if (!property)
            continue;
        Result<Value> value = fitToField(property->value, field, name);
        if (!value)
            return failure(value.error());
        field.set(component, std::move(*value));
    }
    return component;
}

template <typename Component>
Result<> readInto(std::optional<Component>& slot, const ResolvedObject& object)
{
    if (!hasComponent(object, Component::name))
        return {};
    return readFields<Component>(object, std::string(Component::name) + '.').map([&](Component read) {
        slot = std::move(read);
    });
}

} // namespace

bool ComponentInfo::owns(std::string_view propertyName) const
{
    return propertyName == name || isFieldOf(propertyName, name);
}

const std::vector<ComponentInfo>& allComponents()
{
    static const auto all =
        std::apply([](const auto&... slots) { return std::vector{infoOf(slots)...}; }, Components());
    return all;
}

const FieldInfo* componentField(std::string_view propertyName)
{
    for (const ComponentInfo& component : allComponents()) {
        if (!isFieldOf(propertyName, component.name))
            continue;
        const std::size_t dot = component.name == Weapon::name ? propertyName.rfind('.') : component.name.size();
        const auto found = std::ranges::find(component.fields, propertyName.substr(dot + 1), &FieldInfo::name);
        return found == component.fields.end() ? nullptr : &*found;
    }
    return nullptr;
}

bool hasComponent(const ResolvedObject& object, std::string_view component)
{
    if (const std::optional<bool> on = object.flag(component))
        return *on;
    return anyProperty(object, [&](const Property& property) { return isFieldOf(property.name, component); });
}

bool hasAnyComponent(const ResolvedObject& object)
{
    // Most objects of a large level have no property that even starts with a capital.
    return anyProperty(object,
                       [](const Property& property) { return property.name[0] >= 'A' && property.name[0] <= 'Z'; })
           && std::ranges::any_of(allComponents(),
                                  [&](const ComponentInfo& each) { return hasComponent(object, each.name); });
}

std::optional<Message> lackOf(const ResolvedObject& object, const ComponentInfo& component)
{
    if (!component.needs.empty() && !hasComponent(object, component.needs))
        return say("Components", "%1 needs a %2").arg(component.name).arg(component.needs);
    if (component.name == Door::name && hasComponent(object, Mover::name))
        return say("Components", "a Door cannot have a Mover");
    for (const FieldInfo& field : component.fields) {
        if (field.type != ValueType::File)
            continue;
        const std::string name = std::string(component.name).append(".").append(field.name);
        if (const Property* file = object.property(name); !file || formatValue(file->value).empty())
            return say("Components", "%1 needs a file").arg(name);
    }
    return std::nullopt;
}

Result<Components> readComponents(const ResolvedObject& object)
{
    Components components;
    Result<> read;
    std::apply([&](auto&... slots) { ((read = read.and_then([&] { return readInto(slots, object); })), ...); },
               components);
    return read.map([&] { return std::move(components); });
}

Result<std::vector<Weapon>> readWeapons(const ResolvedObject& object)
{
    std::set<std::string> prefixes;
    for (const Property* property : object.properties()) {
        if (isFieldOf(property->name, Weapon::name))
            prefixes.insert(property->name.substr(0, property->name.rfind('.') + 1));
    }
    if (prefixes.empty())
        return std::vector<Weapon>(1);
    std::vector<Weapon> weapons;
    for (const std::string& prefix : prefixes) {
        const Result<Weapon> weapon = readFields<Weapon>(object, prefix);
        if (!weapon)
            return failure(weapon.error());
        weapons.push_back(*weapon);
    }
    return weapons;
}

bool isCharacter(const ResolvedObject& object)
{
    return hasComponent(object, Mover::name) || hasComponent(object, Brain::name);
}

FileRef behaviorOf(const ResolvedObject& object)
{
    const Property* property = object.property("Brain.behavior");
    const FileRef* file = property ? std::get_if<FileRef>(&property->value) : nullptr;
    return file && hasComponent(object, Brain::name) ? *file : FileRef();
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
    if (field.type == ValueType::Int && std::holds_alternative<double>(value) && parseInteger(formatValue(value)))
        return fitToField(parseInteger(formatValue(value)).value_or(0), field, subject);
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
