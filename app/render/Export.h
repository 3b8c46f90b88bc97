#pragma once

#include "app/render/ImageStore.h"
#include "core/level/Level.h"

namespace rehearsal {

/// The visible layers at scale 1 on a transparent ground, with the size and origin that `tmxrasterizer` gives them.
Result<std::string> renderPng(const Level& level, ImageStore& images);

} // namespace rehearsal
