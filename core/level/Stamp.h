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

    /// The cell that goes under the pointer.
    Cell middle() const { return source + Cell{width / 2, height / 2}; }

    /// Calls `visit(start, gids)` for each row of tiles with no gap, as it lies when it is centred on `centre`.
    template <typename Visit>
    void forEachRunAt(const Grid& grid, Cell centre, const Visit& visit) const
    {
        // On a staggered map, neighbours may come to lie in different rows.
        const int longest = grid.isStaggered() ? 1 : width;
        for (int y = 0; y < height; ++y) {
            const std::span row = std::span(gids).subspan(static_cast<std::size_t>(y) * width, width);
            for (int x = 0; x < width;) {
                const std::span rest = row.subspan(x, std::min(longest, width - x));
                const auto length = static_cast<int>(std::ranges::find(rest, 0) - rest.begin());
                if (length > 0)
                    visit(grid.carried(source + Cell{x, y}, middle(), centre), rest.first(length));
                x += std::max(length, 1);
            }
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
