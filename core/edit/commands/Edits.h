#pragma once

#include "core/edit/Editor.h"

namespace rehearsal {

// The changes that many commands are made of. None makes an edit that would change nothing.

/// Runs `change` on a copy of each object, and applies those that then differ.
void changeObjects(Transaction& transaction, const ObjectIds& ids, const std::function<void(Object&)>& change);
ObjectIds allObjects(const Level& level);
/// Hands out `count` ids in a row, and returns the first.
Result<int> takeObjectIds(Transaction& transaction, std::size_t count);
/// Puts objects on top of their layers, in the order given.
void appendObjects(Transaction& transaction, std::vector<PlacedObject> objects);

/// New ids for copies of objects.
class CopiedIds {
public:
    /// `originals` must be sorted.
    static Result<CopiedIds> take(Transaction& transaction, ObjectIds originals);

    bool has(ObjectId original) const { return std::ranges::binary_search(m_originals, original); }
    /// Other ids stay as they are.
    ObjectId of(ObjectId original) const;
    /// The object under its new id, with links among the copies leading to the copies.
    Object copyOf(Object original) const;

private:
    ObjectIds m_originals;
    int m_first = 0;
};

using RowChange = std::function<void(Cell start, std::span<Gid> row)>;
RowChange pickingFrom(TilePicker picker, int seed);
/// Runs `change` on each run of the map's cells in `area` that the layer can hold.
Result<> changeCells(Transaction& transaction, LayerId layer, const CellSet& area, const RowChange& change);

void changeLayer(Transaction& transaction, LayerId id, const std::function<void(Layer&)>& change);
void changeMap(Transaction& transaction, const std::function<void(MapSettings&)>& change);
/// Gives a layer and those inside it new ids, and puts it into the level.
Result<LayerId> insertNewLayer(Transaction& transaction, const LayerPlace& place, Layer layer);
/// An empty layer that suits the level.
Layer blankLayer(const Level& level, LayerKind kind, std::string name);
inline LayerPlace topOf(const Level& level)
{
    return {LayerId::None, static_cast<int>(level.map().layers.size())};
}

/// A path beside the level for a new file.
std::string newFilePath(const Transaction& transaction, std::string_view name, std::string_view extension);
/// The same for a tileset or prefab, in the syntax of the level.
std::string newFilePath(const Transaction& transaction, std::string_view name, FileRole role);

} // namespace rehearsal
