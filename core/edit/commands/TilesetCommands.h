#pragma once

#include "core/base/Result.h"
#include "core/level/Tileset.h"

namespace rehearsal {

class Transaction;

/// Makes the level use a tileset file.
struct AddTileset {
    FileRef source;

    static constexpr std::string_view keyword = "addTileset";
    void describe(auto& a) { a("source", source); }
    Result<Message> perform(Transaction& transaction) const;
};

/// The size of a sheet and how it is cut, in pixels.
struct SheetGrid {
    Cell image;
    Cell tile;
    int margin = 0;
    int spacing = 0;

    static SheetGrid of(const Tileset& tileset);
    void applyTo(Tileset& tileset) const;
    void describe(auto& a)
    {
        a("imageSize", image)("tileSize", tile).maybe("margin", margin).maybe("spacing", spacing);
    }
    bool operator==(const SheetGrid&) const = default;
};

/// Makes a tileset of a sheet. Saving writes it beside the level.
struct CreateTileset {
    std::string name;
    FileRef image;
    SheetGrid grid;

    static constexpr std::string_view keyword = "createTileset";
    void describe(auto& a) { grid.describe(a("name", name)("image", image)); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Adds a tile for each picture to a collection, or with no tileset to a new one.
struct AddTileImages {
    std::vector<Image> images;
    TilesetId tileset{};
    /// Of a new one.
    std::string name;

    static constexpr std::string_view keyword = "addTileImages";
    void describe(auto& a) { a("images", images).maybe("tileset", tileset).maybe("name", name); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Refuses one whose tiles are in use.
struct RemoveTileset {
    TilesetId tileset{};

    static constexpr std::string_view keyword = "removeTileset";
    void describe(auto& a) { a("tileset", tileset); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Gives an embedded tileset a file of its own.
struct ExtractTileset {
    TilesetId tileset{};

    static constexpr std::string_view keyword = "extractTileset";
    void describe(auto& a) { a("tileset", tileset); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Takes a sheet's new size or grid. Whatever named a tile goes on naming the one in that column and row.
struct FitTileset {
    TilesetId tileset{};
    SheetGrid grid;

    static constexpr std::string_view keyword = "fitTileset";
    void describe(auto& a) { grid.describe(a("tileset", tileset)); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Sets a tile's collision shapes.
struct SetTileShapes {
    Gid gid = 0;
    std::vector<Object> shapes;

    static constexpr std::string_view keyword = "setTileShapes";
    void describe(auto& a) { a("gid", gid)("objects", shapes); }
    Result<Message> perform(Transaction& transaction) const;
};

struct SetTileAnimation {
    Gid gid = 0;
    std::vector<Frame> frames;

    static constexpr std::string_view keyword = "setTileAnimation";
    void describe(auto& a) { a("gid", gid)("frames", frames); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Replaces one of `terrainSetsOf`, adds one past the last, or with no set removes one.
struct SetTerrainSet {
    TilesetId tileset{};
    int position = 0;
    std::optional<WangSet> set;

    static constexpr std::string_view keyword = "setTerrainSet";
    void describe(auto& a) { a("tileset", tileset)("set", position).maybe("wangset", set); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
