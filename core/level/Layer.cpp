#include "core/level/Layer.h"

namespace rehearsal {
namespace {

constexpr std::array<std::string_view, 2> drawOrders{"topdown", "index"};
constexpr std::array<std::string_view, 13> blendModes{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};

Fields<LayerSettings> fieldsOf(LayerKind kind)
{
    using enum Written;
    using S = LayerSettings;
    constexpr Phrase pixels = phrase("Fields", "px");
    const Written size = kind == LayerKind::Tiles ? Always : IfUnusual;

    Fields<S> fields{
        field<&S::storedId>({.name = "id"}),
        field<&S::name>({.name = "name", .label = phrase("Fields", "Name"), .written = InJson}),
        field<&S::className>({.name = "class", .label = phrase("Fields", "Class")}),
        field<&S::x>({.name = "x", .minimum = -1e8, .maximum = 1e8, .written = InJson}),
        field<&S::y>({.name = "y", .minimum = -1e8, .maximum = 1e8, .written = InJson}),
        field<&S::width>({.name = "width", .minimum = 0, .written = size}),
        field<&S::height>({.name = "height", .minimum = 0, .written = size}),
        field<&S::visible>({.name = "visible", .label = phrase("Fields", "Visible"), .written = InJson}),
        field<&S::locked>({.name = "locked", .label = phrase("Fields", "Locked")}),
        field<&S::opacity>({.name = "opacity", .label = phrase("Fields", "Opacity"), .written = InJson}),
        field<&S::tint>({.name = "tintcolor", .label = phrase("Fields", "Tint")}),
        field<&S::offsetX>({.name = "offsetx", .label = phrase("Fields", "Offset X"), .unit = pixels}),
        field<&S::offsetY>({.name = "offsety", .label = phrase("Fields", "Offset Y"), .unit = pixels}),
        field<&S::parallaxX>({.name = "parallaxx", .label = phrase("Fields", "Parallax X")}),
        field<&S::parallaxY>({.name = "parallaxy", .label = phrase("Fields", "Parallax Y")}),
        field<&S::blendMode>({.name = "mode", .label = phrase("Fields", "Blend mode"), .choices = blendModes}),
    };
    if (kind == LayerKind::Objects) {
        fields.insert(fields.begin(), {field<&S::color>({.name = "color", .label = phrase("Fields", "Colour")}),
                                       field<&S::drawOrder>({.name = "draworder",
                                                             .label = phrase("Fields", "Draw order"),
                                                             .choices = drawOrders,
                                                             .written = InJson})});
    } else if (kind == LayerKind::Image) {
        fields.push_back(field<&S::repeatX>({.name = "repeatx", .label = phrase("Fields", "Repeat X")}));
        fields.push_back(field<&S::repeatY>({.name = "repeaty", .label = phrase("Fields", "Repeat Y")}));
    }
    return fields;
}

} // namespace

const Fields<LayerSettings>& layerFields(LayerKind kind)
{
    using enum LayerKind;
    static const std::array tables{fieldsOf(Tiles), fieldsOf(Objects), fieldsOf(Image), fieldsOf(Group)};
    return tables[static_cast<std::size_t>(kind)];
}

} // namespace rehearsal
