#include "core/level/Map.h"

#include "core/base/Limits.h"

namespace rehearsal {

using enum Written;

const Fields<MapSettings>& mapFields()
{
    using S = MapSettings;
    static constexpr std::array<std::string_view, 4> renderOrders{"right-down", "right-up", "left-down", "left-up"};
    static constexpr std::array<std::string_view, 2> axes{"x", "y"};
    static constexpr std::array<std::string_view, 2> indexes{"odd", "even"};
    constexpr double side = limits::imageSide;
    static const Fields<S> fields{
        field<&S::version>({.name = "version"}),
        field<&S::tiledVersion>({.name = "tiledversion"}),
        field<&S::className>({.name = "class", .label = phrase("Fields", "Class")}),
        field<&S::orientation>({.name = "orientation", .choices = orientationNames, .written = Always}),
        field<&S::renderOrder>(
            {.name = "renderorder", .label = phrase("Fields", "Draw order"), .choices = renderOrders}),
        field<&S::compressionLevel>({.name = "compressionlevel", .written = InJson}),
        field<&S::width>({.name = "width", .minimum = 0, .written = Always}),
        field<&S::height>({.name = "height", .minimum = 0, .written = Always}),
        field<&S::tileWidth>({.name = "tilewidth",
                              .label = phrase("Fields", "Tile width"),
                              .minimum = 1,
                              .maximum = side,
                              .written = Always}),
        field<&S::tileHeight>({.name = "tileheight",
                               .label = phrase("Fields", "Tile height"),
                               .minimum = 1,
                               .maximum = side,
                               .written = Always}),
        field<&S::infinite>({.name = "infinite"}),
        field<&S::hexSideLength>({.name = "hexsidelength", .minimum = -side, .maximum = side}),
        field<&S::staggerAxis>({.name = "staggeraxis", .choices = axes}),
        field<&S::staggerIndex>({.name = "staggerindex", .choices = indexes}),
        field<&S::skewX>({.name = "skewx", .minimum = -side, .maximum = side}),
        field<&S::skewY>({.name = "skewy", .minimum = -side, .maximum = side}),
        field<&S::parallaxOriginX>({.name = "parallaxoriginx", .label = phrase("Fields", "Parallax origin X")}),
        field<&S::parallaxOriginY>({.name = "parallaxoriginy", .label = phrase("Fields", "Parallax origin Y")}),
        field<&S::background>({.name = "backgroundcolor", .label = phrase("Fields", "Background")}),
        field<&S::nextLayerId>({.name = "nextlayerid"}),
        field<&S::nextObjectId>({.name = "nextobjectid"}),
    };
    return fields;
}

const Fields<TilesetEntry>& tilesetEntryFields()
{
    static const Fields<TilesetEntry> fields{
        field<&TilesetEntry::firstGid>({.name = "firstgid", .maximum = ~gidFlags, .written = Always}),
        field<&TilesetEntry::source>({.name = "source"}),
    };
    return fields;
}

} // namespace rehearsal
