#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

/// The selected objects, or the selected cells of the chosen layers with the objects in them.
Clip copySelection(const Workbench& bench);
/// Pastes objects at the pointer. Tiles follow it until a click, or become the stamp if they are of one layer.
void paste(Workbench& bench, const Clip& clip, const Pointer& pointer);
void pasteInPlace(Workbench& bench, const Clip& clip);

} // namespace rehearsal
