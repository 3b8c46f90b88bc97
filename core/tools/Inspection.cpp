#include "core/tools/Inspection.h"

#include "core/formats/BehaviorFile.h"

namespace rehearsal {
namespace {

using Kind = InspectorRow::Kind;
using Source = InspectorRow::Source;

/// Lists the rows of one thing.
class Listing {
public:
    Listing(const Level& level, const Subject& subject, const std::vector<Parameter>& parameters)
        : m_level(level)
        , m_own(ownPropertiesOf(level, subject))
        , m_rest(propertiesOf(level, subject))
    {
        const auto* ids = std::get_if<ObjectIds>(&subject);
        m_object = ids && !ids->empty() ? level.findObject(ids->front()) : nullptr;
        for (const ShownField& field : fieldsOf(level, subject))
            addField(field);
        for (const ComponentInfo& component : allComponents()) {
            if (m_object && hasComponent(level.resolve(*m_object), component.name))
                addCard(component, parameters);
        }
        for (const Property& property : std::vector(m_rest))
            addProperty(property, nullptr);
    }

    std::vector<InspectorRow> rows;

private:
    void addField(const ShownField& field)
    {
        const std::string name(field.info->name);
        InspectorRow row{Kind::Field, {name, field.info->type, field.value}, field.info};
        row.source = m_object && overrides(*m_object, {.field = name}) ? Source::Override : Source::Own;
        row.choices.assign(field.info->choices.begin(), field.info->choices.end());
        if (!row.choices.empty())
            row.property.value = row.choices[static_cast<std::size_t>(numberIn(field.value).value_or(0))];
        rows.push_back(std::move(row));
    }

    /// Every field and parameter with its value or default, and then the component's other properties.
    void addCard(const ComponentInfo& component, const std::vector<Parameter>& parameters)
    {
        const ResolvedObject object = m_level.resolve(*m_object);
        rows.push_back({.kind = Kind::Card,
                        .property = {std::string(component.name)},
                        .component = &component,
                        .remark = lackOf(object, component).value_or(Message())});
        const auto add = [&](const Property& usual) {
            addProperty(object.property(usual.name) ? *object.property(usual.name) : usual, &component);
        };
        // Each of several weapons has all the fields.
        std::set<std::string> prefixes;
        for (const Property& property : m_rest) {
            if (component.owns(property.name) && componentField(property.name))
                prefixes.insert(property.name.substr(0, property.name.rfind('.') + 1));
        }
        for (const std::string& prefix : prefixes.empty() ? std::set{std::string(component.name) + '.'} : prefixes) {
            const Property* mode = object.property(prefix + "mode");
            for (const FieldInfo& field : component.fields) {
                if (field.onlyInMode.empty() || (mode && formatValue(mode->value) == field.onlyInMode))
                    add(usualProperty(prefix + std::string(field.name), field));
            }
        }
        for (const Parameter& parameter : component.name == Brain::name ? parameters : std::vector<Parameter>())
            add({std::string(Brain::family) + parameter.name, parameter.type, parameter.defaultValue});
        std::erase_if(m_rest, [&](const Property& property) {
            return property.name == component.name && property.type == ValueType::Bool;
        });
        for (const Property& property : std::vector(m_rest)) {
            if (property.name != component.name && component.owns(property.name))
                add(property);
        }
    }

    void addProperty(const Property& property, const ComponentInfo* component)
    {
        const Source stated = m_object && !m_object->prefab.empty() ? Source::Override : Source::Own;
        addValue({.kind = Kind::Property,
                  .property = property,
                  .info = componentField(property.name),
                  .source = m_own.find(property.name) ? stated : Source::Inherited,
                  .path = {property.name},
                  .component = component});
        std::erase_if(m_rest, [&](const Property& other) { return other.name == property.name; });
    }

    void addValue(InspectorRow row)
    {
        const PropertyTypes& types = m_level.assets().types;
        if (const PropertyType* type = types.findEnum(row.property.typeName); type && !row.holdsMembers()) {
            row.choices = type->values;
            row.flags = type->valuesAreFlags;
        } else if (row.info) {
            row.choices.assign(row.info->choices.begin(), row.info->choices.end());
        }
        if (const auto* link = std::get_if<ObjectId>(&row.property.value); link && *link != ObjectId::None)
            row.remark = m_level.placeOf(*link) ? nameOf(m_level, ObjectIds{*link}) : say("Inspector", "missing");
        rows.push_back(row);

        // A class shows the members that it declares, too. One that holds itself would have no end.
        const PropertyType* declared =
            row.path.size() < 8 ? types.findClass(row.property.typeName, "property") : nullptr;
        Properties members = declared && row.property.type == ValueType::Class ? declared->members : Properties();
        for (const Property& member : row.property.members)
            members.set(member);
        const bool list = row.property.type == ValueType::List;
        for (int position = 0; const Property& member : list ? row.property.members : members.list()) {
            const bool stated = row.source != Source::Inherited
                                && std::ranges::count(row.property.members, member.name, &Property::name) > 0;
            InspectorRow inner{.kind = Kind::Member,
                               .property = member,
                               .source = stated || list ? Source::Own : Source::Inherited,
                               .path = row.path,
                               .component = row.component};
            inner.path.push_back(list ? std::to_string(position++) : member.name);
            addValue(std::move(inner));
        }
    }

    const Level& m_level;
    const Object* m_object = nullptr;
    Properties m_own;
    /// The properties that have no row yet.
    std::vector<Property> m_rest;
};

/// One of the things in a subject, alone. Nothing past the last.
std::optional<Subject> partOf(const Subject& subject, std::size_t index)
{
    if (const auto* ids = std::get_if<ObjectIds>(&subject))
        return index < ids->size() ? std::optional<Subject>(ObjectIds{(*ids)[index]}) : std::nullopt;
    if (const auto* tiles = std::get_if<Tiles>(&subject))
        return index < tiles->gids.size() ? std::optional<Subject>(Tiles{{tiles->gids[index]}}) : std::nullopt;
    return index == 0 ? std::optional(subject) : std::nullopt;
}

} // namespace

Property usualProperty(std::string name, const FieldInfo& field)
{
    if (field.choices.empty())
        return {std::move(name), field.type, field.usual};
    return {std::move(name), ValueType::String, std::string(field.choices[0])};
}

std::vector<Parameter> parametersOf(const Level& level, ObjectId id, const Files& files)
{
    const FileRef file = behaviorOf(level.resolve(id));
    return file.empty() ? std::vector<Parameter>()
                        : loadBehavior(file.target(), level.assets(), files).value_or(Behavior()).parameters;
}

Message InspectorRow::label() const
{
    if (kind == Kind::Field)
        return info->label.message();
    if (kind == Kind::Member || !component || kind == Kind::Card)
        return Message::literal(kind == Kind::Member ? path.back() : property.name);
    const std::string_view name = std::string_view(property.name).substr(component->name.size() + 1);
    const std::size_t dot = name.rfind('.');
    if (!info)
        return Message::literal(std::string(name.substr(dot + 1)));
    return dot == std::string::npos ? info->label.message()
                                    : say("Errors", "%1: %2").arg(name.substr(0, dot)).arg(info->label.message());
}

std::string InspectorRow::text() const
{
    const auto* number = std::get_if<std::int64_t>(&property.value);
    if (holdsMembers() || choices.empty() || !number)
        return holdsMembers() ? property.typeName : formatValue(property.value);
    std::string names;
    for (int position = 0; position < std::ssize(choices); ++position) {
        if (flags ? position < 63 && (*number >> position & 1) != 0 : position == *number)
            names.append(names.empty() ? "" : ",").append(choices[position]);
    }
    return names;
}

std::vector<InspectorRow> inspect(const Level& level, const Subject& subject, const std::string& folder,
                                  const Files& files, const StillWanted& wanted)
{
    const auto* ids = std::get_if<ObjectIds>(&subject);
    const std::vector<Parameter> parameters =
        ids && !ids->empty() ? parametersOf(level, ids->front(), files) : std::vector<Parameter>();
    std::vector<InspectorRow> rows;
    for (std::size_t index = 0; const std::optional<Subject> part = partOf(subject, index); ++index) {
        if (wanted && !wanted())
            break;
        const std::vector<InspectorRow> own = Listing(level, *part, parameters).rows;
        if (rows.empty())
            rows = own;
        for (InspectorRow& row : rows) {
            row.mixed = row.mixed || std::ranges::none_of(own, [&](const InspectorRow& other) {
                            return other.property == row.property && other.path == row.path;
                        });
        }
    }
    for (InspectorRow& row : rows) {
        if (auto* file = std::get_if<FileRef>(&row.property.value))
            *file = isBuiltIn(level.folder()) && !isBuiltIn(file->target())
                        ? FileRef::to(file->target(), folder)
                        : file->seenFrom(isStock(file->target()) ? folderOf(stockFolder) : folder);
    }
    return rows;
}

} // namespace rehearsal
