#pragma once

#include "app/render/ImageStore.h"
#include "core/level/Level.h"

namespace rehearsal {

/// Why each tileset, prefab and image that the level needs and lacks cannot be used. The error names the file.
std::vector<Error> missingFiles(const Level& level, ImageStore& images);

} // namespace rehearsal
