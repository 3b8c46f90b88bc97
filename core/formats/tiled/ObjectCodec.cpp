#include "core/formats/tiled/ObjectCodec.h"

#include "core/base/Text.h"
#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/ListCodec.h"
#include "core/formats/tiled/PropertyCodec.h"

namespace rehearsal {
namespace {

/// The element or key that marks each shape. A rectangle has none.
constexpr std::array<std::string_view, 7> shapeNames{"", "ellipse", "capsule", "point", "polygon", "polyline", "text"};

std::string_view nameOf(Shape shape)
{
    return shapeNames[static_cast<int>(shape)];
}

const Fields<Vec2>& pointFields()
{
    static const Fields<Vec2> fields{field<&Vec2::x>({.name = "x", .written = Written::Always}),
                                     field<&Vec2::y>({.name = "y", .written = Written::Always})};
    return fields;
}

Polygon readXmlPoints(NodeReader& in)
{
    Polygon points;
    for (const std::string_view pair : split(in.text("points"), ' ')) {
        if (pair.empty())
            continue;
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseNumber(pair.substr(0, comma));
        const std::optional<double> y = parseNumber(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y)
            in.fail(say("Formats", "\"%1\" is not a point; write it as x,y").arg(pair.substr(0, 40)));
        points.push_back({*x, *y});
    }
    return points;
}

TextBlock readText(NodeReader& in)
{
    TextBlock block;
    readFields(in, textFields(), block);
    block.text = in.isXml() ? in.content().text : in.text("text");
    return block;
}

void readShape(NodeReader& in, Shape shape, Object& object)
{
    const std::string_view name = nameOf(shape);
    const Node* node = in.part(name);
    // Some programs write every key, with false or an empty list for the shapes that an object does not have.
    if (!node || (node->kind == Node::Kind::Bool && node->text == "false")
        || (node->kind == Node::Kind::Array && node->childCount == 0))
        return;
    if (object.shape != Shape::Rectangle) {
        in.context().warn(*node, say("Formats", "an object can have only one shape, so \"%1\" is ignored").arg(name));
        return;
    }
    object.shape = shape;
    if (shape == Shape::Text)
        object.text = Cow(in.with(*node, readText));
    else if (shape == Shape::Polygon || shape == Shape::Polyline)
        object.points = Cow(in.isXml() ? in.with(*node, readXmlPoints) : in.list({name}, fieldsReader(pointFields())));
    else if (in.isXml())
        in.with(*node, [](NodeReader& /*marker*/) {});
}

void writePoints(NodeWriter& out, std::string_view name, const Polygon* old, const Polygon& now)
{
    if (!out.isXml()) {
        writeList(out, {.json = name, .alwaysInJson = true}, old, now, byPosition, fieldsWriter(pointFields()));
        return;
    }
    std::string text;
    for (const Vec2 point : now)
        text.append(text.empty() ? "" : " ").append(formatNumber(point.x)).append(",").append(formatNumber(point.y));
    out.setChild(name, [&](NodeWriter& child) { child.set("points", {text}); });
}

void writeText(NodeWriter& out, const TextBlock* old, const TextBlock& now)
{
    writeFields(out, textFields(), old, now);
    if (!old || old->text != now.text)
        out.setText("text", now.text);
}

void writeShape(NodeWriter& out, const Object* old, const Object& now)
{
    if (old && old->shape != now.shape) {
        if (old->shape != Shape::Rectangle)
            out.unsetChild(nameOf(old->shape));
        old = nullptr;
    }
    if (now.shape == Shape::Rectangle || (old && old->points == now.points && old->text == now.text))
        return;
    const std::string_view name = nameOf(now.shape);
    if (now.shape == Shape::Text)
        out.setChild(name, [&](NodeWriter& child) { writeText(child, old ? &*old->text : nullptr, *now.text); });
    else if (now.shape == Shape::Polygon || now.shape == Shape::Polyline)
        writePoints(out, name, old ? &*old->points : nullptr, *now.points);
    else if (out.isXml())
        out.setChild(name, [](NodeWriter& /*marker*/) {});
    else
        out.set(name, {"true"});
}

} // namespace

Object readObject(NodeReader& in)
{
    Object object;
    readFields(in, objectFields(), object);
    object.properties = readProperties(in);
    for (std::size_t shape = 1; shape < shapeNames.size(); ++shape)
        readShape(in, static_cast<Shape>(shape), object);
    return object;
}

void writeObject(NodeWriter& out, const Object* old, const Object& now)
{
    writeFields(out, objectFields(), old, now, !now.prefab.empty());
    writeProperties(out, memberOf(old, &Object::properties), now.properties);
    writeShape(out, old, now);
}

} // namespace rehearsal
