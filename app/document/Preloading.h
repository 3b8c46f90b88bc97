#pragma once

#include "app/render/ImageStore.h"
#include "core/level/Level.h"

namespace rehearsal {

/// Reads on all cores the pictures that drawing the whole level takes. Of a collection, that is only the tiles in use.
void readPicturesInUse(const Level& level, ImageStore& images);

} // namespace rehearsal
