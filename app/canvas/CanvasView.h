#pragma once

#include "app/canvas/LevelScene.h"
#include "app/controls/PanZoomView.h"

namespace rehearsal {

/// Where a level is edited. It passes the pointer to the document's workbench, and draws.
class CanvasView final : public PanZoomView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    void setGridVisible(bool visible);
    bool areSolidsVisible() const { return m_solidsVisible; }
    void setSolidsVisible(bool visible);
    void frameLevel();
    /// As if the pointer were in the middle of the view.
    Pointer pointerAtCentre() const;

Q_SIGNALS:
    /// The cell under the pointer, if the pointer is over the view.
    void hovered(std::optional<rehearsal::Cell> cell);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void scrollContentsBy(int dx, int dy) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {}
    void dropEvent(QDropEvent* event) override;

private:
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const;
    void hover(std::optional<Pointer> pointer);
    void updateContent();

    Document& m_document;
    LevelScene* m_scene;
    bool m_gridVisible = true;
    bool m_solidsVisible = false;
    /// The map's own cells on the screen. An infinite map has no edge.
    QPolygonF m_ground;
    std::optional<Pointer> m_hover;
    /// Where the brush and the band were last drawn.
    Rect m_overlay;
};

} // namespace rehearsal
