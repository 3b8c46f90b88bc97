#pragma once

#include "core/level/Level.h"

namespace rehearsal {

/// A list of tilesets with their contents. It outlives edits to the level, and says what its gids meant then.
class TilesetTable {
public:
    TilesetTable() = default;
    explicit TilesetTable(const Level& level) : TilesetTable(level, level.map().tilesets) {}
    TilesetTable(const Level& level, std::vector<TilesetEntry> entries);

    /// The same contents under other paths.
    TilesetTable withEntries(std::vector<TilesetEntry> entries) const;

    const std::vector<TilesetEntry>& entries() const { return m_entries; }
    /// Empty if the file is missing.
    const Tileset& tilesetAt(std::size_t position) const { return *m_tilesets[position]; }
    const Cow<Tileset>& sharedAt(std::size_t position) const { return m_tilesets[position]; }
    std::optional<std::size_t> positionOf(Gid gid) const;
    /// The position here of another table's tileset: the same file, or else the same name for the same pictures.
    std::optional<std::size_t> counterpartOf(const TilesetTable& other, std::size_t position) const;

    bool operator==(const TilesetTable&) const = default;

private:
    std::vector<TilesetEntry> m_entries;
    std::vector<Cow<Tileset>> m_tilesets;
};

/// The id that shows the same picture after a sheet has changed its size, or -1 if that is no longer on it.
int tileIdAfter(const Tileset& before, const Tileset& after, int id);

/// Whether gids and "Tileset:id" mean the same pictures with both.
inline bool namesTilesAlike(const Tileset& a, const Tileset& b)
{
    return a.statedLayout() == b.statedLayout() && a.name == b.name;
}

/// Turns the gids of one table into those that show the same pictures with another.
class GidMap {
public:
    enum class Tables : std::uint8_t { OfOneLevel, OfTwoLevels };

    GidMap(TilesetTable from, TilesetTable to, Tables tables);

    /// 0 if the other table does not have the tile. Flips stay.
    Gid operator()(Gid gid) const;
    bool changesNothing() const;

private:
    TilesetTable m_from;
    TilesetTable m_to;
    std::vector<std::optional<std::size_t>> m_positions;
};

} // namespace rehearsal
