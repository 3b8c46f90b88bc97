#pragma once

#include "core/edit/ChangeSet.h"
#include "core/formats/LevelStore.h"

// An edit is plain data that names things by id. Applying it swaps what it holds with what the level holds,
// so it then is its own inverse.

namespace rehearsal {

struct SwapCells {
    LayerId layer{};
    /// In the layer's own cells. No two may overlap.
    std::vector<CellRun> runs;
    /// The cells of all the runs, one after another.
    std::vector<Gid> gids;
};

/// All the cells of a layer.
struct SwapGrid {
    LayerId layer{};
    TileGrid cells;
};

struct SwapPositions {
    std::vector<ObjectId> ids;
    std::vector<Vec2> positions;
};

/// Each replaces the object with its id.
struct SwapObjects {
    std::vector<Cow<Object>> objects;
};

/// Takes out the objects that it names, or puts in those that it holds.
struct SwapObjectPresence {
    std::vector<ObjectId> toRemove;
    /// Sorted by layer and index.
    std::vector<PlacedObject> toInsert;
};

struct SwapLayerSettings {
    LayerId layer{};
    LayerSettings settings;
};

/// Puts in the layer that it holds, or takes out the one in that place.
struct SwapLayerPresence {
    LayerPlace place;
    std::optional<Layer> layer;
};

struct SwapMapSettings {
    MapSettings settings;
};

struct SwapTilesetList {
    std::vector<TilesetEntry> tilesets;
};

/// With no content, the level does not have the file.
template <typename Content>
struct SwapFile {
    std::string path;
    std::optional<Cow<Content>> content;
};
using SwapTilesetFile = SwapFile<Tileset>;
using SwapPrefabFile = SwapFile<Prefab>;
using SwapBehaviorFile = SwapFile<std::string>;
/// The text that saving a file starts from.
using SwapSource = SwapFile<TiledFile>;

using Edit = std::variant<SwapCells, SwapGrid, SwapPositions, SwapObjects, SwapObjectPresence, SwapLayerSettings,
                          SwapLayerPresence, SwapMapSettings, SwapTilesetList, SwapTilesetFile, SwapPrefabFile,
                          SwapBehaviorFile, SwapSource>;

void apply(Edit& edit, Level& level, Sources& sources, ChangeSet& changes);

/// The edits that give a level a tileset, prefab or behaviour as it was read.
std::vector<Edit> editsToTake(const FreshFile& asset);

/// The edits of one finished transaction: one step in the history.
struct Step {
    Message label;
    /// In the order they were last applied.
    std::vector<Edit> edits;
    /// The bytes that it takes to store it, done and undone. It is 0 unless deeds are kept.
    std::size_t weight = 0;
};

} // namespace rehearsal
