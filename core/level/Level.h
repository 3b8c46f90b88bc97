#pragma once

#include "core/level/Assets.h"
#include "core/level/Grid.h"
#include "core/level/ResolvedObject.h"

namespace rehearsal {

/// Where an object stands in the level.
struct ObjectPlace {
    ObjectId id{};
    LayerId layer{};
    int index = 0;

    bool operator==(const ObjectPlace&) const = default;
};

/// Where a layer stands: in which group, and how far from the bottom.
struct LayerPlace {
    LayerId parent{};
    int index = 0;

    bool operator==(const LayerPlace&) const = default;
};

struct PlacedObject {
    LayerId layer{};
    int index = 0;
    Cow<Object> object;
};

/// A map with the files it uses. A copy is a cheap snapshot that another thread may read.
///
/// The editing functions are for `core/edit` and the loader. They take ids that exist.
class Level {
public:
    Level() = default;
    /// The map's ids must be unique. `folder` is the one that its paths are spelled from.
    Level(Map map, std::string folder, Assets assets = {});

    const Map& map() const { return m_map; }
    const Assets& assets() const { return *m_assets; }
    const std::string& folder() const { return m_folder; }
    Grid grid() const { return Grid(m_map); }

    const Layer* findLayer(LayerId id) const;
    /// The layer must exist.
    LayerPlace placeOf(LayerId id) const;
    /// The layers in a group, or for `None` those at the top of the tree.
    const std::vector<Layer>& childrenOf(LayerId group) const;
    const ObjectPlace* placeOf(ObjectId id) const;
    const Object* findObject(ObjectId id) const;
    /// Every object, sorted by id.
    std::span<const ObjectPlace> objects() const { return *m_places; }
    /// One more than any id that the level has or has had.
    std::int64_t nextObjectId() const;
    std::int64_t nextLayerId() const;

    const TilesetEntry* findTileset(TilesetId id) const;
    /// Null if the tileset's file could not be read.
    const Tileset* tilesetOf(const TilesetEntry& entry) const;
    const Prefab* findPrefab(const FileRef& file) const;
    TileRef tile(Gid gid) const { return tile(gid, m_map.tilesets); }
    TileRef tile(Gid gid, std::span<const TilesetEntry> tilesets) const;
    ResolvedObject resolve(const Object& object) const;
    /// The object must exist.
    ResolvedObject resolve(ObjectId id) const { return resolve(*findObject(id)); }

    /// The map's cells that a layer can hold.
    CellRect extentOf(const Layer& layer) const;
    /// Where a fill stops: at the layer's edge, or on an infinite map where the map's tiles do.
    CellRect fillLimitOf(const Layer& layer) const { return m_map.isInfinite() ? cellBounds() : extentOf(layer); }
    /// The map's cells, or on an infinite map the blocks of 16 by 16 that hold tiles.
    CellRect cellBounds() const;

    MapSettings& editSettings() { return m_map; }
    std::vector<TilesetEntry>& editTilesets() { return m_map.tilesets; }
    Assets& editAssets() { return m_assets.edit(); }
    LayerSettings& editLayerSettings(LayerId id) { return editLayer(id); }
    TileGrid& editCells(LayerId id) { return editLayer(id).cells; }
    /// The object must keep its id.
    Cow<Object>& editObject(ObjectId id);
    /// Takes objects sorted by layer and index, each index being the one that the object will have.
    void insertObjects(std::vector<PlacedObject> objects);
    /// Returns what `insertObjects` needs to put them back.
    std::vector<PlacedObject> removeObjects(std::span<const ObjectId> ids);
    void insertLayer(const LayerPlace& place, Layer layer);
    Layer removeLayer(const LayerPlace& place);

    bool operator==(const Level&) const = default;

private:
    Layer& editLayer(LayerId id);
    std::vector<Layer>& editChildren(LayerId group);
    void findPlaces();
    void renumber(const Layer& layer, int firstIndex);

    Map m_map;
    std::string m_folder;
    Cow<Assets> m_assets;
    Cow<std::vector<ObjectPlace>> m_places;
};

/// The entry that owns a gid: the one with the greatest first gid that is not above it.
const TilesetEntry* ownerOf(Gid gid, std::span<const TilesetEntry> tilesets);

} // namespace rehearsal
