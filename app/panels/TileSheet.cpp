#include "app/panels/TileSheet.h"

#include <QMouseEvent>
#include <QPainter>

namespace rehearsal {
namespace {

constexpr int collectionSlot = 54;
constexpr int smallestSlot = 20;
constexpr int largestSlot = 48;

} // namespace

void TileSheet::setTileset(Document* document, int position)
{
    m_document = document;
    m_ids.clear();
    m_pressed.reset();
    if (document && position >= 0) {
        const TilesetEntry& entry = document->level().map().tilesets[position];
        if (const Tileset* tileset = document->level().tilesetOf(entry)) {
            std::tie(m_ids, m_sheetColumns) = document->painter().tiles().layoutOf(*tileset);
            m_firstGid = entry.firstGid;
            m_tileSize = {tileset->tileWidth, tileset->tileHeight};
        }
    }
    update();
}

void TileSheet::fitTo(int width)
{
    m_columns = m_sheetColumns > 0 ? m_sheetColumns : std::max(1, width / collectionSlot);
    const int across = m_sheetColumns > 0 ? std::clamp(width / m_columns, smallestSlot, largestSlot) : collectionSlot;
    m_slot = {across, m_sheetColumns > 0 ? std::max(4, across * m_tileSize.height() / m_tileSize.width()) : across};
    const int rows = (static_cast<int>(m_ids.size()) + m_columns - 1) / m_columns;
    resize(m_columns * m_slot.width(), rows * m_slot.height());
}

Cell TileSheet::slotAt(QPoint point) const
{
    return {std::clamp(point.x(), 0, width() - 1) / m_slot.width(),
            std::clamp(point.y(), 0, height() - 1) / m_slot.height()};
}

Gid TileSheet::gidAt(Cell slot) const
{
    const std::size_t index = CellRect{0, 0, m_columns, 0}.indexOf(slot);
    return index < m_ids.size() ? m_firstGid + m_ids[index] : 0;
}

void TileSheet::paintEvent(QPaintEvent* event)
{
    if (m_ids.empty())
        return;
    QPainter painter(this);
    const std::vector<Gid>& stamp = m_document->bench().stamp().gids;
    std::set<Gid> stamped;
    std::ranges::transform(stamp, std::inserter(stamped, stamped.end()), withoutFlags);
    QColor highlight = palette().color(QPalette::Highlight);
    painter.setPen(QPen(highlight, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    highlight.setAlpha(70);
    painter.setBrush(highlight);

    const CellRect visible = CellRect::between(slotAt(event->rect().topLeft()), slotAt(event->rect().bottomRight()));
    for (int y = visible.y; y < visible.bottom(); ++y) {
        for (int x = visible.x; x < visible.right() && gidAt({x, y}) != 0; ++x) {
            const QRect slot = rectOf({x, y}).adjusted(0, 0, -1, -1);
            const QImage& picture = m_document->painter().tiles().picture(m_document->level().tile(gidAt({x, y})));
            painter.fillRect(slot, palette().mid());
            painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > slot.width());
            if (picture.isNull())
                painter.drawImage(slot, placeholder(slot.size()));
            else
                painter.drawImage(
                    fitted(picture.size(), slot, m_sheetColumns > 0 ? FillMode::Stretch : FillMode::PreserveAspectFit),
                    picture);
            if (m_pressed ? m_dragged.contains({x, y}) : stamped.contains(gidAt({x, y})))
                painter.drawRect(slot.adjusted(1, 1, -1, -1));
        }
    }
}

void TileSheet::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_ids.empty())
        return;
    m_pressed = slotAt(event->pos());
    mouseMoveEvent(event);
}

void TileSheet::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressed)
        m_dragged = CellRect::between(*m_pressed, slotAt(event->pos()));
    update();
}

void TileSheet::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (!std::exchange(m_pressed, std::nullopt))
        return;
    Stamp stamp{m_dragged.width, m_dragged.height};
    for (int y = m_dragged.y; y < m_dragged.bottom(); ++y) {
        for (int x = m_dragged.x; x < m_dragged.right(); ++x)
            stamp.gids.push_back(gidAt({x, y}));
    }
    m_document->bench().chooseStamp(std::move(stamp));
}

} // namespace rehearsal
