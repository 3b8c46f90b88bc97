#include "app/render/Lattice.h"

#include <QPainter>

namespace rehearsal {
namespace {

QRgb over(QRgb top, QRgb bottom)
{
    const std::uint32_t rest = 255 - qAlpha(top);
    const auto scaled = [rest](std::uint32_t pair) {
        pair *= rest;
        return (pair + (pair >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff;
    };
    return top + (scaled(bottom & 0xff00ff) | scaled(bottom >> 8 & 0xff00ff) << 8);
}

} // namespace

Lattice::Axis::Axis(int first, int count, double scale, double shift) : sources(count), perSource(scale)
{
    // A pixel centre that lands exactly between two sources takes the earlier, as QPainter does.
    constexpr double bias = 1e-6;
    for (int pixel = 0; pixel < count; ++pixel)
        sources[pixel] = floorToCell((first + pixel + 0.5 - bias - shift) / scale);
}

int Lattice::Axis::firstAt(int source) const
{
    const auto count = std::ssize(sources);
    auto pixel = static_cast<int>(std::clamp<double>((static_cast<double>(source) - sources[0]) * perSource, 0, count));
    while (pixel > 0 && sources[pixel - 1] >= source)
        --pixel;
    while (pixel < count && sources[pixel] < source)
        ++pixel;
    return pixel;
}

Lattice::Lattice(QPainter& painter, const QRectF& area, QImage& buffer)
    : m_painter(painter)
    , m_buffer(buffer)
    , m_scale(painter.deviceTransform().m11())
{
    const QTransform transform = painter.deviceTransform();
    const QRectF whole = (painter.worldTransform().inverted() * transform).mapRect(QRectF(painter.window()));
    m_device = (transform.mapRect(area) & whole).toAlignedRect();
    if (empty())
        return;
    m_columns = Axis(m_device.x(), m_device.width(), transform.m11(), transform.dx());
    m_rows = Axis(m_device.y(), m_device.height(), transform.m22(), transform.dy());
    // The buffer is kept clear between uses.
    if (buffer.width() < m_device.width() || buffer.height() < m_device.height()) {
        buffer = QImage(buffer.size().expandedTo(m_device.size()), QImage::Format_ARGB32_Premultiplied);
        buffer.fill(Qt::transparent);
    }
    m_pixels = reinterpret_cast<QRgb*>(buffer.bits());
    m_stride = buffer.width();
}

void Lattice::blend(const TileSprite& sprite, QPoint corner)
{
    const QPoint origin = corner + sprite.offset;
    const int left = m_columns.firstAt(origin.x());
    const int right = m_columns.firstAt(origin.x() + sprite.image.width());
    const int top = m_rows.firstAt(origin.y());
    const int bottom = m_rows.firstAt(origin.y() + sprite.image.height());
    if (left == right || top == bottom)
        return;
    m_dirty |= QRect(left, top, right - left, bottom - top);

    const auto* pixels = reinterpret_cast<const QRgb*>(sprite.image.constBits());
    const qsizetype stride = sprite.image.bytesPerLine() / 4;
    const int* sources = m_columns.sources.data();
    const int start = origin.x();
    for (int y = top; y < bottom; ++y) {
        const QRgb* from = pixels + (m_rows.sources[y] - origin.y()) * stride;
        QRgb* to = m_pixels + y * m_stride;
        if (sprite.opaque) {
            for (int x = left; x < right; ++x)
                to[x] = from[sources[x] - start];
        } else {
            for (int x = left; x < right; ++x)
                to[x] = over(from[sources[x] - start], to[x]);
        }
    }
}

void Lattice::flush()
{
    if (m_dirty.isEmpty())
        return;
    const QTransform world = m_painter.worldTransform();
    m_painter.setWorldTransform(m_painter.deviceTransform().inverted() * world);
    m_painter.drawImage(m_device.topLeft() + m_dirty.topLeft(), m_buffer, m_dirty);
    m_painter.setWorldTransform(world);
    for (int y = m_dirty.top(); y <= m_dirty.bottom(); ++y)
        std::ranges::fill(line(y).subspan(m_dirty.x(), m_dirty.width()), 0);
    m_dirty = {};
}

} // namespace rehearsal
