#include "core/level/Tileset.h"

#include "core/base/Limits.h"

#include <numeric>

namespace rehearsal {

using enum Written;

void Tileset::indexTiles()
{
    tilesById.resize(tiles.size());
    std::iota(tilesById.begin(), tilesById.end(), 0);
    std::ranges::stable_sort(tilesById, {}, [this](int index) { return tiles[index].id; });
}

const Tile* Tileset::findTile(int id) const
{
    const auto found = std::ranges::lower_bound(tilesById, id, {}, [this](int index) { return tiles[index].id; });
    return found != tilesById.end() && tiles[*found].id == id ? &tiles[*found] : nullptr;
}

Cell Tileset::sheetLayout(int width, int height) const
{
    if (tileWidth <= 0 || tileHeight <= 0)
        return {};
    const auto fit = [this](int side, int tile) {
        return std::max(0, (std::clamp(side, 0, limits::imageSide) - margin + spacing) / (tile + spacing));
    };
    return {fit(width, tileWidth), fit(height, tileHeight)};
}

Tile& Tileset::editTile(int id)
{
    if (!findTile(id)) {
        tiles.insert(std::ranges::find_if(tiles, [&](const Tile& tile) { return tile.id > id; }), {id});
        indexTiles();
    }
    return tiles[findTile(id) - tiles.data()];
}

Cell Tileset::statedLayout() const
{
    if (!isSheet())
        return {};
    const int across = columns.value_or(0);
    return image.width > 0 || across <= 0 ? sheetLayout(image.width, image.height)
                                          : Cell{across, tileCount.value_or(0) / across};
}

int Tileset::nextTileId() const
{
    const Cell layout = sheetLayout(image.width, image.height);
    return std::max({tileCount.value_or(0), layout.x * layout.y, tiles.empty() ? 0 : tiles[tilesById.back()].id + 1});
}

Vec2 Tileset::sizeOf(int id) const
{
    const Tile* tile = isSheet() ? nullptr : findTile(id);
    if (tile && tile->width > 0)
        return Cell{tile->width, tile->height}.corner();
    if (tile && tile->image.width > 0)
        return Cell{tile->image.width, tile->image.height}.corner();
    return Cell{tileWidth, tileHeight}.corner();
}

const Fields<Tileset>& tilesetFields()
{
    static constexpr std::array<std::string_view, 10> anchors{
        "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"};
    static constexpr std::array<std::string_view, 2> renderSizes{"tile", "grid"};
    static constexpr std::array<std::string_view, 2> fillModes{"stretch", "preserve-aspect-fit"};
    constexpr double side = limits::imageSide;
    static const Fields<Tileset> fields{
        field<&Tileset::version>({.name = "version"}),
        field<&Tileset::tiledVersion>({.name = "tiledversion"}),
        field<&Tileset::name>({.name = "name", .label = phrase("Fields", "Name"), .written = Always}),
        field<&Tileset::className>({.name = "class", .label = phrase("Fields", "Class")}),
        field<&Tileset::tileWidth>({.name = "tilewidth", .minimum = 0, .maximum = side, .written = Always}),
        field<&Tileset::tileHeight>({.name = "tileheight", .minimum = 0, .maximum = side, .written = Always}),
        field<&Tileset::spacing>({.name = "spacing", .minimum = 0, .maximum = side, .written = InJson}),
        field<&Tileset::margin>({.name = "margin", .minimum = 0, .maximum = side, .written = InJson}),
        field<&Tileset::tileCount>({.name = "tilecount"}),
        field<&Tileset::columns>({.name = "columns"}),
        field<&Tileset::background>({.name = "backgroundcolor"}),
        field<&Tileset::objectAnchor>(
            {.name = "objectalignment", .label = phrase("Fields", "Object anchor"), .choices = anchors}),
        field<&Tileset::renderSize>(
            {.name = "tilerendersize", .label = phrase("Fields", "Drawn size"), .choices = renderSizes}),
        field<&Tileset::fillMode>({.name = "fillmode", .label = phrase("Fields", "Fill mode"), .choices = fillModes}),
    };
    return fields;
}

const Fields<Tile>& tileFields()
{
    constexpr double side = limits::imageSide;
    static const Fields<Tile> fields{
        field<&Tile::id>({.name = "id", .minimum = 0, .maximum = ~gidFlags, .written = Always}),
        field<&Tile::x>({.name = "x", .minimum = -side, .maximum = side}),
        field<&Tile::y>({.name = "y", .minimum = -side, .maximum = side}),
        field<&Tile::width>({.name = "width", .maximum = side}),
        field<&Tile::height>({.name = "height", .maximum = side}),
        field<&Tile::type>({.name = "type", .label = phrase("Fields", "Class")}),
        field<&Tile::className>({.name = "class"}),
        field<&Tile::probability>({.name = "probability", .label = phrase("Fields", "Probability")}),
    };
    return fields;
}

const Fields<Frame>& frameFields()
{
    static const Fields<Frame> fields{
        field<&Frame::tile>({.name = "tileid", .written = Always}),
        field<&Frame::milliseconds>({.name = "duration", .written = Always}),
    };
    return fields;
}

const Fields<TileOffset>& tileOffsetFields()
{
    constexpr double far = 1e6;
    static const Fields<TileOffset> fields{
        field<&TileOffset::x>(
            {.name = "x", .label = phrase("Fields", "Offset X"), .minimum = -far, .maximum = far, .written = Always}),
        field<&TileOffset::y>(
            {.name = "y", .label = phrase("Fields", "Offset Y"), .minimum = -far, .maximum = far, .written = Always}),
    };
    return fields;
}

const Fields<TilesetGrid>& tilesetGridFields()
{
    static const Fields<TilesetGrid> fields{
        field<&TilesetGrid::orientation>({.name = "orientation", .choices = orientationNames, .written = Always}),
        field<&TilesetGrid::width>({.name = "width", .written = Always}),
        field<&TilesetGrid::height>({.name = "height", .written = Always}),
    };
    return fields;
}

const Fields<Transformations>& transformationFields()
{
    static const Fields<Transformations> fields{
        field<&Transformations::flipHorizontally>(
            {.name = "hflip", .label = phrase("Fields", "Terrain may flip across"), .written = Always}),
        field<&Transformations::flipVertically>(
            {.name = "vflip", .label = phrase("Fields", "Terrain may flip over"), .written = Always}),
        field<&Transformations::rotate>(
            {.name = "rotate", .label = phrase("Fields", "Terrain may rotate"), .written = Always}),
        field<&Transformations::preferUntransformed>(
            {.name = "preferuntransformed", .label = phrase("Fields", "Prefer plain tiles"), .written = Always}),
    };
    return fields;
}

const Fields<EditorSettings>& chunkSizeFields()
{
    static const Fields<EditorSettings> fields{
        field<&EditorSettings::chunkWidth>({.name = "width", .maximum = limits::imageSide, .written = Always}),
        field<&EditorSettings::chunkHeight>({.name = "height", .maximum = limits::imageSide, .written = Always}),
    };
    return fields;
}

const Fields<EditorSettings>& exportFields()
{
    static const Fields<EditorSettings> fields{
        field<&EditorSettings::exportTarget>({.name = "target"}),
        field<&EditorSettings::exportFormat>({.name = "format"}),
    };
    return fields;
}

} // namespace rehearsal
