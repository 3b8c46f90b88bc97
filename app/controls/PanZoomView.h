#pragma once

#include "core/tools/Gesture.h"

#include <QGraphicsView>

#include <optional>

namespace rehearsal {

/// A view that pans with the middle button or a held key, and zooms at the pointer with Ctrl and the wheel.
class PanZoomView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PanZoomView(QWidget* parent = nullptr);

    double zoom() const { return transform().m11(); }
    /// Keeps the point under `anchor`, by default the middle, where it is.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    /// Goes to the next usual zoom, up for 1 and down for -1.
    void stepZoom(int direction, std::optional<QPointF> anchor = {});
    /// Shows all of an area, and keeps doing so as the view is resized, until the user pans or zooms.
    void frame(const QRectF& area);
    /// Scrolls to an area, unless some of it is in view.
    void reveal(const QRectF& area);
    void panTo(QPointF centre);
    /// While it is held, the left button pans too.
    void setPanHeld(bool held);
    QRectF visibleArea() const { return {sceneAt({}), sceneAt(QRectF(viewport()->rect()).bottomRight())}; }
    void setLargestFramingZoom(double zoom) { m_largestFramingZoom = zoom; }
    bool isFraming() const { return m_framed.has_value(); }

    QPointF sceneAt(QPointF viewportPoint) const { return viewportTransform().inverted().map(viewportPoint); }
    QPointF sceneCentre() const { return sceneAt(QRectF(viewport()->rect()).center()); }
    Pointer pointerAt(QPointF position, Qt::KeyboardModifiers modifiers = {}) const;

Q_SIGNALS:
    void zoomChanged();

protected:
    /// What there is to see. The view can go a little past it.
    void setContent(const QRectF& content);
    /// For when it is not panning.
    void setIdleCursor(Qt::CursorShape cursor);
    /// Stops following what `frame` was given.
    void holdStill() { m_framed.reset(); }
    /// The pointer has left the view.
    virtual void losePointer() {}
    bool isPanning() const { return m_panFrom || m_panHeld; }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyZoom(double zoom);
    void scrollBy(QPoint distance);
    void updateCursor();

    QRectF m_content;
    std::optional<QRectF> m_framed;
    std::optional<QPoint> m_panFrom;
    bool m_panHeld = false;
    int m_wheelAngle = 0;
    double m_largestFramingZoom = 4;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace rehearsal
