#pragma once

#include "app/render/Surface.h"

namespace rehearsal {

/// Draws sprites at any zoom without seams. Each device pixel looks at exactly one pixel of the level at scale 1,
/// so the result is that picture enlarged or thinned out, and no gap or bleed can arise between tiles.
class Lattice {
public:
    /// The surface must not be empty.
    explicit Lattice(Surface& surface);

    /// The level's coordinate that each column and row of device pixels looks at.
    const std::vector<int>& columns() const { return m_columns.sources; }
    const std::vector<int>& rows() const { return m_rows.sources; }

    /// `corner` is the bottom left of the sprite's cell.
    void blend(const TileSprite& sprite, Cell corner);

private:
    struct Axis {
        Axis(const Surface& surface, int count, double Vec2::* way);
        /// The first device pixel that looks at `source` or beyond.
        int firstAt(int source);

        std::vector<int> sources;
        /// The answers that were given last. A prime number of them, since tiles lie a power of two apart.
        std::array<std::pair<int, int>, 1021> known;
    };

    Surface& m_surface;
    Axis m_columns;
    Axis m_rows;
};

} // namespace rehearsal
