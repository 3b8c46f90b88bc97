#include "app/render/LevelPainter.h"

#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"

#include <QPainter>

namespace rehearsal {
namespace {

/// In the order of `BlendMode`.
constexpr std::array compositionModes{
    QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Plus,       QPainter::CompositionMode_Multiply,
    QPainter::CompositionMode_Screen,     QPainter::CompositionMode_Overlay,    QPainter::CompositionMode_Darken,
    QPainter::CompositionMode_Lighten,    QPainter::CompositionMode_ColorDodge, QPainter::CompositionMode_ColorBurn,
    QPainter::CompositionMode_HardLight,  QPainter::CompositionMode_SoftLight,  QPainter::CompositionMode_Difference,
    QPainter::CompositionMode_Exclusion};

} // namespace

void LevelPainter::paintLevel(QPainter& painter, const Level& level, const ObjectIndex& index, const PaintView& view)
{
    for (const StyledLayer& styled : styledLayers(level.map()))
        paintLayer(painter, level, index, styled, view);
}

void LevelPainter::paintLayer(QPainter& painter, const Level& level, const ObjectIndex& index,
                              const StyledLayer& styled, const PaintView& view)
{
    if (!styled.visible)
        return;
    const Vec2 shift = styled.shift(level.map(), view.centre);
    PaintView shifted = view;
    shifted.area = view.area.moved(-shift);
    const PaintJob job{painter, level, styled, shifted, m_tiles, m_nextChange};

    painter.save();
    painter.translate(toQt(shift));
    painter.setOpacity(styled.opacity);
    painter.setCompositionMode(compositionModes[static_cast<int>(styled.layer->blendMode)]);
    if (styled.layer->kind == LayerKind::Tiles)
        paintCells(job, styled.layer->cells, m_buffer);
    else if (styled.layer->kind == LayerKind::Objects)
        paintObjects(job, index);
    else
        paintImage(job);
    painter.restore();
}

void LevelPainter::paintImage(const PaintJob& job)
{
    const Layer& layer = *job.styled.layer;
    if (layer.image.empty())
        return;
    const QImage plain = m_images.picture(layer.image);
    if (plain.isNull()) {
        job.painter.drawImage(0, 0, placeholder(QSize(layer.image.width, layer.image.height).expandedTo({64, 64})));
        return;
    }
    QImage& picture = m_tintedImages[{plain.cacheKey(), job.styled.tint.argb}];
    if (picture.isNull())
        picture = tinted(plain, job.styled.tint);

    job.painter.setRenderHint(QPainter::SmoothPixmapTransform, job.painter.deviceTransform().m11() < 1);
    if (!layer.repeatX && !layer.repeatY) {
        job.painter.drawImage(0, 0, picture);
        return;
    }
    const Rect area = job.view.area.grown({1, 1});
    const Rect covered{{layer.repeatX ? area.min.x : 0, layer.repeatY ? area.min.y : 0},
                       {layer.repeatX ? area.max.x : picture.width(), layer.repeatY ? area.max.y : picture.height()}};
    job.painter.fillRect(toQt(covered), QBrush(picture));
}

QImage LevelPainter::thumbnail(const Level& level, const Object& object, QSize size)
{
    const ResolvedObject resolved = level.resolve(object);
    const Rect bounds = screenBounds(resolved, level.grid());
    const Vec2 room = Cell{size.width(), size.height()}.corner();
    const double fit = std::min(room.x / std::max(bounds.size().x, 1.0), room.y / std::max(bounds.size().y, 1.0));
    const double scale = std::min(fit > 1 ? std::floor(fit) : fit, 3.0);

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.translate(toQt(room / 2));
    painter.scale(scale, scale);
    painter.translate(toQt(-bounds.centre()));
    paintObject(painter, level, object);
    painter.end();
    return image;
}

void LevelPainter::paintObject(QPainter& painter, const Level& level, const Object& object)
{
    const Layer layer;
    qint64 unused = never;
    rehearsal::paintObject({painter, level, {&layer}, {}, m_tiles, unused}, level.resolve(object), {});
}

Rect pictureBounds(const Level& level)
{
    // In whole pixels, as Tiled has it.
    const Rect exact = level.grid().boundsOf(level.cellBounds());
    const auto whole = [](Vec2 v) { return Vec2{std::floor(v.x + 1e-6), std::floor(v.y + 1e-6)}; };
    const Rect cells = exact.valid() ? Rect{whole(exact.min), whole(exact.min) + whole(exact.size())} : exact;
    Rect bounds = cells;
    for (const StyledLayer& styled : styledLayers(level.map()))
        bounds = bounds.united(cells.moved(styled.offset));
    return bounds;
}

std::optional<qint64> LevelPainter::takeNextChange()
{
    const qint64 next = std::exchange(m_nextChange, never);
    return next == never ? std::nullopt : std::optional(next);
}

void paintGrid(QPainter& painter, const Level& level, const Rect& area, QColor color)
{
    const Grid grid = level.grid();
    CellRect cells = grid.cellsIn(area).grown(1);
    if (!level.map().isInfinite())
        cells = cells.intersected(level.cellBounds());
    // Fades out as the lines come too close to be of use.
    const double cellPixels = painter.worldTransform().m11() * std::min(grid.tileSize().x, grid.tileSize().y);
    color.setAlphaF(static_cast<float>(color.alphaF() * std::clamp((cellPixels - 6) / 12, 0.0, 1.0)));
    if (cells.empty() || color.alpha() == 0)
        return;

    QList<QLineF> lines;
    if (grid.isStaggered()) {
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                const Polygon outline = grid.outlineOf(Cell{x, y});
                for (std::size_t side = 0; side < outline.size(); ++side) {
                    const Vec2 from = outline[side];
                    const Vec2 to = outline[(side + 1) % outline.size()];
                    // The second half of the sides belong to the neighbours, where there are any.
                    const Vec2 beyond = from + to - grid.centreOf({x, y});
                    if (from != to && (side < outline.size() / 2 || !cells.contains(grid.cellAt(beyond))))
                        lines.emplace_back(toQt(from), toQt(to));
                }
            }
        }
    } else {
        const auto corner = [&](int x, int y) { return toQt(grid.toScreen(Cell{x, y}.corner() * grid.levelStep())); };
        for (int x = cells.x; x <= cells.right(); ++x)
            lines.emplace_back(corner(x, cells.y), corner(x, cells.bottom()));
        for (int y = cells.y; y <= cells.bottom(); ++y)
            lines.emplace_back(corner(cells.x, y), corner(cells.right(), y));
    }
    painter.setPen(QPen(color, 0));
    painter.drawLines(lines);
}

} // namespace rehearsal
