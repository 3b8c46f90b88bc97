#include "core/tools/Inspection.h"

#include "core/formats/Files.h"
#include "core/sim/components/Component.h"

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

std::vector<InspectorRow> rowsOf(const Level& level, const Object& object)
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
    for (const Property* property : resolved.properties()) {
        const Kind kind = object.properties.find(property->name) ? Kind::Property : Kind::InheritedProperty;
        rows.push_back({kind, *property, componentField(property->name)});
    }
    return rows;
}

std::vector<InspectorRow> rowsOf(const Level& level, const ObjectIds& ids)
{
    std::vector<InspectorRow> rows;
    for (const ObjectId id : std::span(ids).first(std::min(ids.size(), mostCompared))) {
        const std::vector<InspectorRow> own = rowsOf(level, *level.findObject(id));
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
    return kind == Kind::Field ? info->label.message() : Message::literal(property.name);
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

std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder)
{
    std::vector<InspectorRow> rows = std::visit([&](const auto& which) { return rowsOf(level, which); }, subject);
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

Command commandToAdd(const std::string& name, ValueType type, const Subject& subject)
{
    const FieldInfo* field = componentField(name);
    if (field && !field->choices.empty())
        return SetProperty{subject, {name, ValueType::String, std::string(field->choices[0])}};
    if (field)
        return SetProperty{subject, {name, field->type, field->usual}};
    return SetProperty{subject,
                       {name, type, parseValue(type, "", {}).value_or(parseValue(type, "0", {}).value_or(Value()))}};
}

} // namespace rehearsal
