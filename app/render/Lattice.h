#pragma once

#include "app/render/TilePictures.h"

class QPainter;

namespace rehearsal {

/// Draws sprites at any zoom without seams. Each device pixel looks at exactly one pixel of the level at scale 1,
/// so the result is that picture enlarged or thinned out, and no gap or bleed can arise between tiles.
class Lattice {
public:
    /// Covers `area` of the painter's coordinates. The painter must only scale and translate.
    Lattice(QPainter& painter, const QRectF& area, QImage& buffer);

    bool empty() const { return m_device.isEmpty(); }
    /// Device pixels for each pixel of the level.
    double scale() const { return m_scale; }
    /// The level's coordinate that each column and row of device pixels looks at.
    const std::vector<int>& columns() const { return m_columns.sources; }
    const std::vector<int>& rows() const { return m_rows.sources; }

    /// Puts a sprite over what the buffer holds. `corner` is the bottom left of its cell.
    void blend(const TileSprite& sprite, QPoint corner);
    /// A row of the buffer, to fill by other means.
    std::span<QRgb> line(int row) { return {m_pixels + row * m_stride, columns().size()}; }
    void markAllDirty() { m_dirty = QRect(QPoint(), m_device.size()); }
    /// Hands the buffer to the painter, with its opacity and blend mode, and clears it.
    void flush();

private:
    struct Axis {
        Axis() = default;
        Axis(int first, int count, double scale, double shift);

        /// The first device pixel that looks at `source` or beyond.
        int firstAt(int source) const;

        std::vector<int> sources;
        double perSource = 1;
    };

    QPainter& m_painter;
    QImage& m_buffer;
    QRect m_device;
    double m_scale;
    Axis m_columns;
    Axis m_rows;
    QRgb* m_pixels = nullptr;
    qsizetype m_stride = 0;
    QRect m_dirty;
};

} // namespace rehearsal
