#include "core/level/Object.h"

namespace rehearsal {

const Fields<Object>& objectFields()
{
    using enum Written;
    constexpr Phrase pixels = phrase("Fields", "px");
    static const Fields<Object> fields{
        field<&Object::storedId>({.name = "id"}),
        field<&Object::prefab>({.name = "template"}),
        field<&Object::name>({.name = "name", .label = phrase("Fields", "Name"), .written = InJson}),
        field<&Object::type>({.name = "type", .label = phrase("Fields", "Class"), .written = InJson}),
        field<&Object::className>({.name = "class"}),
        field<&Object::gid>({.name = "gid"}),
        field<&Object::x>({.name = "x", .label = phrase("Fields", "X"), .unit = pixels, .written = Always}),
        field<&Object::y>({.name = "y", .label = phrase("Fields", "Y"), .unit = pixels, .written = Always}),
        field<&Object::width>({.name = "width", .label = phrase("Fields", "Width"), .unit = pixels, .written = InJson}),
        field<&Object::height>(
            {.name = "height", .label = phrase("Fields", "Height"), .unit = pixels, .written = InJson}),
        field<&Object::rotation>({.name = "rotation",
                                  .label = phrase("Fields", "Rotation"),
                                  .unit = phrase("Fields", "degrees"),
                                  .written = InJson,
                                  .usual = 0.0}),
        field<&Object::opacity>({.name = "opacity", .label = phrase("Fields", "Opacity"), .usual = 1.0}),
        field<&Object::visible>(
            {.name = "visible", .label = phrase("Fields", "Visible"), .written = InJson, .usual = true}),
    };
    return fields;
}

const Fields<TextBlock>& textContentFields()
{
    static const Fields<TextBlock> fields{field<&TextBlock::text>({.name = "text", .label = phrase("Fields", "Text")})};
    return fields;
}

const Fields<TextBlock>& textFields()
{
    static constexpr std::array<std::string_view, 4> horizontal{"left", "center", "right", "justify"};
    static constexpr std::array<std::string_view, 3> vertical{"top", "center", "bottom"};
    static const Fields<TextBlock> fields{
        field<&TextBlock::fontFamily>({.name = "fontfamily", .label = phrase("Fields", "Font")}),
        field<&TextBlock::pixelSize>({.name = "pixelsize", .label = phrase("Fields", "Text size")}),
        field<&TextBlock::wrap>({.name = "wrap", .label = phrase("Fields", "Wrap")}),
        field<&TextBlock::color>({.name = "color", .label = phrase("Fields", "Colour")}),
        field<&TextBlock::bold>({.name = "bold", .label = phrase("Fields", "Bold")}),
        field<&TextBlock::italic>({.name = "italic", .label = phrase("Fields", "Italic")}),
        field<&TextBlock::underline>({.name = "underline", .label = phrase("Fields", "Underline")}),
        field<&TextBlock::strikeOut>({.name = "strikeout", .label = phrase("Fields", "Strike out")}),
        field<&TextBlock::kerning>({.name = "kerning"}),
        field<&TextBlock::alignment>({.name = "halign", .label = phrase("Fields", "Alignment"), .choices = horizontal}),
        field<&TextBlock::verticalAlignment>(
            {.name = "valign", .label = phrase("Fields", "Vertical alignment"), .choices = vertical}),
    };
    return fields;
}

} // namespace rehearsal
