#pragma once

#include "core/formats/LevelStore.h"

namespace rehearsal {

/// A file of a level that no longer holds what the level last read from it or wrote to it.
struct OutsideChange {
    std::string home;
    /// Whether the level has unsaved work in that file.
    bool clashes = false;
};

/// The level's own file and those of its assets, in the order in which to reload them: tilesets first, since cells and
/// prefabs follow them, and the level last.
std::vector<std::string> filesOnDisk(const Level& level, const LevelStore& store);
/// The files that saving would change, and their new hashes.
std::map<std::string, std::uint64_t> unsavedFiles(const Level& level, const LevelStore& store);
/// Looks at some of `filesOnDisk`. Nothing clashes unless the level is `modified`.
std::vector<OutsideChange> findOutsideChanges(const Level& level, const LevelStore& store,
                                              std::span<const std::string> homes, bool modified);

} // namespace rehearsal
