#include "app/panels/TileSheet.h"

#include "core/edit/commands/Checks.h"

#include <QFrame>
#include <QScrollBar>
#include <QWidget>

#include <ranges>

namespace rehearsal {
namespace {

constexpr int collectionSlot = 54;
constexpr int smallestSlot = 20;
constexpr int largestSlot = 48;

} // namespace

TileSheet::TileSheet(bool fitsHeight, QWidget* parent) : QScrollArea(parent), m_fitsHeight(fitsHeight)
{
    setAccessibleName(tr("Tiles"));
    setWidget(new QWidget);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignHCenter);
    setFocusPolicy(Qt::NoFocus);
}

void TileSheet::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    showTileset();
    if (!document)
        return;
    connect(document, &Document::choiceChanged, this,
            [this] { m_shown == m_document->bench().brush().tileset ? widget()->update() : showTileset(); });
    connect(document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets)
            showTileset();
    });
}

void TileSheet::showTileset()
{
    m_ids.clear();
    m_pressed.reset();
    m_sheetColumns = 0;
    m_shown = m_document ? m_document->bench().brush().tileset : TilesetId::None;
    if (const Tileset* tileset = m_document ? existing(m_document->level(), m_shown).value_or(nullptr) : nullptr) {
        std::tie(m_ids, m_sheetColumns) = m_document->painter().tiles().layoutOf(*tileset);
        m_firstGid = m_document->level().findTileset(m_shown)->firstGid;
        m_tileSize = {tileset->tileWidth, tileset->tileHeight};
    }
    layOut();
}

void TileSheet::layOut()
{
    // Room is always left for the scroll bar, or its coming and going would resize the tiles without end.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const auto rows = [&] { return (static_cast<int>(m_ids.size()) + m_columns - 1) / m_columns; };
    if (m_sheetColumns > 0) {
        m_columns = m_sheetColumns;
        const int fitting =
            m_fitsHeight
                ? std::min(room / m_columns, height() * m_tileSize.width() / m_tileSize.height() / std::max(1, rows()))
                : room / m_columns;
        const int across = static_cast<int>(
            std::clamp(fitting, m_fitsHeight ? 32 : smallestSlot, m_fitsHeight ? 2 * largestSlot : largestSlot)
            * m_zoom);
        m_slot = {across, std::max(4, across * m_tileSize.height() / m_tileSize.width())};
    } else {
        m_slot = QSize(collectionSlot, collectionSlot) * m_zoom;
        m_columns = std::max(1, room / m_slot.width());
    }
    widget()->resize(m_columns * m_slot.width(), rows() * m_slot.height());
    widget()->update();
}

void TileSheet::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    layOut();
}

void TileSheet::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QScrollArea::wheelEvent(event);
        return;
    }
    m_zoom = std::clamp(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), 0.25, 6.0);
    layOut();
}

bool TileSheet::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = watched == widget() && !m_ids.empty() ? event->type() : QEvent::None;
    if (type == QEvent::Paint)
        paintTiles(static_cast<QPaintEvent*>(event)->rect());
    else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick || type == QEvent::MouseMove)
        drag(*static_cast<QMouseEvent*>(event));
    else if (type == QEvent::MouseButtonRelease)
        drop();
    else
        return QScrollArea::eventFilter(watched, event);
    return true;
}

Cell TileSheet::slotAt(QPoint point) const
{
    return {std::clamp(point.x(), 0, widget()->width() - 1) / m_slot.width(),
            std::clamp(point.y(), 0, widget()->height() - 1) / m_slot.height()};
}

Gid TileSheet::gidAt(Cell slot) const
{
    const std::size_t index = CellRect{0, 0, m_columns, 0}.indexOf(slot);
    return index < m_ids.size() ? m_firstGid + m_ids[index] : 0;
}

void TileSheet::paintTiles(const QRect& area)
{
    QPainter painter(widget());
    const std::vector<Gid>& stamp = m_document->bench().brush().stamp.gids;
    // A pasted stamp may have millions of cells, and each repaint would wait for them.
    constexpr int mostLookedAt = 1 << 16;
    std::set<Gid> stamped;
    std::ranges::transform(stamp | std::views::take(mostLookedAt), std::inserter(stamped, stamped.end()), withoutFlags);
    const Tileset* tileset = existing(m_document->level(), m_shown).value_or(nullptr);
    const CellRect visible = CellRect::between(slotAt(area.topLeft()), slotAt(area.bottomRight()));
    for (const Cell cell : CellSet(visible).cells()) {
        const Gid gid = gidAt(cell);
        if (gid == 0)
            continue;
        const TileRef tile{tileset, static_cast<int>(gid - m_firstGid)};
        const QRect slot = rectOf(cell).adjusted(0, 0, -1, -1);
        const QImage& picture = m_document->painter().tiles().picture(tile);
        painter.fillRect(slot, palette().mid());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > slot.width());
        if (picture.isNull())
            painter.drawImage(slot, placeholder(slot.size()));
        else
            painter.drawImage(
                fitted(picture.size(), slot, m_sheetColumns > 0 ? FillMode::Stretch : FillMode::PreserveAspectFit),
                picture);
        if (decorate)
            decorate(painter, slot, tile);
        if (!pointing && (m_pressed ? m_dragged.contains(cell) : stamped.contains(gid))) {
            QColor highlight = palette().color(QPalette::Highlight);
            painter.setPen(QPen(highlight, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            highlight.setAlpha(70);
            painter.setBrush(highlight);
            painter.drawRect(slot.adjusted(1, 1, -1, -1));
        }
    }
}

void TileSheet::drag(const QMouseEvent& event)
{
    const Cell slot = slotAt(event.pos());
    if (pointing && event.buttons() != Qt::NoButton && gidAt(slot) != 0) {
        const QPointF inside = event.position() - rectOf(slot).topLeft();
        Q_EMIT pointed(static_cast<int>(gidAt(slot) - m_firstGid),
                       {inside.x() / m_slot.width(), inside.y() / m_slot.height()},
                       event.buttons().testFlag(Qt::RightButton));
    } else if (!pointing && event.button() == Qt::LeftButton) {
        m_pressed = slot;
    }
    if (m_pressed)
        m_dragged = CellRect::between(*m_pressed, slot);
    widget()->update();
}

void TileSheet::drop()
{
    if (pointing)
        Q_EMIT pointingEnded();
    if (!std::exchange(m_pressed, std::nullopt))
        return;
    Stamp block{m_dragged.width, m_dragged.height};
    for (const Cell slot : CellSet(m_dragged).cells())
        block.gids.push_back(gidAt(slot));
    widget()->update();
    if (!block.empty())
        Q_EMIT picked(block);
}

} // namespace rehearsal
