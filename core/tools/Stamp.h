#pragma once

#include "core/edit/Command.h"

namespace rehearsal {

/// A block of tiles to paint with. Its empty cells leave the level alone.
struct Stamp {
    int width = 0;
    int height = 0;
    std::vector<Gid> gids;

    bool empty() const
    {
        return std::ranges::all_of(gids, [](Gid gid) { return gid == 0; });
    }

    /// The cells that it covers when it is centred on `cell`.
    CellRect areaAt(Cell cell) const { return {cell.x - width / 2, cell.y - height / 2, width, height}; }

    std::vector<PaintTiles::Dab> dabsAt(Cell cell) const
    {
        std::vector<PaintTiles::Dab> dabs;
        for (int index = 0; index < std::ssize(gids); ++index) {
            if (gids[index] != 0)
                dabs.push_back({areaAt(cell).origin() + Cell{index % width, index / width}, gids[index]});
        }
        return dabs;
    }

    bool operator==(const Stamp&) const = default;
};

} // namespace rehearsal
