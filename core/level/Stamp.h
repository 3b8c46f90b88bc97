#pragma once

#include "core/level/Grid.h"

namespace rehearsal {

enum class Reorientation : std::uint8_t { FlipHorizontally, FlipVertically, TurnRight, TurnLeft };

/// A block of tiles to paint with. Its empty cells leave the level alone.
struct Stamp {
    int width = 0;
    int height = 0;
    std::vector<Gid> gids;
    /// Where its first cell was taken from. On a staggered map that tells which of its rows are shifted.
    Cell source;

    CellRect area() const { return {source.x, source.y, width, height}; }
    bool empty() const
    {
        return std::ranges::all_of(gids, [](Gid gid) { return gid == 0; });
    }

    /// Calls `visit(cell, gid)` for each of its tiles, as it lies when it is centred on `centre`.
    template <typename Visit>
    void forEachTileAt(const Grid& grid, Cell centre, const Visit& visit) const
    {
        const Cell middle = source + Cell{width / 2, height / 2};
        for (int index = 0; index < std::ssize(gids); ++index) {
            if (gids[index] != 0)
                visit(grid.carried(source + Cell{index % width, index / width}, middle, centre), gids[index]);
        }
    }

    /// A turn is a quarter, or on a hexagonal map a sixth.
    Stamp reoriented(const Grid& grid, Reorientation how) const;

    bool operator==(const Stamp&) const = default;
};

/// Picks among tiles as often as their probabilities say. The same seed and cell give the same tile.
class TilePicker {
public:
    void add(Gid gid, double probability);
    bool empty() const { return m_gids.empty(); }
    /// 0 if there is nothing to pick from.
    Gid at(Cell cell, std::uint64_t seed) const;

private:
    std::vector<Gid> m_gids;
    /// The sum of the probabilities up to each tile.
    std::vector<double> m_sums;
};

} // namespace rehearsal
