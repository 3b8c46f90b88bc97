#include "app/controls/PanZoomView.h"

#include "app/support/Conversions.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTimer>

#include <array>

namespace rehearsal {
namespace {

constexpr std::array zooms{1.0 / 256, 1.0 / 128, 1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25, 1.0 / 3, 0.5,  0.75,
                           1.0,       1.5,       2.0,      3.0,      4.0,      6.0,   8.0,  12.0,    16.0, 32.0};

/// Scroll bars count in ints.
constexpr double farthest = 3e7;

} // namespace

PanZoomView::PanZoomView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(NoFrame);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setBackgroundBrush(palette().dark());
    setMouseTracking(true);
}

void PanZoomView::setContent(const QRectF& content)
{
    m_content = content & QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest);
    const QSizeF room = QSizeF(viewport()->size()) * 0.9 / zoom();
    setSceneRect(m_content.adjusted(-room.width(), -room.height(), room.width(), room.height()));
}

void PanZoomView::applyZoom(double zoom)
{
    const double allowed = std::clamp(zoom, zooms.front(), zooms.back());
    setTransform(QTransform::fromScale(allowed, allowed));
    setContent(m_content);
    Q_EMIT zoomChanged();
}

void PanZoomView::setZoom(double zoom, std::optional<QPointF> anchor)
{
    const QPointF at = anchor.value_or(QRectF(viewport()->rect()).center());
    const QPointF fixed = sceneAt(at);
    applyZoom(zoom);
    scrollBy((viewportTransform().map(fixed) - at).toPoint());
}

void PanZoomView::stepZoom(int direction, std::optional<QPointF> anchor)
{
    const auto* next = direction > 0 ? std::ranges::upper_bound(zooms, zoom() * 1.01)
                                     : std::ranges::lower_bound(zooms.begin() + 1, zooms.end(), zoom() * 0.99) - 1;
    setZoom(next == zooms.end() ? zooms.back() : *next, anchor);
}

void PanZoomView::frame(const QRectF& area)
{
    if (area.isEmpty())
        return;
    const QSizeF room = viewport()->size();
    const double fit = std::min({room.width() / area.width(), room.height() / area.height(), m_largestFramingZoom});
    // Pixel art looks best at whole zooms, so one that is nearly as large is preferred.
    applyZoom(std::floor(fit) >= 0.75 * fit ? std::floor(fit) : fit);
    centerOn(area.center());
    m_framed = area;
}

void PanZoomView::scrollBy(QPoint distance)
{
    holdStill();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + distance.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + distance.y());
}

void PanZoomView::updateCursor()
{
    viewport()->setCursor(m_panFrom ? Qt::ClosedHandCursor : m_panHeld ? Qt::OpenHandCursor : m_cursor);
}

void PanZoomView::setIdleCursor(Qt::CursorShape cursor)
{
    if (std::exchange(m_cursor, cursor) != cursor)
        updateCursor();
}

void PanZoomView::reveal(const QRectF& area)
{
    if (!fromQt(visibleArea()).touches(fromQt(area)))
        panTo(area.center());
}

void PanZoomView::panTo(QPointF centre)
{
    holdStill();
    centerOn(centre);
}

void PanZoomView::mousePressEvent(QMouseEvent* event)
{
    m_panFrom = event->pos();
    updateCursor();
}

void PanZoomView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        scrollBy(std::exchange(*m_panFrom, event->pos()) - event->pos());
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_panFrom.reset();
    updateCursor();
}

void PanZoomView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPoint distance = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        scrollBy(event->modifiers().testFlag(Qt::ShiftModifier) ? -distance.transposed() : -distance);
        return;
    }
    // Touchpads send a notch in many small parts.
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    for (m_wheelAngle += event->angleDelta().y(); std::abs(m_wheelAngle) >= notch;
         m_wheelAngle -= m_wheelAngle > 0 ? notch : -notch)
        stepZoom(m_wheelAngle, event->position());
}

void PanZoomView::setPanHeld(bool held)
{
    m_panHeld = held;
    updateCursor();
}

void PanZoomView::focusOutEvent(QFocusEvent* event)
{
    // The release would go to whatever has the focus by then.
    m_panHeld = false;
    updateCursor();
    QGraphicsView::focusOutEvent(event);
}

void PanZoomView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        setBackgroundBrush(palette().dark());
    QGraphicsView::changeEvent(event);
}

void PanZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (const std::optional<QRectF> framed = m_framed)
        frame(*framed);
    else
        setContent(m_content);
}

Pointer PanZoomView::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    return {.position = fromQt(sceneAt(position)),
            .shift = modifiers.testFlag(Qt::ShiftModifier),
            .control = modifiers.testFlag(Qt::ControlModifier),
            .alt = modifiers.testFlag(Qt::AltModifier),
            .pixel = 1 / zoom(),
            .viewCentre = fromQt(sceneCentre())};
}

void PanZoomView::leaveEvent(QEvent* /*event*/)
{
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) {
        losePointer();
        return;
    }
    // What is chosen from a menu acts where that was opened.
    connect(
        menu, &QMenu::aboutToHide, this,
        [this] {
            QTimer::singleShot(0, this, [this] {
                if (!underMouse())
                    losePointer();
            });
        },
        Qt::SingleShotConnection);
}

} // namespace rehearsal
