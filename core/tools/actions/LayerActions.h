#pragma once

#include "core/tools/Workbench.h"

namespace rehearsal {

// What keys, menus and the list of layers do to layers.

/// Goes to the layer above for 1, and the one below for -1.
void chooseNeighbourLayer(Workbench& bench, int direction);
/// Moves the chosen layers one place up for 1 and down for -1, into groups and out of them.
void shiftLayers(Workbench& bench, int direction);
/// They stay chosen.
void moveLayers(Workbench& bench, const MoveLayers& command);
void mergeLayerDown(Workbench& bench);
/// Copies or moves the selection to a new layer above the current one.
void newLayerFromSelection(Workbench& bench, bool cut);

/// Switches a field that is on or off, such as "visible", on each layer as the first has it.
void toggleLayerField(Workbench& bench, const LayerIds& layers, const std::string& name);
/// The same for all but the chosen layers, their groups and what is in them.
void toggleOtherLayers(Workbench& bench, const std::string& name);
void toggleLayerSolid(Workbench& bench, LayerId id);

} // namespace rehearsal
