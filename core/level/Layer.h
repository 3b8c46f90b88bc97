#pragma once

#include "core/level/Image.h"
#include "core/level/Object.h"
#include "core/level/TileGrid.h"

namespace rehearsal {

enum class LayerKind : std::uint8_t { Tiles, Objects, Image, Group };
enum class DrawOrder : std::uint8_t { TopDown, Index };

enum class BlendMode : std::uint8_t {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
};

/// How a file spells a layer's cells. `Elements` is XML's one <tile> a cell; the last four are base64.
enum class TileEncoding : std::uint8_t { Elements, Csv, Base64, Gzip, Zlib, Zstd };

/// All of a layer but its cells, objects and children.
struct LayerSettings {
    /// The id in the file, which may be missing (0) or the same as another's.
    int storedId = 0;
    std::string name;
    std::string className;
    /// Only old files have these: tiles for a tile layer, pixels for an image layer.
    double x = 0;
    double y = 0;
    int width = 0;
    int height = 0;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    std::optional<Color> tint;
    std::optional<double> offsetX;
    std::optional<double> offsetY;
    double parallaxX = 1;
    double parallaxY = 1;
    BlendMode blendMode = BlendMode::Normal;
    Properties properties;

    // Object layers
    std::optional<Color> color;
    DrawOrder drawOrder = DrawOrder::TopDown;

    // Image layers
    Image image;
    bool repeatX = false;
    bool repeatY = false;

    bool operator==(const LayerSettings&) const = default;
};

struct StoredBlock {
    CellRect area;
    /// Whether the file spells out its cells. A block without any is empty.
    bool filled = false;

    bool operator==(const StoredBlock&) const = default;
};

using ObjectList = std::vector<Cow<Object>>;

struct Layer : LayerSettings {
    LayerId id{};
    LayerKind kind = LayerKind::Tiles;

    TileGrid cells;
    TileEncoding encoding = TileEncoding::Csv;
    /// Whether the file has the cells in chunks, or in one piece.
    bool chunked = false;
    /// The chunks or that piece as the file has them, so that saving leaves them where they are.
    Cow<std::vector<StoredBlock>> storedBlocks;

    Cow<ObjectList> objects;

    /// From the bottom up.
    std::vector<Layer> children;

    /// Where a tile layer's cell (0, 0) lies on the map's grid.
    Cell firstCell() const { return cellOf({x, y}); }
    /// The tile in one of the map's cells.
    Gid tileAt(Cell cell) const { return cells.at(cell - firstCell()); }

    bool operator==(const Layer&) const = default;
};

const Fields<LayerSettings>& layerFields(LayerKind kind);

/// Calls `visit` for each layer, from the bottom up and a group before its children.
template <typename Layers, typename Visit>
void forEachLayer(Layers& layers, const Visit& visit)
{
    for (auto& layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

} // namespace rehearsal
