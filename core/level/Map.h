#pragma once

#include "core/level/Tileset.h"

namespace rehearsal {

enum class RenderOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };
enum class StaggerAxis : std::uint8_t { X, Y };
enum class StaggerIndex : std::uint8_t { Odd, Even };

/// A map's or a prefab's use of a tileset.
struct TilesetEntry {
    Gid firstGid = 1;
    /// Empty if the tileset is embedded.
    FileRef source;
    Cow<Tileset> embedded;
    TilesetId id{};

    bool operator==(const TilesetEntry&) const = default;
};

/// All of a map but its tilesets and layers.
struct MapSettings {
    std::string version;
    std::string tiledVersion;
    std::string className;
    Orientation orientation = Orientation::Orthogonal;
    std::optional<RenderOrder> renderOrder;
    int compressionLevel = -1;
    int width = 0;
    int height = 0;
    int tileWidth = 0;
    int tileHeight = 0;
    std::optional<bool> infinite;
    std::optional<int> hexSideLength;
    std::optional<StaggerAxis> staggerAxis;
    std::optional<StaggerIndex> staggerIndex;
    double skewX = 0;
    double skewY = 0;
    double parallaxOriginX = 0;
    double parallaxOriginY = 0;
    std::optional<Color> background;
    /// As stored, so 0 where the file has none.
    int nextLayerId = 0;
    int nextObjectId = 0;
    EditorSettings editorSettings;
    Properties properties;

    bool isInfinite() const { return infinite.value_or(false); }
    bool operator==(const MapSettings&) const = default;
};

/// What a TMX or TMJ file holds.
struct Map : MapSettings {
    std::vector<TilesetEntry> tilesets;
    /// From the bottom up.
    std::vector<Layer> layers;

    bool operator==(const Map&) const = default;
};

/// What a Tiled template file holds. The object's gid refers to the prefab's own tileset.
struct Prefab {
    std::vector<TilesetEntry> tilesets;
    Object object;

    bool operator==(const Prefab&) const = default;
};

const Fields<MapSettings>& mapFields();
const Fields<TilesetEntry>& tilesetEntryFields();

} // namespace rehearsal
