#include "app/render/Surface.h"

#include <QPainter>

namespace rehearsal {
namespace {

QImage* ownPixelsOf(const QPainter& painter)
{
    auto* image = dynamic_cast<QImage*>(painter.device());
    const bool plain = painter.opacity() == 1 && painter.compositionMode() == QPainter::CompositionMode_SourceOver
                       && !painter.hasClipping();
    return image && plain && image->format() == QImage::Format_RGB32 ? image : nullptr;
}

} // namespace

QRect devicePixelsOf(const QPainter& painter, const QRectF& area)
{
    const QTransform transform = painter.deviceTransform();
    const QRectF whole = (painter.worldTransform().inverted() * transform).mapRect(QRectF(painter.window()));
    return (transform.mapRect(area) & whole).toAlignedRect();
}

void drawUnscaled(QPainter& painter, QPoint corner, const QImage& picture, const QRect& part)
{
    const QTransform world = painter.worldTransform();
    painter.setWorldTransform(painter.deviceTransform().inverted() * world);
    painter.drawImage(corner + part.topLeft(), picture, part);
    painter.setWorldTransform(world);
}

Surface::Surface(QPainter& painter, const QRectF& area, QImage& buffer)
    : m_painter(painter)
    , m_device(devicePixelsOf(painter, area))
{
    QImage* own = ownPixelsOf(painter);
    if (own)
        m_device &= own->rect();
    const QTransform transform = painter.deviceTransform();
    m_scale = {transform.m11(), transform.m22()};
    m_shift = {transform.dx() - m_device.x(), transform.dy() - m_device.y()};
    if (m_device.isEmpty()) {
        m_device = {};
    } else if (own) {
        m_stride = own->bytesPerLine() / 4;
        m_pixels = reinterpret_cast<QRgb*>(own->scanLine(m_device.y())) + m_device.x();
    } else {
        // The buffer is kept clear between uses.
        if (buffer.width() < width() || buffer.height() < height()) {
            buffer = QImage(buffer.size().expandedTo(m_device.size()), QImage::Format_ARGB32_Premultiplied);
            buffer.fill(Qt::transparent);
        }
        m_buffer = &buffer;
        m_stride = buffer.width();
        m_pixels = reinterpret_cast<QRgb*>(buffer.bits());
    }
}

void Surface::flush()
{
    if (m_dirty.isEmpty())
        return;
    drawUnscaled(m_painter, m_device.topLeft(), *m_buffer, m_dirty);
    for (int y = m_dirty.top(); y <= m_dirty.bottom(); ++y)
        std::fill_n(row(y) + m_dirty.x(), m_dirty.width(), 0);
    m_dirty = {};
}

void Surface::fill(int left, int top, int right, int bottom, QRgb color)
{
    left = std::max(left, 0);
    top = std::max(top, 0);
    right = std::min(right, width());
    bottom = std::min(bottom, height());
    if (left >= right || top >= bottom)
        return;
    mark(left, top, right, bottom);
    const bool opaque = qAlpha(color) == 255;
    for (int y = top; y < bottom; ++y) {
        QRgb* const to = row(y);
        for (int x = left; x < right; ++x)
            to[x] = opaque ? color : over(color, to[x]);
    }
}

void Surface::frame(const Rect& box, QRgb color)
{
    const Cell first = cellOf(box.min);
    const Cell last = cellOf(box.max);
    if (last.x - first.x < 2 || last.y - first.y < 2) {
        fill(first.x, first.y, last.x + 1, last.y + 1, color);
        return;
    }
    for (const int y : {first.y, last.y})
        fill(first.x, y, last.x + 1, y + 1, color);
    for (const int x : {first.x, last.x})
        fill(x, first.y + 1, x + 1, last.y, color);
}

void Surface::line(Vec2 from, Vec2 to, QRgb color)
{
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (to.x < from.x)
        std::swap(from, to);
    const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
    const int last = std::min(floorToCell(to.x), (steep ? height() : width()) - 1);
    const int breadth = steep ? width() : height();
    for (int along = std::max(floorToCell(from.x), 0); along <= last; ++along) {
        const double across = from.y + slope * (along + 0.5 - from.x);
        if (across < 0 || across >= breadth)
            continue;
        const Cell at = steep ? Cell{static_cast<int>(across), along} : Cell{along, static_cast<int>(across)};
        row(at.y)[at.x] = over(color, row(at.y)[at.x]);
        mark(at.x, at.y, at.x + 1, at.y + 1);
    }
}

void Surface::stretch(const TileSprite& sprite, const Rect& box)
{
    const Vec2 size = box.size();
    if (size.x <= 1 || size.y <= 1) {
        const Cell first = cellOf(box.min);
        const Cell end = first + cellOf(size) + Cell{size.x < 1 ? 1 : 0, size.y < 1 ? 1 : 0};
        fill(first.x, first.y, end.x, end.y, sprite.average);
        return;
    }
    // A pixel takes part if its centre does.
    const Cell first = cellOf(box.min + Vec2{0.5, 0.5});
    const Cell end = cellOf(box.max + Vec2{0.5, 0.5});
    const int left = std::max(first.x, 0);
    const int top = std::max(first.y, 0);
    const int right = std::min(end.x, width());
    const int bottom = std::min(end.y, height());
    if (left >= right || top >= bottom)
        return;
    mark(left, top, right, bottom);
    constexpr int fraction = 32;
    const std::int64_t across = (std::int64_t{sprite.size.x} << fraction) / (end.x - first.x);
    const std::int64_t down = (std::int64_t{sprite.size.y} << fraction) / (end.y - first.y);
    for (int y = top; y < bottom; ++y) {
        const QRgb* const from = sprite.pixels + ((down * (y - first.y) + down / 2) >> fraction) * sprite.size.x;
        QRgb* const to = row(y);
        for (int x = left; x < right; ++x) {
            const QRgb pixel = from[(across * (x - first.x) + across / 2) >> fraction];
            to[x] = sprite.opaque ? pixel : over(pixel, to[x]);
        }
    }
}

} // namespace rehearsal
