#pragma once

#include "app/canvas/LevelScene.h"
#include "app/controls/PanZoomView.h"
#include "app/document/Foresight.h"
#include "core/tools/objects/Links.h"

#include <QKeyEvent>

namespace rehearsal {

/// What a canvas shows beside the level.
struct CanvasOptions {
    bool grid = true;
    bool solids = false;
    bool links = true;
    bool trails = true;
    /// Whether all but the chosen layers fade.
    bool highlight = false;
};

/// Where a level is edited. It passes the pointer to the document's workbench, and draws.
class CanvasView final : public PanZoomView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    void setOptions(const CanvasOptions& options);
    void frameLevel();
    /// As if the pointer were in the middle of the view.
    Pointer pointerAtCentre() const;
    /// Where the pointer is, or the middle if it is not over the view.
    Pointer pointer() const { return m_document.bench().pointer().value_or(pointerAtCentre()); }

Q_SIGNALS:
    /// The cell under the pointer, if the pointer is over the view.
    void hovered(std::optional<rehearsal::Cell> cell);
    void panned();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// The scene covers the whole view.
    void drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/) override {}
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void scrollContentsBy(int dx, int dy) override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void losePointer() override;
    void focusOutEvent(QFocusEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override { refreshSketch(); }
    void dropEvent(QDropEvent* event) override;

private:
    void followModifiers(const QKeyEvent& event);
    void refreshSketch();
    void showSketch(Sketch sketch, const Pointer& pointer);
    void updateContent();
    void refreshDecorations();
    void redraw(const Rect& area);

    Document& m_document;
    LevelScene* m_scene;
    CanvasOptions m_options;
    Sketch m_sketch;
    /// Where it was last drawn.
    Rect m_sketched;
    Vec2 m_sketchedAt;
    std::vector<Arrow> m_arrows;
    Foresight& m_foresight;
    /// Where the trails were last drawn.
    Rect m_trailed;
    /// Where the selection was last drawn, and the layers that were chosen then.
    Rect m_decorated;
    LayerIds m_layers;
    /// One input may change the level and the selection many times.
    QTimer m_sketchSoon;
};

} // namespace rehearsal
