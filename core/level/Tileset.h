#pragma once

#include "core/level/Layer.h"
#include "core/level/WangSet.h"

namespace rehearsal {

enum class Orientation : std::uint8_t { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
constexpr std::array<std::string_view, 5> orientationNames{"orthogonal", "isometric", "staggered", "hexagonal",
                                                           "oblique"};

/// Which point of a tile object its position names.
enum class Anchor : std::uint8_t {
    Unspecified,
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
};

enum class TileRenderSize : std::uint8_t { Tile, Grid };
enum class FillMode : std::uint8_t { Stretch, PreserveAspectFit };

struct Frame {
    int tile = 0;
    int milliseconds = 0;

    bool operator==(const Frame&) const = default;
};

/// What a tileset says about one tile. Most tiles of a sheet have no entry.
struct Tile {
    int id = 0;
    /// Tiled 1.9 wrote the class as `class`, and every other version as `type`.
    std::string type;
    std::string className;
    double probability = 1;
    /// The part of its own image that the tile shows. With no width, all of it.
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    Image image;
    /// From before Tiled 1.5: the terrain at each corner, or -1.
    std::vector<int> terrain;
    /// The collision shapes, as one object layer or none.
    std::vector<Layer> shapes;
    std::vector<Frame> animation;
    Properties properties;

    const std::string& ownClass() const { return className.empty() ? type : className; }
    bool operator==(const Tile&) const = default;
};

struct TileOffset {
    int x = 0;
    int y = 0;

    bool operator==(const TileOffset&) const = default;
};

/// The grid on which a tileset's collision shapes and terrain marks are drawn.
struct TilesetGrid {
    Orientation orientation = Orientation::Orthogonal;
    int width = 0;
    int height = 0;

    bool operator==(const TilesetGrid&) const = default;
};

/// How a brush may turn the tiles of a set.
struct Transformations {
    bool flipHorizontally = false;
    bool flipVertically = false;
    bool rotate = false;
    bool preferUntransformed = false;

    bool operator==(const Transformations&) const = default;
};

/// Tiled's own settings in a map or a tileset.
struct EditorSettings {
    int chunkWidth = 16;
    int chunkHeight = 16;
    FileRef exportTarget;
    std::string exportFormat;

    bool operator==(const EditorSettings&) const = default;
};

struct Tileset {
    std::string version;
    std::string tiledVersion;
    std::string name;
    std::string className;
    int tileWidth = 0;
    int tileHeight = 0;
    int spacing = 0;
    int margin = 0;
    std::optional<int> tileCount;
    std::optional<int> columns;
    std::optional<Color> background;
    Anchor objectAnchor = Anchor::Unspecified;
    TileRenderSize renderSize = TileRenderSize::Tile;
    FillMode fillMode = FillMode::Stretch;
    EditorSettings editorSettings;
    TileOffset offset;
    TilesetGrid grid;
    Transformations transformations;
    Properties properties;
    /// The sheet. A collection has none, and an image for each tile.
    Image image;
    std::vector<WangColor> terrains;
    /// In the order they are shown.
    std::vector<Tile> tiles;
    /// Positions in `tiles`, sorted by id. `indexTiles` brings it up to date.
    std::vector<int> tilesById;
    std::vector<WangSet> wangSets;

    void indexTiles();
    const Tile* findTile(int id) const;
    /// Makes an entry for a tile that has none.
    Tile& editTile(int id);
    bool isSheet() const { return !image.empty(); }
    /// How many columns and rows of tiles a sheet of this size in pixels holds.
    Cell sheetLayout(int width, int height) const;
    /// The columns and rows that the file states, which the tiles' ids go by. A collection has none.
    Cell statedLayout() const;
    /// How often random painting picks a tile.
    double probabilityOf(int id) const { return findTile(id) ? findTile(id)->probability : 1; }
    /// One more than the highest id, as far as the file tells.
    int nextTileId() const;
    /// The size of a tile in pixels, as far as the file tells.
    Vec2 sizeOf(int id) const;

    bool operator==(const Tileset&) const = default;
};

const Fields<Tileset>& tilesetFields();
const Fields<Tile>& tileFields();
const Fields<Frame>& frameFields();
const Fields<TileOffset>& tileOffsetFields();
const Fields<TilesetGrid>& tilesetGridFields();
const Fields<Transformations>& transformationFields();
const Fields<EditorSettings>& chunkSizeFields();
const Fields<EditorSettings>& exportFields();

} // namespace rehearsal
