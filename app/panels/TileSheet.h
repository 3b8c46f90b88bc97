#pragma once

#include "app/document/Document.h"

#include <QPainter>
#include <QPointer>
#include <QResizeEvent>
#include <QScrollArea>
#include <QWheelEvent>

namespace rehearsal {

/// The tiles of the workbench's current tileset in a grid, with the stamp's lit. Ctrl and the wheel zoom it.
class TileSheet final : public QScrollArea {
    Q_OBJECT

public:
    /// `fitsHeight` keeps all rows in view where it can, and not just all columns.
    explicit TileSheet(bool fitsHeight = false, QWidget* parent = nullptr);

    /// It follows the document from then on.
    void setDocument(Document* document);
    /// In the pixels of `widget()`.
    QRect rectOf(Cell slot) const { return {QPoint(slot.x * m_slot.width(), slot.y * m_slot.height()), m_slot}; }

    /// Draws over each tile.
    std::function<void(QPainter&, const QRectF&, const TileRef&)> decorate;
    /// While this is on, a drag reports points and picks nothing.
    bool pointing = false;

Q_SIGNALS:
    void picked(const rehearsal::Stamp& block);
    /// The place goes from (0, 0) to (1, 1) within the tile.
    void pointed(int tile, rehearsal::Vec2 place, bool rightButton);
    void pointingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showTileset();
    void layOut();
    Cell slotAt(QPoint point) const;
    Gid gidAt(Cell slot) const;
    void paintTiles(const QRect& area);
    void drag(const QMouseEvent& event);
    void drop();

    bool m_fitsHeight;
    QPointer<Document> m_document;
    TilesetId m_shown{};
    Gid m_firstGid = 0;
    std::vector<int> m_ids;
    /// Those of the sheet, or 0 for a collection, which wraps.
    int m_sheetColumns = 0;
    QSize m_tileSize;
    double m_zoom = 1;
    int m_columns = 1;
    QSize m_slot{1, 1};
    std::optional<Cell> m_pressed;
    CellRect m_dragged;
};

} // namespace rehearsal
