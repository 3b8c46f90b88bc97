#pragma once

#include "core/sim/play/Forecast.h"

class QPainter;

namespace rehearsal {

/// The painter maps the screen to the view.
void paintTrails(QPainter& painter, std::span<const Trail> trails);
/// The screen area that they are drawn in. `pixel` is the size of one of the view's.
Rect boundsOf(std::span<const Trail> trails, double pixel);

} // namespace rehearsal
