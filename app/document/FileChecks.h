#pragma once

#include "app/render/ImageStore.h"
#include "core/edit/commands/TilesetCommands.h"
#include "core/level/Level.h"

namespace rehearsal {

/// Why each tileset, prefab and image that the level needs and lacks cannot be used. The error names the file.
std::vector<Error> missingFiles(const Level& level, ImageStore& images);
/// The command for each sheet whose picture no longer has the tiles that the level counts on.
std::vector<FitTileset> outgrownSheets(const Level& level, ImageStore& images);

} // namespace rehearsal
