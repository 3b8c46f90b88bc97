#pragma once

#include "app/render/ImageStore.h"
#include "core/level/Level.h"

class QPainter;

namespace rehearsal {

/// Draws over a level, with a painter that maps the screen to the view. Several threads may call it at once.
using Overlay = std::function<void(QPainter&)>;

/// The visible layers at scale 1 on a transparent ground, with the size and origin that `tmxrasterizer` gives them.
Result<std::string> renderPng(const Level& level, ImageStore& images, const Overlay& overlay = {});

} // namespace rehearsal
