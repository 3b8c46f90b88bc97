#pragma once

#include "app/document/Document.h"

#include <QWidget>

namespace rehearsal {

/// One tileset's tiles in a grid. Dragging over a block makes it the stamp.
class TileSheet final : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows the tileset at a position in the map's list, or nothing for a null document.
    void setTileset(Document* document, int position);
    /// Lays the tiles out for a view of this width.
    void fitTo(int width);
    QRect rectOf(Cell slot) const { return {QPoint(slot.x * m_slot.width(), slot.y * m_slot.height()), m_slot}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Cell slotAt(QPoint point) const;
    Gid gidAt(Cell slot) const;

    Document* m_document = nullptr;
    Gid m_firstGid = 0;
    std::vector<int> m_ids;
    /// Those of the sheet, or 0 for a collection, which wraps.
    int m_sheetColumns = 0;
    QSize m_tileSize;
    int m_columns = 1;
    QSize m_slot{1, 1};
    std::optional<Cell> m_pressed;
    CellRect m_dragged;
};

} // namespace rehearsal
