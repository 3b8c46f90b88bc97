#pragma once

#include "core/tools/Workbench.h"

namespace rehearsal {

// These act on the selected points of the one selected polygon or polyline.

/// A line that would have too few left goes whole.
void deletePoints(Workbench& bench);
/// Makes one point of each run of selected ones, at their middle.
void joinPoints(Workbench& bench);
/// Adds a point in the middle of each side whose ends are both selected.
void splitSides(Workbench& bench);
/// Takes out the first such side. A polygon opens, and a polyline becomes two.
void deleteSide(Workbench& bench);
/// Turns a polyline into a polygon, or back.
void toggleClosed(Workbench& bench);
/// Goes on drawing a polyline from the end that is selected, or else from its last.
void extendLine(Workbench& bench);

} // namespace rehearsal
