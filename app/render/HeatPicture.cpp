#include "app/render/HeatPicture.h"

#include "app/support/Conversions.h"

#include <QPainter>

namespace rehearsal {

HeatPicture::HeatPicture(const Stage& stage, const TileGrid& counts)
{
    const CellRect area = counts.bounds();
    if (area.empty())
        return;
    Gid most = 0;
    counts.forEachTile([&](Cell /*square*/, Gid count) { most = std::max(most, count); });
    // The first colour is for squares that nobody has been to.
    constexpr int shades = 254;
    QList<QRgb> colors{qRgba(0, 0, 0, 0)};
    for (int shade = 0; shade <= shades; ++shade)
        colors.append(colorOf(static_cast<float>(shade) / shades).rgba());
    m_squares = QImage(area.width, area.height, QImage::Format_Indexed8);
    m_squares.setColorTable(colors);
    m_squares.fill(0U);
    counts.forEachTile([&](Cell square, Gid count) {
        // By the root, or one place where somebody stands would outshine all others.
        m_squares.scanLine(square.y - area.y)[square.x - area.x] =
            static_cast<uchar>(1 + shades * std::sqrt(1.0 * count / most));
    });
    m_squares.convertTo(QImage::Format_ARGB32_Premultiplied);
    const Grid grid = stage.level.grid();
    const auto screenOf = [&](Cell square) { return grid.toScreen((area.origin() + square).corner() * stage.unit); };
    const Vec2 origin = screenOf({});
    const Vec2 across = screenOf({1, 0}) - origin;
    const Vec2 down = screenOf({0, 1}) - origin;
    m_toScreen = QTransform(across.x, across.y, down.x, down.y, origin.x, origin.y);
}

QColor HeatPicture::colorOf(float heat)
{
    return QColor::fromRgbF(1, 0.9F - 0.85F * heat, 0.1F, 0.35F + 0.5F * heat);
}

void HeatPicture::paint(QPainter& painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setTransform(m_toScreen, true);
    painter.drawImage(0, 0, m_squares);
    painter.restore();
}

} // namespace rehearsal
