#pragma once

#include "core/edit/ChangeSet.h"
#include "core/level/Level.h"

// An edit is plain data that names things by id. Applying it swaps what it holds with what the level holds,
// so it then is its own inverse.

namespace rehearsal {

struct SwapCells {
    struct Run {
        Cell start;
        int length = 0;
    };

    LayerId layer{};
    /// No two may overlap.
    std::vector<Run> runs;
    /// The cells of all the runs, one after another.
    std::vector<Gid> gids;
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

/// Puts the empty layer that it holds on top, or takes the top one away.
struct SwapTopLayer {
    std::optional<Layer> layer;
};

struct SwapMapSettings {
    MapSettings settings;
};

struct SwapTilesetList {
    std::vector<TilesetEntry> tilesets;
};

struct SwapTilesetFile {
    std::string path;
    Cow<Tileset> tileset;
};

struct SwapPrefabFile {
    std::string path;
    Cow<Prefab> prefab;
};

using Edit = std::variant<SwapCells, SwapPositions, SwapObjects, SwapObjectPresence, SwapLayerSettings, SwapTopLayer,
                          SwapMapSettings, SwapTilesetList, SwapTilesetFile, SwapPrefabFile>;

void apply(Edit& edit, Level& level, ChangeSet& changes);

/// The edits of one finished transaction: one step in the history.
struct Step {
    Message label;
    /// In the order they were last applied.
    std::vector<Edit> edits;
};

} // namespace rehearsal
