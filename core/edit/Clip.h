#pragma once

#include "core/formats/LevelStore.h"

namespace rehearsal {

/// Part of a level, as the clipboard holds it: a small level of its own, with everything where it was.
struct Clip {
    /// Its layers are not in groups.
    Level level;
    /// The cells that were selected.
    CellSet area;
    /// `LevelStore::openedPath` and `homes` of the level that it is from.
    std::string origin;
    std::map<std::string, std::string> homes;

    /// Takes the tiles of an area on some layers, and some objects.
    static Clip of(const Level& level, const LevelStore& store, const LayerIds& layers, const CellSet& area,
                   const ObjectIds& ids);
    /// Reads what `text` or Tiled put on the clipboard.
    static Result<Clip> read(std::string text, const Files& files);

    /// As TMX with absolute paths, which is what Tiled pastes.
    std::string text() const;
    bool empty() const { return level.map().layers.empty(); }
    /// The top left of the area.
    Cell anchor() const { return area.bounds().origin(); }
};

} // namespace rehearsal
