#include "core/formats/tiled/FieldCodec.h"

#include "core/base/Text.h"

#include <cmath>
#include <utility>

namespace rehearsal {
namespace {

std::string_view nameIn(bool xml, const FieldInfo& field)
{
    return xml || field.jsonName.empty() ? field.name : field.jsonName;
}

/// Enough of a value to recognise it in a message.
std::string_view excerpt(std::string_view text)
{
    return text.substr(0, 40);
}

std::optional<Value> readChoice(NodeReader& in, const FieldInfo& field, const Node& node)
{
    const auto found = std::ranges::find(field.choices, trimmed(node.text));
    if (found != field.choices.end())
        return std::int64_t{found - field.choices.begin()};
    Message cause = say("Formats", "\"%1\" is not a known value of \"%2\"").arg(excerpt(node.text)).arg(node.name);
    if (field.written == Written::Always)
        in.context().fail(node, std::move(cause));
    in.context().warn(node, std::move(cause));
    return std::nullopt;
}

/// Forms that Tiled never writes and other programs do.
std::optional<Value> readOddValue(NodeReader& in, const FieldInfo& field, const Node& node)
{
    const std::optional<double> number = parseNumber(node.text);
    if (field.type == ValueType::Color) {
        in.context().warn(node, say("Formats", "\"%1\" is not a colour; write it as #rrggbb").arg(excerpt(node.text)));
        return std::nullopt;
    }
    // Tiled itself has written these.
    if (node.text == "nan" || node.text == "inf" || node.text == "-inf") {
        in.context().warn(node, say("Formats", "\"%1\" is %2, and is ignored").arg(node.name).arg(node.text));
        return std::nullopt;
    }
    if (field.type == ValueType::Int && number && std::abs(*number) < 0x1p53) {
        in.context().warn(node, say("Formats", "\"%1\" should be a whole number, and is rounded").arg(node.name));
        return std::int64_t{std::llround(*number)};
    }
    Message cause = field.type == ValueType::Bool ? say("Formats", "\"%1\" must be true or false, not \"%2\"")
                                                  : say("Formats", "\"%1\" must be a number, not \"%2\"");
    in.context().fail(node, std::move(cause).arg(node.name).arg(excerpt(node.text)));
}

Token tokenOf(const FieldInfo& field, const Value& value, bool xml)
{
    if (!field.choices.empty())
        return {std::string(field.choices[std::get<std::int64_t>(value)]), true};
    if (const auto* color = std::get_if<Color>(&value))
        return {color->name().substr(xml && field.bareInXml ? 1 : 0), true};
    if (const auto* flag = std::get_if<bool>(&value); flag && xml)
        return {*flag ? "1" : "0"};
    return {formatValue(value), field.type == ValueType::String || field.type == ValueType::File};
}

} // namespace

std::optional<Value> readField(NodeReader& in, const FieldInfo& field)
{
    const Node* node = in.scalar(nameIn(in.isXml(), field));
    if (!node || (node->text.empty() && field.type != ValueType::String))
        return std::nullopt;
    if (field.type == ValueType::File)
        return in.context().file(node->text);
    if (!field.choices.empty())
        return readChoice(in, field, *node);

    std::optional<Value> value = parseValue(field.type, node->text, {});
    // Tiled does not take such a colour either.
    if (!value || (field.type == ValueType::Color && !field.bareInXml && !node->text.starts_with('#')))
        value = readOddValue(in, field, *node);
    // Programs without unsigned numbers write a flipped gid as a negative one.
    auto* integer = value ? std::get_if<std::int64_t>(&*value) : nullptr;
    if (integer && field.maximum == UINT32_MAX && std::in_range<std::int32_t>(*integer))
        *integer = static_cast<std::uint32_t>(*integer);
    if (value && !field.accepts(*value))
        in.context().fail(*node, field.rangeRule(Message::literal('"' + std::string(node->name) + '"')));
    return value;
}

void writeField(NodeWriter& out, const FieldInfo& field, const Value& value, bool instance)
{
    const bool xml = out.isXml();
    const bool unset = std::holds_alternative<std::monostate>(value);
    const bool required = field.written == Written::Always || (field.written == Written::InJson && !xml && !instance);
    const bool telling = !unset && (value != field.usual || (field.optional && instance));
    if (telling || required)
        out.set(nameIn(xml, field), tokenOf(field, unset ? field.usual : value, xml));
    else
        out.unset(nameIn(xml, field));
}

std::vector<int> readIntegers(NodeReader& in, std::string_view name)
{
    const Node* node = in.isXml() ? in.scalar(name) : in.part(name);
    std::vector<int> integers;
    const auto add = [&](std::string_view text) {
        const std::optional<std::int64_t> integer = trimmed(text).empty() ? -1 : parseInteger(text);
        if (!integer || !std::in_range<int>(*integer))
            in.context().fail(*node, say("Formats", "\"%1\" must be a list of whole numbers").arg(name));
        integers.push_back(static_cast<int>(*integer));
    };
    if (node && node->kind == Node::Kind::Array) {
        for (const Node& item : in.context().tree().children(*node))
            add(item.text);
    } else if (node && !node->text.empty()) {
        for (const std::string_view text : split(node->text, ','))
            add(text);
    }
    return integers;
}

void writeIntegers(NodeWriter& out, std::string_view name, const std::vector<int>* old, const std::vector<int>& now)
{
    if (old && *old == now) {
        out.keep(name);
        return;
    }
    const bool xml = out.isXml();
    std::string text;
    for (std::size_t i = 0; i < now.size(); ++i)
        text.append(i == 0 ? "" : xml ? "," : ", ").append(xml && now[i] < 0 ? "" : std::to_string(now[i]));
    if (now.empty())
        out.unset(name);
    else
        out.set(name, {xml ? text : '[' + text + ']'});
}

} // namespace rehearsal
