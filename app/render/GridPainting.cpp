#include "app/render/PaintJob.h"
#include "app/render/Surface.h"
#include "app/support/Conversions.h"

#include <QPainter>

namespace rehearsal {
namespace {

void paintStaggeredEdges(Surface& surface, const Grid& grid, const CellRect& cells, QRgb color)
{
    Polygon outline = grid.outlineOf(Cell());
    for (Vec2& corner : outline)
        corner = corner - grid.centreOf({});
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            const Vec2 centre = grid.centreOf({x, y});
            // The second half of the sides belong to the neighbours, where there are any.
            const std::size_t sides = cells.grown(-2).contains({x, y}) ? outline.size() / 2 : outline.size();
            for (std::size_t side = 0; side < sides; ++side) {
                const Vec2 from = outline[side];
                const Vec2 to = outline[(side + 1) % outline.size()];
                if (from != to && (side < outline.size() / 2 || !cells.contains(grid.cellAt(centre + from + to))))
                    surface.line(surface.toPixels(centre + from), surface.toPixels(centre + to), color);
            }
        }
    }
}

void paintStraightEdges(Surface& surface, const Grid& grid, const CellRect& cells, QRgb color)
{
    const auto paint = [&](Cell from, Cell to) {
        const auto pixelOf = [&](Cell corner) {
            return surface.toPixels(grid.toScreen(corner.corner() * grid.levelStep()));
        };
        const Cell first = cellOf(pixelOf(from));
        const Cell last = cellOf(pixelOf(to));
        grid.isProjected() ? surface.line(pixelOf(from), pixelOf(to), color)
                           : surface.fill(first.x, first.y, last.x + 1, last.y + 1, color);
    };
    for (int x = cells.x; x <= cells.right(); ++x)
        paint({x, cells.y}, {x, cells.bottom()});
    for (int y = cells.y; y <= cells.bottom(); ++y)
        paint({cells.x, y}, {cells.right(), y});
}

} // namespace

void paintGrid(QPainter& painter, const Level& level, const Rect& area, QImage& buffer)
{
    const Grid grid = level.grid();
    CellRect cells = grid.cellsIn(area).grown(1);
    if (!level.map().isInfinite())
        cells = cells.intersected(level.cellBounds());

    // Fades out as the lines come too close to be of use.
    const double cellPixels = painter.worldTransform().m11() * std::min(grid.tileSize().x, grid.tileSize().y);
    const QRgb color = qRgba(0, 0, 0, qRound(44 * std::clamp((cellPixels - 6) / 12, 0.0, 1.0)));
    if (cells.empty() || color == 0)
        return;
    Surface surface(painter, toQt(area), buffer);
    (grid.isStaggered() ? paintStaggeredEdges : paintStraightEdges)(surface, grid, cells, color);
    surface.flush();
}

} // namespace rehearsal
