#include "app/render/IsometricRounding.h"
#include "app/render/Lattice.h"
#include "app/render/RecentSprites.h"
#include "app/support/Conversions.h"

#include <QPainter>

namespace rehearsal {
namespace {

/// Below this many device pixels a cell, each pixel just takes the average colour of its tile.
constexpr double smallestDrawnCell = 2.5;

class CellPainter {
public:
    CellPainter(const PaintJob& job, const TileGrid& cells, Surface& surface)
        : m_job(job)
        , m_cells(cells)
        , m_surface(surface)
        , m_lattice(surface)
        , m_grid(job.level.grid())
        , m_first(job.styled.layer->firstCell())
        , m_cellPixels(surface.scale() * std::min(m_grid.tileSize().x, m_grid.tileSize().y))
        , m_sprites(job, m_cellPixels < smallestDrawnCell ? 1 : surface.scale())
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
            m_grid.orientation() == Orientation::Orthogonal ? paintUprightAverages() : paintAverages();
        else if (m_grid.orientation() == Orientation::Isometric)
            paintDiagonals(visible);
        else
            paintRows(visible);
        m_surface.flush();
    }

private:
    void draw(Cell cell, Gid gid)
    {
        if (withoutFlags(gid) == 0)
            return;
        const Cell corner = cellOf(m_grid.tileCorner(cell) + m_rounding[(cell.x + cell.y) & 1] + Vec2{0.5, 0.5});
        const TileSprite& sprite = m_sprites.of(gid);
        // Blending in the buffer first rounds differently, which only a picture that is kept could show.
        const bool alone = m_oneByOne || (sprite.translucent && !m_job.view.centre);
        if (alone)
            m_surface.flush();
        m_lattice.blend(sprite, corner);
        if (alone)
            m_surface.flush();
    }

    void paintRows(const CellRect& visible)
    {
        const RenderOrder order = m_grid.isStaggered() ? RenderOrder::RightDown
                                                       : m_job.level.map().renderOrder.value_or(RenderOrder::RightDown);
        const bool up = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
        const bool left = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
        const int passes = m_grid.isLowered(0) || m_grid.isLowered(1) ? 2 : 1;
        std::vector<Gid> row(visible.width);
        std::vector<int> taken(visible.width);
        for (int down = 0; down < visible.height; ++down) {
            const int y = up ? visible.bottom() - 1 - down : visible.y + down;
            m_cells.readRow(Cell{visible.x, y} - m_first, row);
            // Without a branch, which sparse layers would keep mispredicting.
            std::size_t count = 0;
            for (int across = 0; across < visible.width; ++across) {
                taken[count] = left ? visible.width - 1 - across : across;
                count += row[taken[count]] != 0 ? 1 : 0;
            }
            for (int pass = 0; pass < passes; ++pass) {
                for (const int column : std::span(taken).first(count)) {
                    if (m_grid.isLowered(visible.x + column) == (pass == 1))
                        draw({visible.x + column, y}, row[column]);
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

    void paintAverage(QRgb& pixel, Gid gid)
    {
        if (withoutFlags(gid) == 0)
            return;
        const QRgb color = m_sprites.of(gid).average;
        pixel = qAlpha(color) == 255 ? color : over(color, pixel);
    }

    /// Costs the same however many cells are in view. A chunk at a time, which is how they lie in memory.
    void paintUprightAverages()
    {
        constexpr int side = TileGrid::chunkSide;
        const auto cellsAlong = [this](std::vector<int> pixels, int Cell::* way) {
            for (int& each : pixels)
                each = (m_grid.cellAt(Cell{each, each}.centre()) - m_first).*way;
            return pixels;
        };
        const auto endOfChunk = [](const std::vector<int>& cells, int first) {
            return static_cast<int>(std::ranges::upper_bound(cells, cells[first] | (side - 1)) - cells.begin());
        };
        const std::vector<int> columns = cellsAlong(m_lattice.columns(), &Cell::x);
        const std::vector<int> rows = cellsAlong(m_lattice.rows(), &Cell::y);
        for (int top = 0, bottom = 0; top < m_surface.height(); top = bottom) {
            bottom = endOfChunk(rows, top);
            for (int left = 0, right = 0; left < m_surface.width(); left = right) {
                right = endOfChunk(columns, left);
                const TileGrid::Chunk* chunk = m_cells.chunkAt({columns[left], rows[top]});
                for (int y = top; chunk && y < bottom; ++y) {
                    const Gid* const gids = chunk->data() + std::ptrdiff_t{side} * (rows[y] & (side - 1));
                    QRgb* const to = m_surface.row(y);
                    for (int x = left; x < right; ++x)
                        paintAverage(to[x], gids[columns[x] & (side - 1)]);
                }
            }
        }
        m_surface.mark(0, 0, m_surface.width(), m_surface.height());
    }

    void paintAverages()
    {
        const std::vector<int>& columns = m_lattice.columns();
        std::vector<Cell> cells(columns.size());
        std::vector<Gid> gids(columns.size());
        for (int y = 0; y < m_surface.height(); ++y) {
            m_grid.cellsAlong(columns, m_lattice.rows()[y], cells);
            m_cells.gather(cells, Cell() - m_first, gids);
            QRgb* const to = m_surface.row(y);
            for (std::size_t x = 0; x < gids.size(); ++x)
                paintAverage(to[x], gids[x]);
        }
        m_surface.mark(0, 0, m_surface.width(), m_surface.height());
    }

    const PaintJob& m_job;
    const TileGrid& m_cells;
    Surface& m_surface;
    Lattice m_lattice;
    Grid m_grid;
    Cell m_first;
    double m_cellPixels;
    RecentSprites m_sprites;
    bool m_oneByOne;
    /// A view does without, or rows would jump as tiles are painted.
    std::array<Vec2, 2> m_rounding =
        m_job.view.centre ? std::array<Vec2, 2>() : isometricRounding(m_job.level, *m_job.styled.layer);
};

} // namespace

void paintCells(const PaintJob& job, const TileGrid& cells, QImage& buffer)
{
    const Rect filled = job.level.grid().boundsOf(cells.roughBounds().moved(job.styled.layer->firstCell()));
    if (!filled.valid())
        return;
    const Rect reach = job.tiles.reach(job.level);
    Surface surface(job.painter, toQt(job.view.area) & toQt(filled.grown(reach.size())), buffer);
    if (surface.width() > 0)
        std::make_unique<CellPainter>(job, cells, surface)->paint();
}

} // namespace rehearsal
