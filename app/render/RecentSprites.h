#pragma once

#include "app/render/PaintJob.h"

#include <bit>

namespace rehearsal {

/// The sprites of one layer as they look now, kept where they are quicker to find than in `TilePictures`.
class RecentSprites {
public:
    /// `scale` is in device pixels for each pixel of the level.
    RecentSprites(const PaintJob& job, double scale)
        : m_job(job)
        , m_grid(job.level.grid())
        , m_blur(static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.0, 1.4 / scale)))))
    {}

    const TileSprite& of(Gid gid)
    {
        auto& [known, sprite] = m_cells[(gid ^ gid >> 19) % m_cells.size()];
        if (known != gid) {
            known = gid;
            sprite = &find(m_job.level.tile(gid));
        }
        return *sprite;
    }

    const TileSprite& of(const TileRef& tile)
    {
        auto& [known, sprite] = m_objects[(tile.id ^ tile.flags >> 22) % m_objects.size()];
        if (known != tile) {
            known = tile;
            sprite = &find(tile);
        }
        return *sprite;
    }

private:
    const TileSprite& find(const TileRef& tile) const
    {
        return m_job.tiles.sprite(frameAt(tile, m_job.view.milliseconds, m_job.nextChange), m_grid, m_job.styled.tint,
                                  m_blur);
    }

    const PaintJob& m_job;
    Grid m_grid;
    int m_blur;
    std::array<std::pair<Gid, const TileSprite*>, 8192> m_cells{};
    std::array<std::pair<TileRef, const TileSprite*>, 1024> m_objects{};
};

} // namespace rehearsal
