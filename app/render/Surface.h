#pragma once

#include "app/render/TilePictures.h"

class QPainter;

namespace rehearsal {

/// Puts one premultiplied pixel over another.
inline QRgb over(QRgb top, QRgb bottom)
{
    const std::uint32_t rest = 255 - (top >> 24);
    const auto scaled = [rest](std::uint32_t pair) {
        pair *= rest;
        return (pair + (pair >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff;
    };
    return top + (scaled(bottom & 0xff00ff) | scaled(bottom >> 8 & 0xff00ff) << 8);
}

/// The device pixels behind a painter, for drawing that would be many times slower through it. They are the painter's
/// own where that gives the same picture, and otherwise those of a buffer that `flush` hands to it.
class Surface {
public:
    /// Covers `area` of the painter's coordinates. The painter must only scale and translate.
    Surface(QPainter& painter, const QRectF& area, QImage& buffer);

    int width() const { return m_device.width(); }
    int height() const { return m_device.height(); }
    /// Device pixels for each pixel of the level.
    double scale() const { return m_scale.x; }
    Vec2 toPixels(Vec2 screen) const { return screen * m_scale + m_shift; }
    Vec2 toScreen(Vec2 pixels) const { return (pixels - m_shift) / m_scale; }

    /// Who writes to a row marks what it wrote.
    QRgb* row(int y) { return m_pixels + y * m_stride; }
    void mark(int left, int top, int right, int bottom)
    {
        if (m_buffer)
            m_dirty |= QRect(left, top, right - left, bottom - top);
    }
    /// Shows what was drawn, with the painter's opacity and blend mode.
    void flush();

    // These take places in pixels, and leave out what lies outside.
    void fill(int left, int top, int right, int bottom, QRgb color);
    void frame(const Rect& box, QRgb color);
    void line(Vec2 from, Vec2 to, QRgb color);
    /// A box smaller than a pixel still shows.
    void stretch(const TileSprite& sprite, const Rect& box);

private:
    QPainter& m_painter;
    /// Null where the pixels are the painter's own.
    QImage* m_buffer = nullptr;
    QRect m_device;
    Vec2 m_scale;
    Vec2 m_shift;
    QRgb* m_pixels = nullptr;
    qsizetype m_stride = 0;
    QRect m_dirty;
};

/// The device pixels that an area of a painter's coordinates meets.
QRect devicePixelsOf(const QPainter& painter, const QRectF& area);
/// Draws a part of a picture pixel for pixel, with the picture's top left corner at a device pixel.
void drawUnscaled(QPainter& painter, QPoint corner, const QImage& picture, const QRect& part);

} // namespace rehearsal
