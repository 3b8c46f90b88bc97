#pragma once

#include "core/level/LayerStyle.h"
#include "core/tools/Workbench.h"

namespace rehearsal {

// What is under the pointer.

/// How near the pointer must be to something thin, in the view's pixels.
constexpr double pickReach = 5;

/// Whether a layer, or a group around it, is chosen.
bool isChosen(const Workbench& bench, LayerId id);
/// How far a layer is drawn from its place.
Vec2 shiftOf(const Workbench& bench, LayerId id, const Pointer& pointer);
/// The map's cell under the pointer, as the current layer is drawn.
Cell cellAt(const Workbench& bench, const Pointer& pointer);
// Commands know nothing of locks, so tools and actions ask these first.
Result<> checkUnlocked(const Level& level, LayerId id);
Result<> checkSelectionUnlocked(const Workbench& bench);
/// The box about the selected objects, where they are drawn.
Rect selectionOnScreen(const Workbench& bench, const Pointer& view);
/// Neither locked nor hidden.
Result<> checkUsable(const Level& level, const StyledLayer& styled);
/// The current layer if it is a tile layer that can be painted on, or why it is not.
Result<StyledLayer> paintableLayer(const Workbench& bench);
/// The tile layers that are neither hidden nor locked: all of them, or those that are chosen or in a chosen group.
LayerIds usableTileLayers(const Workbench& bench, bool all);

enum class Order : std::uint8_t { Any, AsDrawn };

/// The visible, unlocked objects that meet a screen area.
ObjectIds objectsIn(const Workbench& bench, const Rect& area, const Pointer& pointer, Order order);
/// Those under the pointer or else beside it, from the top down.
ObjectIds objectsAt(const Workbench& bench, const Pointer& pointer);
/// Those whose middles are in some cells, on all usable layers or only on the chosen ones.
ObjectIds objectsInCells(const Workbench& bench, const CellSet& cells, bool all);

/// A position in level pixels, on the grid that the user has chosen. Ctrl switches the grid, and with Shift the fine
/// one.
Vec2 snapped(const Workbench& bench, Vec2 position, const Pointer& pointer);
/// The pointer in the level pixels of a layer, snapped.
Vec2 positionOn(const Workbench& bench, LayerId layer, const Pointer& pointer);

} // namespace rehearsal
