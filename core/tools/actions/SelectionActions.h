#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

// What keys and menus do to the selection. On a tile layer that is cells, and otherwise objects.

bool hasSelection(const Workbench& bench);
/// Whether cells are selected, and no objects.
bool actsOnCells(const Workbench& bench);
/// On an object layer, its objects. On a layer of another kind, all that can be picked.
void selectAll(Workbench& bench);
void selectNone(Workbench& bench);
void invertSelection(Workbench& bench);

/// While a line is being drawn, takes back its last point.
void deleteSelection(Workbench& bench);
void duplicateSelection(Workbench& bench);
/// Moves the selection by pixels, or by whole tiles. Cells always move by tiles, with all that is in them.
void nudgeSelection(Workbench& bench, Cell direction, bool wholeTiles);
/// Flips or turns the selected objects, or on a tile layer the stamp.
void reorient(Workbench& bench, Reorientation how);
void reorderSelection(Workbench& bench, OrderObjects::To to);
/// Makes a prefab of the selected object, and takes it in hand to place more.
void makePrefab(Workbench& bench);
void cropToSelection(Workbench& bench);

} // namespace rehearsal
