#include "core/tools/Inspection.h"

#include "core/formats/BehaviorFile.h"

#include <set>

namespace rehearsal {
namespace {

using Kind = InspectorRow::Kind;

/// Comparing this many finds nearly every difference, and keeps a huge selection quick to show.
constexpr std::size_t mostCompared = 200;

template <typename Owner>
void addFields(std::vector<InspectorRow>& rows, const Fields<Owner>& fields, const Owner& owner)
{
    for (const Field<Owner>& field : fields) {
        if (!field.label.context)
            continue;
        Value value = field.get(owner);
        if (!field.choices.empty())
            value = std::string(field.choices[std::get<std::int64_t>(value)]);
        rows.push_back({Kind::Field, {std::string(field.name), field.type, std::move(value)}, &field});
    }
}

/// The property that states a field's usual value.
Property usualProperty(std::string name, const FieldInfo& field)
{
    if (field.choices.empty())
        return {std::move(name), field.type, field.usual};
    return {std::move(name), ValueType::String, std::string(field.choices[0])};
}

std::vector<Parameter> parametersOf(const ResolvedObject& object, const Files& files)
{
    const Property* property = object.property("Brain.behavior");
    const FileRef* file = property ? std::get_if<FileRef>(&property->value) : nullptr;
    return file ? loadBehavior(file->target(), files).value_or(Behavior()).parameters : std::vector<Parameter>();
}

InspectorRow propertyRow(const ResolvedObject& object, const Property& property, const ComponentInfo* component)
{
    const Kind kind = object.object->properties.find(property.name) ? Kind::Property : Kind::InheritedProperty;
    return {.kind = kind, .property = property, .info = componentField(property.name), .component = component};
}

/// Every field and parameter with its value or default, and then the component's other properties, which are taken
/// out of `rest`.
void addCard(std::vector<InspectorRow>& rows, const ResolvedObject& object, const ComponentInfo& component,
             const std::vector<Parameter>& parameters, std::vector<const Property*>& rest)
{
    rows.push_back({.kind = Kind::Card,
                    .property = {std::string(component.name)},
                    .component = &component,
                    .lack = lackOf(object, component).value_or(Message())});
    const auto add = [&](const Property& usual) {
        const Property* given = object.property(usual.name);
        std::erase(rest, given);
        rows.push_back(propertyRow(object, given ? *given : usual, &component));
    };
    // Each of several weapons has all the fields.
    std::set<std::string> prefixes;
    for (const Property* property : rest) {
        if (component.owns(property->name) && componentField(property->name))
            prefixes.insert(property->name.substr(0, property->name.rfind('.') + 1));
    }
    for (const std::string& prefix : prefixes.empty() ? std::set{std::string(component.name) + '.'} : prefixes) {
        for (const FieldInfo& field : component.fields)
            add(usualProperty(prefix + std::string(field.name), field));
    }
    for (const Parameter& parameter : component.name == Brain::name ? parameters : std::vector<Parameter>())
        add({std::string(Brain::family) + parameter.name, parameter.type, parameter.defaultValue});
    for (const Property* property : std::vector(rest)) {
        if (property->name != component.name && component.owns(property->name))
            add(*property);
        else if (property->name == component.name && property->type == ValueType::Bool)
            std::erase(rest, property);
    }
}

std::vector<InspectorRow> rowsOf(const Level& level, const Object& object, const std::vector<Parameter>& parameters)
{
    const ResolvedObject resolved = level.resolve(object);
    const Object shown{.name = std::string(resolved.name),
                       .type = std::string(resolved.className),
                       .x = object.x,
                       .y = object.y,
                       .width = resolved.size.x,
                       .height = resolved.size.y,
                       .rotation = resolved.rotation,
                       .visible = resolved.visible};
    std::vector<InspectorRow> rows;
    addFields(rows, objectFields(), shown);
    std::vector<const Property*> rest = resolved.properties();
    for (const ComponentInfo& component : allComponents()) {
        if (hasComponent(resolved, component.name))
            addCard(rows, resolved, component, parameters, rest);
    }
    for (const Property* property : rest)
        rows.push_back(propertyRow(resolved, *property, nullptr));
    return rows;
}

std::vector<InspectorRow> rowsOf(const Level& level, const ObjectIds& ids, const Files& files)
{
    std::vector<InspectorRow> rows;
    const std::vector<Parameter> parameters =
        ids.empty() ? std::vector<Parameter>() : parametersOf(level.resolve(*level.findObject(ids[0])), files);
    for (const ObjectId id : std::span(ids).first(std::min(ids.size(), mostCompared))) {
        const std::vector<InspectorRow> own = rowsOf(level, *level.findObject(id), parameters);
        if (rows.empty())
            rows = own;
        for (InspectorRow& row : rows)
            row.mixed = row.mixed || std::ranges::count(own, row.property, &InspectorRow::property) == 0;
    }
    return rows;
}

std::vector<InspectorRow> rowsOf(const Level& level, LayerId id)
{
    std::vector<InspectorRow> rows;
    if (const Layer* layer = level.findLayer(id)) {
        addFields<LayerSettings>(rows, layerFields(layer->kind), *layer);
        for (const Property& property : layer->properties)
            rows.push_back({Kind::Property, property});
    }
    return rows;
}

Result<Value> parseTyped(const InspectorRow& row, std::string_view typed, const std::string& folder)
{
    const ValueType type = row.choices().empty() ? row.property.type : ValueType::String;
    std::string text(typed);
    // No number here has thousands marks, so a comma can only be a decimal one.
    if (type == ValueType::Float)
        std::ranges::replace(text, ',', '.');
    if (type != ValueType::String && text.empty() && row.info && row.info->optional)
        return Value();
    if (const std::optional<Value> value = parseValue(type, text, folder))
        return *value;
    return failure(say("Inspector", "\"%1\" is not a valid %2").arg(typed).arg(valueTypeNames[static_cast<int>(type)]));
}

} // namespace

Message InspectorRow::label() const
{
    if (kind == Kind::Field)
        return info->label.message();
    if (!component || kind == Kind::Card)
        return Message::literal(property.name);
    const std::string_view name = std::string_view(property.name).substr(component->name.size() + 1);
    const std::size_t dot = name.rfind('.');
    if (!info)
        return Message::literal(std::string(name.substr(dot + 1)));
    return dot == std::string::npos ? info->label.message()
                                    : say("Errors", "%1: %2").arg(name.substr(0, dot)).arg(info->label.message());
}

std::string InspectorRow::text() const
{
    if (property.type != ValueType::Class && property.type != ValueType::List)
        return formatValue(property.value);
    std::string members;
    for (const Property& member : property.members) {
        members.append(members.empty() ? "" : ", ").append(member.name).append(member.name.empty() ? "" : ": ");
        members += InspectorRow{.property = member}.text();
    }
    return property.type == ValueType::List ? '[' + members + ']' : '{' + members + '}';
}

std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder,
                                  const Files& files)
{
    const auto* ids = std::get_if<ObjectIds>(&subject);
    std::vector<InspectorRow> rows = ids ? rowsOf(level, *ids, files) : rowsOf(level, std::get<LayerId>(subject));
    for (InspectorRow& row : rows) {
        if (auto* file = std::get_if<FileRef>(&row.property.value))
            *file = file->seenFrom(isStock(file->target()) ? folderOf(stockFolder) : folder);
    }
    return rows;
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
        return SetProperty{subject, std::move(property)};
    });
}

Command commandToAdd(const ComponentInfo& component, const Level& level, const ObjectIds& ids)
{
    // A property of the user's own may have the component's name, and then a field turns the component on.
    const std::string name(component.name);
    const bool taken = std::ranges::any_of(ids, [&](ObjectId id) {
        const Property* own = level.resolve(*level.findObject(id)).property(name);
        return own && own->type != ValueType::Bool;
    });
    if (taken && !component.fields.empty())
        return SetProperty{ids, usualProperty(name + '.' + std::string(component.fields[0].name), component.fields[0])};
    return SetProperty{ids, {name, ValueType::Bool, true}};
}

Command commandToAdd(const std::string& name, ValueType type, const Subject& subject)
{
    if (const FieldInfo* field = componentField(name))
        return SetProperty{subject, usualProperty(name, *field)};
    return SetProperty{subject,
                       {name, type, parseValue(type, "", {}).value_or(parseValue(type, "0", {}).value_or(Value()))}};
}

} // namespace rehearsal
