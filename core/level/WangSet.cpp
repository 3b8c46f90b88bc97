#include "core/level/WangSet.h"

namespace rehearsal {

using enum Written;

const Fields<WangSet>& wangSetFields()
{
    static constexpr std::array<std::string_view, 3> kinds{"corner", "edge", "mixed"};
    static const Fields<WangSet> fields{
        field<&WangSet::name>({.name = "name", .written = Always}),
        field<&WangSet::className>({.name = "class"}),
        field<&WangSet::kind>({.name = "type", .choices = kinds}),
        field<&WangSet::tile>({.name = "tile", .written = Always}),
    };
    return fields;
}

const Fields<WangColor>& wangColorFields()
{
    static const Fields<WangColor> fields{
        field<&WangColor::name>({.name = "name", .written = Always}),
        field<&WangColor::className>({.name = "class"}),
        field<&WangColor::color>({.name = "color"}),
        field<&WangColor::tile>({.name = "tile", .written = Always}),
        field<&WangColor::probability>({.name = "probability", .written = Always}),
    };
    return fields;
}

const Fields<WangColor>& terrainFields()
{
    static const Fields<WangColor> fields{
        field<&WangColor::name>({.name = "name", .written = Always}),
        field<&WangColor::tile>({.name = "tile", .written = Always}),
    };
    return fields;
}

const Fields<WangTile>& wangTileFields()
{
    static const Fields<WangTile> fields{
        field<&WangTile::tile>({.name = "tileid", .written = Always}),
        field<&WangTile::flippedHorizontally>({.name = "hflip"}),
        field<&WangTile::flippedVertically>({.name = "vflip"}),
        field<&WangTile::flippedDiagonally>({.name = "dflip"}),
    };
    return fields;
}

} // namespace rehearsal
