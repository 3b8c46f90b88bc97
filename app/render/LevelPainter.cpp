#include "app/render/LevelPainter.h"

#include "app/support/Conversions.h"
#include "core/base/Parallel.h"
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

Ground Ground::of(const Level& level, const QPalette& palette)
{
    const std::optional<Color> own = level.map().background;
    return {palette.color(QPalette::Dark), own ? toQt(*own) : palette.color(QPalette::Mid)};
}

void LevelPainter::paintLevel(QPainter& painter, const Level& level, const ObjectIndex& index, const PaintView& view)
{
    for (const StyledLayer& styled : styledLayers(level.map()))
        paintLayer(painter, level, index, styled, view);
}

void LevelPainter::paintFrame(QPainter& painter, const Level& level, const ObjectIndex& index,
                              std::span<const StyledLayer> layers, const PaintView& view, const Ground& ground)
{
    constexpr int leastPixelsPerBand = 1 << 15;
    const QRect device = devicePixelsOf(painter, toQt(view.area));
    if (device.isEmpty())
        return;
    if (m_frame.width() < device.width() || m_frame.height() < device.height())
        m_frame = QImage(m_frame.size().expandedTo(device.size()), QImage::Format_RGB32);
    const int bands =
        std::clamp(device.width() * device.height() / leastPixelsPerBand, 1, static_cast<int>(m_scratches.size()));
    const std::size_t bandHeight = (device.height() + bands - 1) / bands;
    const double ratio = painter.device()->devicePixelRatio();
    const QTransform toDevice = painter.deviceTransform();
    uchar* const pixels = m_frame.bits();
    inParallel(device.height(), bandHeight, [&](std::size_t first, std::size_t last) {
        const QRect part(device.x(), device.y() + static_cast<int>(first), device.width(),
                         static_cast<int>(last - first));
        QImage band(pixels + first * m_frame.bytesPerLine(), part.width(), part.height(), m_frame.bytesPerLine(),
                    m_frame.format());
        band.setDevicePixelRatio(ratio);
        band.fill(ground.outside);
        QPainter own(&band);
        own.setTransform(toDevice * QTransform::fromTranslate(-part.x(), -part.y())
                         * QTransform::fromScale(1 / ratio, 1 / ratio));
        PaintView partView = view;
        partView.area = fromQt(toDevice.inverted().mapRect(QRectF(part)));

        own.setPen(Qt::NoPen);
        own.setBrush(ground.inside);
        own.drawPolygon(level.map().isInfinite() ? QPolygonF(toQt(partView.area))
                                                 : toQt(level.grid().outlineOf(level.cellBounds())));
        for (const StyledLayer& styled : layers)
            paintLayer(own, level, index, styled, partView, m_scratches[first / bandHeight]);
        if (ground.grid) {
            own.translate(toQt(*ground.grid));
            paintGrid(own, level, partView.area.moved(-*ground.grid), m_scratches[first / bandHeight].buffer);
        }
    });
    drawUnscaled(painter, device.topLeft(), m_frame, {{}, device.size()});
}

void LevelPainter::paintLayer(QPainter& painter, const Level& level, const ObjectIndex& index,
                              const StyledLayer& styled, const PaintView& view, Scratch& scratch)
{
    if (!styled.visible)
        return;
    const Vec2 shift = styled.shift(level.map(), view.centre);
    PaintView shifted = view;
    shifted.area = view.area.moved(-shift);
    const PaintJob job{painter, level, styled, shifted, m_tiles, scratch.nextChange};

    painter.save();
    painter.translate(toQt(shift));
    painter.setOpacity(styled.opacity);
    painter.setCompositionMode(compositionModes[static_cast<int>(styled.layer->blendMode)]);
    if (styled.layer->kind == LayerKind::Tiles)
        paintCells(job, styled.layer->cells, scratch.buffer);
    else if (styled.layer->kind == LayerKind::Objects)
        paintObjects(job, index, scratch.buffer);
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
    const QImage& picture = m_tiles.tintedPicture(plain, job.styled.tint);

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

Surface LevelPainter::surfaceOn(QPainter& painter, const Rect& area)
{
    return {painter, toQt(area), m_scratches[0].buffer};
}

QImage LevelPainter::thumbnail(const Level& level, const Object& object, QSize size)
{
    const ResolvedObject resolved = level.resolve(object);
    const Rect bounds = screenBounds(resolved, level.grid());
    const Vec2 room = Cell{size.width(), size.height()}.corner();
    const double fit = std::min(room.x / std::max(bounds.size().x, 1.0), room.y / std::max(bounds.size().y, 1.0));
    const double scale = std::min(fit > 1 ? std::floor(fit) : fit, std::max(3.0, std::floor(room.y / 14)));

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
    qint64 next = never;
    for (Scratch& scratch : m_scratches)
        next = std::min(next, std::exchange(scratch.nextChange, never));
    return next == never ? std::nullopt : std::optional(next);
}

} // namespace rehearsal
