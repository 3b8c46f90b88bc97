#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

/// What a right click does in the tools that make objects.
Begun backToSelect(Workbench& bench);
/// The layer that gets a new object: the current one, or else a usable one. `None` makes a new layer.
Result<LayerId> layerForNewObject(const Workbench& bench);
/// Shows an instance of a loaded prefab as `placePrefab` would place it.
Sketch previewPrefab(const Workbench& bench, const std::string& path, const Pointer& pointer);
/// Places an instance with its middle at the pointer, and selects it. One that is as large as whole tiles lands on
/// them.
void placePrefab(Workbench& bench, const std::string& path, const Pointer& pointer);

} // namespace rehearsal
