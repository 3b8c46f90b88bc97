#pragma once

#include "app/controls/PanZoomView.h"
#include "app/graph/GraphPainter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QWidget>

namespace rehearsal {

/// Where a behaviour is edited. It passes the pointer to a graph bench, and draws.
class GraphView final : public PanZoomView {
    Q_OBJECT

public:
    explicit GraphView(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setBench(GraphBench* bench);
    /// Another behaviour is framed. The same one stays where it is, unless it has just outgrown the view.
    void followGraph();
    void frameGraph();
    const GraphLook& look() const { return m_look; }
    void setLook(const GraphLook& look);
    /// Where the pointer is in the graph, while it is over the view.
    const std::optional<Vec2>& pointed() const { return m_pointed; }

protected:
    bool viewportEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void losePointer() override;

private:
    QString tipAt(QPointF position) const;
    void setHovered(int card);

    GraphBench* m_bench = nullptr;
    std::string m_shownFile;
    Rect m_bounds;
    GraphLook m_look;
    std::optional<Vec2> m_pointed;
    int m_hovered = -1;
    bool m_pressed = false;
};

} // namespace rehearsal
