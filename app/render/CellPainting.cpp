#include "app/render/IsometricRounding.h"
#include "app/render/Lattice.h"
#include "app/render/PaintJob.h"
#include "app/support/Conversions.h"

#include <QPainter>

#include <bit>

namespace rehearsal {
namespace {

/// Below this many device pixels a cell, each pixel just takes the average colour of its tile.
constexpr double smallestDrawnCell = 2;

class CellPainter {
public:
    CellPainter(const PaintJob& job, const TileGrid& cells, Lattice& lattice)
        : m_job(job)
        , m_cells(cells)
        , m_lattice(lattice)
        , m_grid(job.level.grid())
        , m_first(job.styled.layer->firstCell())
        , m_cellPixels(lattice.scale() * std::min(m_grid.tileSize().x, m_grid.tileSize().y))
        , m_blur(static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.0, 1.4 / lattice.scale())))))
        // Where translucent tiles overlap, each must reach the picture by itself.
        , m_oneByOne(m_cellPixels >= 8
                     && (job.painter.opacity() < 1 || job.styled.layer->blendMode != BlendMode::Normal))
    {}

    void paint()
    {
        const Rect reach = m_job.tiles.reach(m_job.level);
        const Rect area = m_job.view.area;
        const CellRect visible = m_grid.cellsIn({area.min - reach.max, area.max - reach.min})
                                     .grown(1)
                                     .intersected(m_cells.roughBounds().moved(m_first));
        if (visible.empty())
            return;
        if (m_cellPixels < smallestDrawnCell)
            paintAverages();
        else if (m_grid.orientation() == Orientation::Isometric)
            paintDiagonals(visible);
        else
            paintRows(visible);
        m_lattice.flush();
    }

private:
    const TileSprite& spriteOf(Gid gid)
    {
        auto& [known, sprite] = m_recent[(gid ^ gid >> 22) % m_recent.size()];
        if (known != gid) {
            known = gid;
            const TileRef tile = frameAt(m_job.level.tile(gid), m_job.view.milliseconds, m_job.nextChange);
            sprite =
                &m_job.tiles.sprite(tile, m_grid, m_job.styled.tint, m_cellPixels < smallestDrawnCell ? 1 : m_blur);
        }
        return *sprite;
    }

    void draw(Cell cell, Gid gid)
    {
        if (withoutFlags(gid) == 0)
            return;
        const Cell corner = cellOf(m_grid.tileCorner(cell) + m_rounding[(cell.x + cell.y) & 1] + Vec2{0.5, 0.5});
        const TileSprite& sprite = spriteOf(gid);
        // Blending in the buffer first rounds differently, which only a picture that is kept could show.
        const bool alone = m_oneByOne || (sprite.translucent && !m_job.view.centre);
        if (alone)
            m_lattice.flush();
        m_lattice.blend(sprite, {corner.x, corner.y});
        if (alone)
            m_lattice.flush();
    }

    void paintRows(const CellRect& visible)
    {
        const RenderOrder order = m_grid.isStaggered() ? RenderOrder::RightDown
                                                       : m_job.level.map().renderOrder.value_or(RenderOrder::RightDown);
        const bool up = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
        const bool left = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
        const int passes = m_grid.isLowered(0) || m_grid.isLowered(1) ? 2 : 1;
        std::vector<Gid> row(visible.width);
        for (int down = 0; down < visible.height; ++down) {
            const int y = up ? visible.bottom() - 1 - down : visible.y + down;
            m_cells.readRow(Cell{visible.x, y} - m_first, row);
            for (int pass = 0; pass < passes; ++pass) {
                for (int across = 0; across < visible.width; ++across) {
                    const int x = left ? visible.right() - 1 - across : visible.x + across;
                    if (m_grid.isLowered(x) == (pass == 1))
                        draw({x, y}, row[x - visible.x]);
                }
            }
        }
    }

    void paintDiagonals(const CellRect& visible)
    {
        const std::vector<Gid> gids = m_cells.read(visible.moved(Cell() - m_first));
        for (int sum = 0; sum < visible.width + visible.height - 1; ++sum) {
            for (int x = std::max(0, sum - visible.height + 1); x <= std::min(sum, visible.width - 1); ++x) {
                const Cell cell = visible.origin() + Cell{x, sum - x};
                draw(cell, gids[visible.indexOf(cell)]);
            }
        }
    }

    /// Costs the same however many cells are in view.
    void paintAverages()
    {
        const std::vector<int>& columns = m_lattice.columns();
        const bool upright = m_grid.orientation() == Orientation::Orthogonal;
        std::vector<Cell> cells(columns.size());
        std::vector<Gid> gids(columns.size());
        for (int row = 0; row < std::ssize(m_lattice.rows()); ++row) {
            const auto cellAt = [&](int x) { return m_grid.cellAt(Cell{x, m_lattice.rows()[row]}.centre()) - m_first; };
            if (upright && row > 0) {
                for (const int y = cellAt(0).y; Cell& cell : cells)
                    cell.y = y;
            } else {
                std::ranges::transform(columns, cells.begin(), cellAt);
            }
            m_cells.gather(cells, gids);
            std::ranges::transform(gids, m_lattice.line(row).begin(),
                                   [this](Gid gid) { return withoutFlags(gid) == 0 ? 0 : spriteOf(gid).average; });
        }
        m_lattice.markAllDirty();
    }

    const PaintJob& m_job;
    const TileGrid& m_cells;
    Lattice& m_lattice;
    Grid m_grid;
    Cell m_first;
    double m_cellPixels;
    int m_blur;
    bool m_oneByOne;
    /// A view does without, or rows would jump as tiles are painted.
    std::array<Vec2, 2> m_rounding =
        m_job.view.centre ? std::array<Vec2, 2>() : isometricRounding(m_job.level, *m_job.styled.layer);
    std::array<std::pair<Gid, const TileSprite*>, 1024> m_recent{};
};

} // namespace

void paintCells(const PaintJob& job, const TileGrid& cells, QImage& buffer)
{
    const Rect filled = job.level.grid().boundsOf(cells.roughBounds().moved(job.styled.layer->firstCell()));
    if (!filled.valid())
        return;
    const Rect reach = job.tiles.reach(job.level);
    Lattice lattice(job.painter, toQt(job.view.area) & toQt(filled.grown(reach.size())), buffer);
    if (!lattice.empty())
        CellPainter(job, cells, lattice).paint();
}

} // namespace rehearsal
