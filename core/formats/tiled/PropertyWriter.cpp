#include "core/base/Text.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/PropertyNames.h"

namespace rehearsal {
namespace {

void writeProperty(NodeWriter& out, const Property* old, const Property& now);
void writeItem(NodeWriter& out, const Property* old, const Property& now);

bool isContainer(const Property& property)
{
    return property.type == ValueType::Class || property.type == ValueType::List;
}

/// A property that becomes another kind of container, or stops being one, is written anew.
std::pair<std::string_view, ValueType> identityOf(const Property& property)
{
    return {property.name, isContainer(property) ? property.type : ValueType::String};
}

std::string typeNameOf(const Property& property)
{
    return property.type == ValueType::Unknown ? property.typeName
                                               : std::string(valueTypeNames[static_cast<int>(property.type)]);
}

const std::vector<Property>* membersOf(const Property* property)
{
    return property ? &property->members : nullptr;
}

const Property* findMember(const std::vector<Property>* members, const Property& like)
{
    if (!members)
        return nullptr;
    const auto found = std::ranges::find(*members, identityOf(like), identityOf);
    return found == members->end() ? nullptr : &*found;
}

Token jsonToken(const Value& value)
{
    const bool bare = numberIn(value) || std::holds_alternative<bool>(value) || std::holds_alternative<ObjectId>(value);
    return {formatValue(value), !bare};
}

/// Whether reading a class member back from JSON would give it its type again.
bool typeSurvivesJson(const Property& member, const PropertyType* declared)
{
    if (const Property* declaration = declared ? declared->members.find(member.name) : nullptr)
        return declaration->type == member.type && declaration->typeName == member.typeName;
    using enum ValueType;
    return member.typeName.empty() && member.type != Color && member.type != File && member.type != Object;
}

void writeJsonValue(NodeWriter& out, std::string_view key, const Property* old, const Property& now);

/// Writes properties as the keys of one object, without their types.
void writeJsonMembers(NodeWriter& out, const std::vector<Property>* old, const std::vector<Property>& now)
{
    for (std::size_t i = 0; old && i < old->size(); ++i) {
        if (!findMember(&now, (*old)[i]))
            out.unset((*old)[i].name);
    }
    for (const Property& member : now) {
        const Property* before = findMember(old, member);
        if (before && *before == member)
            continue;
        writeJsonValue(out, member.name, before, member);
        // The point is all that tells a reader that a whole number is a float.
        const std::string text = formatValue(member.value);
        if (std::holds_alternative<double>(member.value) && text.find_first_of(".e") == std::string::npos)
            out.set(member.name, {text + ".0"});
    }
}

void writeJsonValue(NodeWriter& out, std::string_view key, const Property* old, const Property& now)
{
    if (now.type == ValueType::Class) {
        const PropertyType* declared = out.context().types().findClass(now.typeName, "property");
        for (const Property& member : now.members) {
            if (!old && !typeSurvivesJson(member, declared))
                out.context().lose(say("Formats", "the type of the class member \"%1\", which no project file declares")
                                       .arg(member.name));
        }
        out.setChild(key, [&](NodeWriter& members) { writeJsonMembers(members, membersOf(old), now.members); });
    } else if (now.type == ValueType::List) {
        writeList(out, {.json = key, .alwaysInJson = true}, membersOf(old), now.members, identityOf, writeItem);
    } else if (!old || old->value != now.value) {
        out.set(key, jsonToken(now.value));
    }
}

/// Tiled puts text with several lines inside the element, unless it is only white space, which would be lost there.
bool goesInContent(const Property& property)
{
    const auto* text = std::get_if<std::string>(&property.value);
    return text && text->find('\n') != std::string::npos && !trimmed(*text).empty();
}

void writeXmlValue(NodeWriter& out, const Property* old, const Property& now)
{
    if (now.typeGuessed && now.type != ValueType::Bool && now.type != ValueType::List)
        out.context().lose(
            say("Formats", "the exact type of the class member \"%1\", which no project file declares").arg(now.name));
    if (isContainer(now)) {
        const bool list = now.type == ValueType::List;
        writeList(out, list ? listItems : propertyList, membersOf(old), now.members, identityOf,
                  list ? writeItem : writeProperty);
    } else if (old && old->value == now.value) {
        out.keep("value");
    } else if (goesInContent(now)) {
        out.unset("value");
        out.setText("value", std::get<std::string>(now.value));
    } else {
        if (old && out.spelling("value").value_or("").empty())
            out.setText("value", "");
        out.set("value", {formatValue(now.value)});
    }
}

void writeItem(NodeWriter& out, const Property* old, const Property& now)
{
    if (old && typeNameOf(*old) == typeNameOf(now) && (out.isXml() || out.spelling("type")))
        out.keep("type");
    else if (out.isXml() && now.type == ValueType::String)
        out.unset("type");
    else
        out.set("type", {typeNameOf(now), true});

    if (old && old->typeName == now.typeName)
        out.keep("propertytype");
    else if (now.typeName.empty() || now.type == ValueType::Unknown)
        out.unset("propertytype");
    else
        out.set("propertytype", {now.typeName, true});

    if (out.isXml())
        writeXmlValue(out, old, now);
    else
        writeJsonValue(out, "value", old, now);
}

void writeProperty(NodeWriter& out, const Property* old, const Property& now)
{
    if (old)
        out.keep("name");
    else
        out.set("name", {now.name, true});
    writeItem(out, old, now);
}

void writeOldProperties(NodeWriter& out, const Properties& old, const Properties& now)
{
    out.setChild("properties", [&](NodeWriter& values) { writeJsonMembers(values, &old.list(), now.list()); });
    const auto needsType = [&](const Property& property) {
        const Property* before = old.find(property.name);
        return before ? before->type != property.type : property.type != ValueType::String;
    };
    const bool typed = out.spelling("propertytypes").has_value();
    if (!typed && std::ranges::none_of(now, needsType))
        return;
    out.setChild("propertytypes", [&](NodeWriter& types) {
        for (const Property& property : old) {
            if (!now.find(property.name))
                types.unset(property.name);
        }
        for (const Property& property : now) {
            if (needsType(property) || !old.find(property.name))
                types.set(property.name, {typeNameOf(property), true});
        }
    });
}

} // namespace

void writeProperties(NodeWriter& out, const Properties* old, const Properties& now)
{
    if (old && *old != now && !out.isXml() && out.spelling("properties").value_or("").starts_with('{'))
        writeOldProperties(out, *old, now);
    else
        writeList(out, propertyList, old ? &old->list() : nullptr, now.list(), identityOf, writeProperty);
}

} // namespace rehearsal
