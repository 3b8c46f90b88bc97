#pragma once

#include "core/base/Cow.h"
#include "core/base/Geometry.h"
#include "core/level/Gid.h"

#include <array>
#include <span>
#include <unordered_map>

namespace rehearsal {

/// An unbounded grid of tiles, stored as sparse chunks that copies share until they are written.
class TileGrid {
public:
    static constexpr int chunkSide = 32;
    /// Row by row.
    using Chunk = std::array<Gid, std::size_t{chunkSide} * chunkSide>;

    /// Null where there are no tiles.
    const Chunk* chunkAt(Cell cell) const;

    Gid at(Cell cell) const;
    void set(Cell cell, Gid gid) { writeRow(cell, {&gid, 1}); }

    void readRow(Cell start, std::span<Gid> gids) const;
    void writeRow(Cell start, std::span<const Gid> gids);
    /// Looks up many cells, each moved by `shift`, quickly where they lie near each other.
    void gather(std::span<const Cell> cells, Cell shift, std::span<Gid> gids) const;
    /// The cells of an area, row by row.
    std::vector<Gid> read(const CellRect& area) const;
    void write(const CellRect& area, std::span<const Gid> gids);

    /// The areas that may hold tiles, from the top left to the bottom right.
    std::vector<CellRect> chunks() const;
    /// Holds every tile, with up to a chunk to spare on each side.
    CellRect roughBounds() const { return m_roughBounds; }
    /// The smallest rectangle that holds every tile.
    CellRect bounds() const;
    bool isEmpty(const CellRect& area) const;

    /// Calls `visit(cell, gid)` for each tile.
    template <typename Visit>
    void forEachTile(const Visit& visit) const
    {
        forEachTileNear(m_roughBounds, visit);
    }

    /// The same for the chunks that meet an area. A `stride`, which is a power of two, passes over the rows and columns
    /// between.
    template <typename Visit>
    void forEachTileNear(const CellRect& near, const Visit& visit, int stride = 1) const
    {
        for (const CellRect& area : chunks()) {
            if (area.intersected(near).empty())
                continue;
            const Chunk& chunk = *chunkAt(area.origin());
            for (int y = 0; y < chunkSide; y += stride) {
                for (int x = 0; x < chunkSide; x += stride) {
                    if (const Gid gid = chunk[y * chunkSide + x]; gid != 0)
                        visit(Cell{area.x + x, area.y + y}, gid);
                }
            }
        }
    }

    bool operator==(const TileGrid& other) const;

private:
    bool matches(const TileGrid& other) const;

    Cow<std::unordered_map<std::uint64_t, Cow<Chunk>>> m_chunks;
    CellRect m_roughBounds;
};

} // namespace rehearsal
