#pragma once

#include "core/base/Result.h"
#include "core/level/Level.h"
#include "core/level/Stamp.h"
#include "core/level/TerrainFitting.h"

namespace rehearsal {

class Transaction;

// Cells are the map's.

/// Some cells, and the tiles that they get. Of two for one cell, the later counts.
struct Patch {
    TileGrid tiles;
    /// They may overlap.
    std::vector<CellRun> runs;

    void put(Cell start, std::span<const Gid> row)
    {
        tiles.writeRow(start, row);
        runs.push_back({start, static_cast<int>(row.size())});
    }
    void put(Cell cell, Gid gid) { put(cell, {&gid, 1}); }
};

struct PaintTiles {
    struct Dab {
        Cell cell;
        Gid gid = 0;
    };

    LayerId layer{};
    /// Of two for one cell, the later counts.
    std::vector<Dab> dabs;

    static constexpr std::string_view keyword = "paintTiles";
    void describe(auto& a) { a("layer", layer)("cells", dabs); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Replaces the area of equal cells around `start`, joined by their edges.
struct Fill {
    LayerId layer{};
    Cell start;
    Gid gid = 0;

    static constexpr std::string_view keyword = "fill";
    void describe(auto& a) { a("layer", layer)("x", start.x)("y", start.y)("gid", gid); }
    Result<Message> perform(Transaction& transaction) const;
};

// The rest leave out what lies off the layer.

/// Presses a stamp with its middle on each cell of a path.
struct StampTiles {
    LayerId layer{};
    Stamp stamp;
    std::vector<Cell> path;
    /// With one, each cell of the path gets just one of the stamp's tiles, picked at random.
    std::optional<int> seed;
    /// Unless it is empty, only these cells change.
    CellSet within;

    static constexpr std::string_view keyword = "stampTiles";
    void describe(auto& a)
    {
        a("layer", layer)("stamp", stamp)("path", path).maybe("seed", seed).maybe("within", within);
        a.maybe("source", stamp.source);
    }
    Result<Message> perform(Transaction& transaction) const;
    Patch patch(const Level& level) const;
};

/// Repeats a stamp over an area, from its top left. With no stamp, it erases.
struct FillArea {
    LayerId layer{};
    CellSet area;
    Stamp stamp;
    /// With one, the stamp's tiles are picked at random.
    std::optional<int> seed;

    static constexpr std::string_view keyword = "fillArea";
    void describe(auto& a) { a("layer", layer)("area", area).maybe("stamp", stamp).maybe("seed", seed); }
    Result<Message> perform(Transaction& transaction) const;
    /// Replaces what a row of cells in the area has with what it gets.
    std::function<void(Cell start, std::span<Gid> row)> rowFiller(const Level& level) const;
};

struct PaintTerrain {
    LayerId layer{};
    TilesetId tileset{};
    /// A position in `terrainSetsOf`.
    int set = 0;
    TerrainStroke stroke;
    /// Unless it is empty, only these cells change.
    CellSet within;

    static constexpr std::string_view keyword = "paintTerrain";
    void describe(auto& a)
    {
        a("layer", layer)("tileset", tileset).maybe("set", set)("terrain", stroke.terrain);
        a.maybe("spots", stroke.spots).maybe("area", stroke.cells).maybe("within", within);
    }
    Result<Message> perform(Transaction& transaction) const;
    Result<FittedTerrain> fitted(const Level& level) const;
};

/// Moves the tiles of an area on several layers, and objects with them. Empty cells do not cover what they land on.
struct MoveTiles {
    LayerIds layers;
    CellSet area;
    /// The area goes as this cell does to that.
    Cell from;
    Cell to;
    ObjectIds ids;
    bool copy = false;

    static constexpr std::string_view keyword = "moveTiles";
    void describe(auto& a)
    {
        a("layers", layers)("area", area)("from", from)("to", to).maybe("ids", ids).maybe("copy", copy);
    }
    Result<Message> perform(Transaction& transaction) const;
};

/// Flipped tiles are found too, and stay flipped.
struct ReplaceTiles {
    LayerIds layers;
    Gid find = 0;
    Gid with = 0;
    /// Unless it is empty, only these cells change.
    CellSet within;

    static constexpr std::string_view keyword = "replaceTiles";
    void describe(auto& a) { a("layers", layers)("find", find)("with", with).maybe("within", within); }
    Result<Message> perform(Transaction& transaction) const;
    CellSet matchesIn(const Level& level, const Layer& layer) const;
};

} // namespace rehearsal
