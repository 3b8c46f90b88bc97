#include "core/base/Text.h"
#include "core/formats/tiled/PropertyCodec.h"
#include "core/formats/tiled/PropertyNames.h"

namespace rehearsal {
namespace {

using Kind = Node::Kind;

void readJsonValue(NodeReader& in, const Node& node, Property& property);

void setType(Property& property, std::string_view type)
{
    property.type = type.empty() ? ValueType::String : valueTypeNamed(type);
    if (property.type == ValueType::Unknown)
        property.typeName = type;
}

void readScalar(NodeReader& in, const Node& node, Property& property)
{
    if (property.type == ValueType::File) {
        property.value = in.context().file(node.text);
    } else if (std::optional<Value> value = parseValue(property.type, node.text, {})) {
        property.value = std::move(*value);
    } else {
        property.value = std::string(node.text);
        if (!node.text.empty())
            in.context().warn(node, say("Formats", "the value of the property \"%1\" is not a valid %2")
                                        .arg(property.name)
                                        .arg(valueTypeNames[static_cast<int>(property.type)]));
    }
}

ValueType guessType(const Node& node)
{
    switch (node.kind) {
    case Kind::Object:
        return ValueType::Class;
    case Kind::Array:
        return ValueType::List;
    case Kind::Bool:
        return ValueType::Bool;
    case Kind::Number:
        return node.text.find_first_of(".eE") == std::string_view::npos ? ValueType::Int : ValueType::Float;
    default:
        return ValueType::String;
    }
}

void readJsonMembers(NodeReader& in, Property& property)
{
    in.nest();
    const PropertyType* declared = in.context().types().findClass(property.typeName, "property");
    for (const Node& node : in.parts()) {
        Property member{.name = std::string(node.name), .type = guessType(node), .typeGuessed = true};
        if (const Property* declaration = declared ? declared->members.find(node.name) : nullptr)
            member = {.name = member.name, .type = declaration->type, .typeName = declaration->typeName};
        readJsonValue(in, node, member);
        property.members.push_back(std::move(member));
    }
}

void readJsonValue(NodeReader& in, const Node& node, Property& property)
{
    // A container is one whatever its type says, since no other type could hold it.
    if (node.kind >= Kind::Object && (node.childCount > 0 || property.type != ValueType::Class))
        property.type = node.kind == Kind::Object ? ValueType::Class : ValueType::List;
    if (node.kind == Kind::Null) {
        readScalar(in, {.offset = node.offset}, property);
    } else if (property.type == ValueType::Class) {
        property.value = {};
        in.with(node, [&](NodeReader& members) { readJsonMembers(members, property); });
    } else if (property.type == ValueType::List) {
        if (node.kind != Kind::Array)
            in.context().fail(node, say("Formats", "\"%1\" must be a list").arg(property.name));
        property.value = {};
        for (const Node& item : in.context().tree().children(node)) {
            property.members.push_back(in.with(item, [](NodeReader& inner) {
                inner.nest();
                return readProperty(inner);
            }));
        }
    } else {
        readScalar(in, node, property);
    }
}

} // namespace

Property readProperty(NodeReader& in)
{
    Property property{.name = std::string(in.text("name")), .typeName = std::string(in.text("propertytype"))};
    const std::string_view type = in.text("type");
    setType(property, type);

    if (!in.isXml()) {
        // Project files spell this key with a capital.
        if (const Node* typeName = in.scalar("propertyType"))
            property.typeName = typeName->text;
        const Node* value = in.part("value");
        if (value && type.empty())
            property.type = guessType(*value);
        readJsonValue(in, value ? *value : Node{.offset = in.node().offset}, property);
    } else if (property.type == ValueType::Class || property.type == ValueType::List) {
        in.nest();
        property.value = {};
        property.members = in.list(property.type == ValueType::Class ? propertyList : listItems, readProperty);
    } else {
        const Node* value = in.scalar("value");
        const Node content = value && !value->text.empty() ? *value : in.content();
        readScalar(in, trimmed(content.text).empty() && value ? *value : content, property);
    }
    return property;
}

Properties readOldProperties(NodeReader& in, const Node& values, const Node* types)
{
    NodeReader typeOf(in.context(), types ? *types : Node{.kind = Kind::Object});
    std::vector<Property> list;
    for (const Node& node : in.context().tree().children(values)) {
        Property property{.name = std::string(node.name), .type = guessType(node)};
        if (const Node* type = typeOf.scalar(node.name))
            setType(property, type->text);
        readJsonValue(in, node, property);
        list.push_back(std::move(property));
    }
    return Properties(std::move(list));
}

Properties readProperties(NodeReader& in)
{
    if (!in.isXml()) {
        if (const Node* values = in.part("properties"); values && values->kind == Kind::Object)
            return readOldProperties(in, *values, in.part("propertytypes"));
    }
    std::vector<Property> list = in.list(propertyList, readProperty);
    return list.empty() ? Properties() : Properties(std::move(list));
}

} // namespace rehearsal
