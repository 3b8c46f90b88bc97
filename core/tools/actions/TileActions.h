#pragma once

#include "core/tools/Workbench.h"
#include "core/tools/tiles/TerrainLayouts.h"

namespace rehearsal {

// What keys, menus and the tile panels do to tiles and terrains.

/// Shows the next tileset for 1 and the one before for -1, and goes round at the ends.
void chooseNeighbourTileset(Workbench& bench, int direction);
void reorientStamp(Workbench& bench, Reorientation how);

/// Whether there are tiles, and all are solid by themselves.
bool areSolid(const Level& level, const std::vector<Gid>& gids);
void toggleSolid(Workbench& bench, const std::vector<Gid>& gids);

/// Makes a terrain set of the block that is the stamp, and takes its terrain in hand.
void makeTerrainOfStamp(Workbench& bench, const std::function<TileSamples(const TileRef&)>& sample);
/// The set that a choice names, in today's form.
std::optional<WangSet> terrainSetOf(const Level& level, const TerrainChoice& choice);

/// The search that the Find and Replace box describes, on the chosen layers or on all.
ReplaceTiles replacing(const Workbench& bench, Gid find, Gid with, bool allLayers);
/// The cells that it finds, and how many tiles those hold on all its layers.
std::pair<CellSet, std::int64_t> matchesOf(const Level& level, const ReplaceTiles& search);

} // namespace rehearsal
