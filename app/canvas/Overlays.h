#pragma once

#include "app/document/Document.h"

// What the canvas draws over the level.

namespace rehearsal {

/// Outlines the selected objects in an area, and names one that is selected alone.
void paintSelection(QPainter& painter, const Workbench& bench, const Rect& area, const Pointer& view, QColor color);
/// Shows what a click with the current tile tool would do.
void paintBrush(QPainter& painter, Document& document, const Rect& area, const Pointer& pointer, QColor color);
/// The screen area that `paintBrush` draws in.
Rect brushBounds(Document& document, const Pointer& pointer);
/// Shades what is solid, in a colour for each reason.
void paintSolids(QPainter& painter, const Level& level, const Rect& area);
void paintBand(QPainter& painter, const Rect& band, QColor color);

} // namespace rehearsal
