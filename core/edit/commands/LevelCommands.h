#pragma once

#include "core/edit/Clip.h"

namespace rehearsal {

class Transaction;

/// Makes an area of cells the whole level. An infinite level only loses what is outside.
struct ResizeLevel {
    CellRect area;
    /// Whether objects that end up wholly outside go.
    bool removeObjects = false;

    static constexpr std::string_view keyword = "resizeLevel";
    void describe(auto& a) { a("area", area).maybe("removeObjects", removeObjects); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Tilesets are matched or added. Links within the clip lead to the copies, and those that leave it stay only in the
/// level that it is from.
struct Paste {
    Clip clip;
    /// Where the clip's `anchor` cell goes. By default it stays.
    std::optional<Cell> at;
    /// A further offset for objects.
    Vec2 by;
    /// Takes the clip's one layer of its kind. Other layers go to those with their names, which are made if need be.
    LayerId layer{};

    static constexpr std::string_view keyword = "paste";
    void describe(auto& a) { a.spread(clip).maybe("at", at).maybe("dx", by.x).maybe("dy", by.y).maybe("layer", layer); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Makes everything that refers to one file refer to another, in the level and in its tilesets and prefabs.
struct RelinkFile {
    FileRef from;
    FileRef to;

    static constexpr std::string_view keyword = "relinkFile";
    void describe(auto& a) { a("from", from)("to", to); }
    Result<Message> perform(Transaction& transaction) const;
};

/// Takes the level's own file, or a tileset, prefab or behaviour, as the disk has it now. Cells keep their pictures.
struct ReloadFile {
    FileRef file;

    static constexpr std::string_view keyword = "reloadFile";
    void describe(auto& a) { a("file", file); }
    Result<Message> perform(Transaction& transaction) const;
};

} // namespace rehearsal
