#include "core/tools/InspectorCommands.h"

namespace rehearsal {
namespace {

using Kind = InspectorRow::Kind;

/// An enum that is stored as a number.
Result<Value> numberOfChoice(const InspectorRow& row, std::string_view typed)
{
    std::int64_t number = 0;
    for (const std::string_view name : row.flags ? split(typed, ',') : std::vector{typed}) {
        const auto position = std::ranges::find(row.choices, name) - row.choices.begin();
        if (position < std::ssize(row.choices))
            number |= row.flags ? std::int64_t{1} << std::min<std::int64_t>(position, 62) : position;
        else if (!row.flags || !name.empty())
            return failure(say("Inspector", "\"%1\" is not a valid %2").arg(name).arg(row.property.typeName));
    }
    return number;
}

Result<Value> parseTyped(const InspectorRow& row, std::string_view typed, const std::string& folder)
{
    if (!row.choices.empty() && !row.info && row.property.type == ValueType::Int)
        return numberOfChoice(row, typed);
    const ValueType type = row.choices.empty() ? row.property.type : ValueType::String;
    if (type != ValueType::String && typed.empty() && row.info && row.info->optional)
        return Value();
    return typedValue(type, type == ValueType::Object && typed.empty() ? "0" : typed, folder);
}

} // namespace

Result<Value> typedValue(ValueType type, std::string_view typed, const std::string& folder)
{
    std::string text(typed);
    if (type == ValueType::Float || type == ValueType::Int) {
        const std::vector<std::string_view> parts = split(trimmed(typed), ',');
        if (parts.size() == 2 && parts[1].size() == 3 && parseInteger(parts[0]).value_or(0) != 0)
            return failure(
                say("Inspector", "the comma in \"%1\" could mark decimals or thousands; use a point, or leave it out")
                    .arg(typed));
        std::ranges::replace(text, ',', '.');
    }
    if (const std::optional<Value> value = parseValue(type, text, folder))
        return *value;
    return failure(say("Inspector", "\"%1\" is not a valid %2").arg(typed).arg(valueTypeNames[static_cast<int>(type)]));
}

Result<Command> commandFor(const InspectorRow& row, const Subject& subject, std::string_view typed,
                           const std::string& folder)
{
    return parseTyped(row, typed, folder).and_then([&](const Value& value) -> Result<Command> {
        const bool unset = std::holds_alternative<std::monostate>(value);
        const Result<Value> fitted = row.info && !unset ? fitToField(value, *row.info, row.property.name) : value;
        if (!fitted)
            return failure(fitted.error());
        if (row.kind == Kind::Field)
            return SetField{subject, row.property.name, *fitted};
        Property property = row.property;
        property.value = value;
        if (row.kind == Kind::Member)
            return SetMember{subject, row.path, std::move(property)};
        return SetProperty{subject, std::move(property)};
    });
}

Override overrideOf(const InspectorRow& row)
{
    return row.kind == Kind::Field ? Override{.field = row.property.name} : Override{.property = row.path[0]};
}

Command commandToClear(const InspectorRow& row, const Subject& subject)
{
    if (row.kind == Kind::Card)
        return RemoveComponent{std::get<ObjectIds>(subject), row.property.name};
    if (row.kind == Kind::Field)
        return ResetToPrefab{std::get<ObjectIds>(subject), overrideOf(row)};
    if (row.kind == Kind::Member)
        return RemoveMember{subject, row.path};
    return RemoveProperty{subject, row.property.name};
}

Command commandToAdd(const ComponentInfo& component, const Level& level, const ObjectIds& ids)
{
    // A property of the user's own may have the component's name, and then a field turns the component on.
    const std::string name(component.name);
    const bool taken = std::ranges::any_of(ids, [&](ObjectId id) {
        const Property* own = level.resolve(id).property(name);
        return own && own->type != ValueType::Bool;
    });
    if (taken && !component.fields.empty())
        return SetProperty{ids, usualProperty(name + '.' + std::string(component.fields[0].name), component.fields[0])};
    return SetProperty{ids, {name, ValueType::Bool, true}};
}

std::vector<Property> blankProperties(const PropertyTypes& types)
{
    using enum ValueType;
    std::vector<Property> blanks;
    for (const ValueType type : {String, Int, Float, Bool, Color, File, Object, List})
        blanks.push_back({{}, type, parseValue(type, "", {}).value_or(parseValue(type, "0", {}).value_or(Value()))});
    for (const PropertyType& type : types.all) {
        if (!type.isClass && type.storesNumbers)
            blanks.push_back({{}, Int, std::int64_t{0}, type.name});
        else if (!type.isClass)
            blanks.push_back(
                {{}, String, type.values.empty() || type.valuesAreFlags ? std::string() : type.values[0], type.name});
        else if (types.findClass(type.name, "property") == &type)
            blanks.push_back({{}, Class, {}, type.name});
    }
    return blanks;
}

std::string typeNameOf(const Property& property)
{
    return property.typeName.empty() ? std::string(valueTypeNames[static_cast<int>(property.type)]) : property.typeName;
}

Command commandToAdd(const std::string& name, Property blank, const Subject& subject)
{
    blank.name = name;
    return SetProperty{subject, componentField(name) ? usualProperty(name, *componentField(name)) : blank};
}

Command commandToAppend(const InspectorRow& list, Property blank, const Subject& subject)
{
    SetMember command{subject, list.path, std::move(blank)};
    command.path.push_back(std::to_string(list.property.members.size()));
    return command;
}

} // namespace rehearsal
