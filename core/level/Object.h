#pragma once

#include "core/base/Geometry.h"
#include "core/level/Field.h"
#include "core/level/Gid.h"

namespace rehearsal {

enum class Shape : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };
enum class TextAlignment : std::uint8_t { Left, Center, Right, Justify };
enum class VerticalAlignment : std::uint8_t { Top, Center, Bottom };

struct TextBlock {
    std::string text;
    std::string fontFamily = "sans-serif";
    int pixelSize = 16;
    bool wrap = false;
    Color color{0xff000000};
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    TextAlignment alignment = TextAlignment::Left;
    VerticalAlignment verticalAlignment = VerticalAlignment::Top;

    bool operator==(const TextBlock&) const = default;
};

/// An object as its file states it. In an instance of a prefab, what is empty or unset comes from the prefab:
/// `Level::resolve` gives the values that count.
struct Object {
    ObjectId id{};
    /// The id in the file, which may be missing (0) or the same as another's.
    int storedId = 0;
    FileRef prefab;
    std::string name;
    /// Tiled 1.9 wrote the class as `class`, and every other version as `type`.
    std::string type;
    std::string className;
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    std::optional<double> rotation;
    std::optional<double> opacity;
    Gid gid = 0;
    std::optional<bool> visible;
    Shape shape = Shape::Rectangle;
    /// Of a polygon or polyline, relative to the position.
    Cow<Polygon> points;
    Cow<TextBlock> text;
    Properties properties;

    Vec2 position() const { return {x, y}; }
    void setPosition(Vec2 position)
    {
        x = position.x;
        y = position.y;
    }
    void moveBy(Vec2 by) { setPosition({decimalSum(x, by.x), decimalSum(y, by.y)}); }
    const std::string& ownClass() const { return className.empty() ? type : className; }

    bool operator==(const Object&) const = default;
};

const Fields<Object>& objectFields();
/// Without the text itself, which XML holds as content.
const Fields<TextBlock>& textFields();
/// The text itself.
const Fields<TextBlock>& textContentFields();

} // namespace rehearsal
