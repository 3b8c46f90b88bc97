#pragma once

#include "core/formats/LevelStore.h"

namespace rehearsal {

// When a sheet changes its size its tiles change their ids, and sprites name them by the tileset's name. Other levels
// that use it must change with it.

/// The other levels beside this one or beside the tileset that use it, if only through a prefab.
std::vector<std::string> otherLevelsUsing(const std::string& tileset, const std::string& level, const Files& files);

/// What else a save should write, so that other levels keep their pictures.
struct Followers {
    /// The tilesets that the save gives another layout or name than the disk has.
    std::vector<std::string> tilesets;
    std::vector<std::string> levels;
    /// Those levels and their prefabs.
    std::vector<OutputFile> files;
    /// Why some of the levels cannot follow.
    std::vector<Error> failures;
};

Followers planFollowers(const Level& level, const SavePlan& plan, const Files& files);

} // namespace rehearsal
