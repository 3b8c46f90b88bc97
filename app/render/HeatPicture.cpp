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
    m_squares = QImage(area.width, area.height, QImage::Format_ARGB32);
    m_squares.fill(Qt::transparent);
    counts.forEachTile([&](Cell square, Gid count) {
        // By the root, or one place where somebody stands would outshine all others.
        m_squares.setPixelColor(square.x - area.x, square.y - area.y,
                                colorOf(static_cast<float>(std::sqrt(1.0 * count / most))));
    });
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
