#include "app/canvas/CanvasView.h"

#include "app/canvas/Overlays.h"
#include "app/controls/PrefabDrag.h"
#include "app/support/Conversions.h"
#include "core/sim/space/SolidRules.h"

#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

namespace rehearsal {
namespace {

std::optional<Button> buttonOf(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton)
        return std::nullopt;
    return event.button() == Qt::LeftButton ? Button::Left : Button::Right;
}

} // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : PanZoomView(parent)
    , m_document(document)
    , m_scene(new LevelScene(document, this))
{
    setAccessibleName(tr("Canvas"));
    setScene(m_scene);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // Each exposed rectangle is drawn from scratch, so one large one is cheaper than many small.
    setViewportUpdateMode(BoundingRectViewportUpdate);
    connect(&document, &Document::choiceChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::stepped, this, &CanvasView::updateContent);
    connect(&document, &Document::changed, this, [this] { hover(m_hover); });

    const Level& level = document.level();
    if (!level.map().isInfinite())
        m_ground = toQt(level.grid().outlineOf(level.cellBounds()));
    updateContent();
    frameLevel();
}

void CanvasView::updateContent()
{
    setContent(m_scene->content());
}

void CanvasView::frameLevel()
{
    const Rect level = pictureBounds(m_document.level());
    frame(toQt(level.grown(level.size() * 0.02)));
}

void CanvasView::setGridVisible(bool visible)
{
    m_gridVisible = visible;
    viewport()->update();
}

void CanvasView::setSolidsVisible(bool visible)
{
    m_solidsVisible = visible;
    viewport()->update();
}

bool CanvasView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_solidsVisible)
        return PanZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<SolidCause> cause = solidAt(m_document.level(), fromQt(sceneAt(help->pos())));
    QToolTip::showText(help->globalPos(), cause ? plainTooltip(translated(cause->message())) : QString(), this);
    return true;
}

Pointer CanvasView::pointerAt(QPointF position, Qt::KeyboardModifiers modifiers) const
{
    return {.position = fromQt(sceneAt(position)),
            .shift = modifiers.testFlag(Qt::ShiftModifier),
            .control = modifiers.testFlag(Qt::ControlModifier),
            .pixel = 1 / zoom(),
            .viewCentre = fromQt(sceneCentre())};
}

Pointer CanvasView::pointerAtCentre() const
{
    return pointerAt(QRectF(viewport()->rect()).center(), {});
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    m_scene->setViewCentre(sceneCentre());
    PanZoomView::paintEvent(event);
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    PanZoomView::scrollContentsBy(dx, dy);
    if (m_scene->hasParallax())
        viewport()->update();
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& rect)
{
    const std::optional<Color> own = m_document.level().map().background;
    const QColor ground = own ? toQt(*own) : palette().color(QPalette::Mid);
    painter->fillRect(rect, backgroundBrush());
    painter->setPen(Qt::NoPen);
    painter->setBrush(ground);
    painter->drawPolygon(m_ground.isEmpty() ? QPolygonF(rect) : m_ground);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& rect)
{
    const Workbench& bench = m_document.bench();
    const Pointer view = pointerAtCentre();
    const QColor accent = palette().color(QPalette::Highlight);
    if (m_gridVisible) {
        const Vec2 shift = bench.shiftOf(bench.currentLayer(), view);
        painter->translate(toQt(shift));
        paintGrid(*painter, bench.level(), fromQt(rect).moved(-shift), QColor(0, 0, 0, 44));
        painter->translate(toQt(-shift));
    }
    if (m_solidsVisible)
        paintSolids(*painter, bench.level(), fromQt(rect));
    painter->setBrush(Qt::NoBrush);
    paintSelection(*painter, bench, fromQt(rect), view, accent);
    if (bench.band().valid())
        paintBand(*painter, bench.band(), accent);
    else if (m_hover && !isPanning())
        paintBrush(*painter, m_document, fromQt(rect), *m_hover, accent);
}

void CanvasView::hover(std::optional<Pointer> pointer)
{
    m_hover = pointer;
    const Rect band = m_document.bench().band().grown(Vec2{2, 2} / zoom());
    const Rect overlay = band.united(pointer ? brushBounds(m_document, *pointer) : Rect());
    if (const Rect before = std::exchange(m_overlay, overlay); before != overlay)
        m_scene->update(toQt(before.united(overlay)));
    Q_EMIT hovered(pointer ? std::optional(m_document.bench().cellAt(*pointer)) : std::nullopt);
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    holdStill();
    const std::optional<Button> button = buttonOf(*event);
    if (!button || isPanning()) {
        PanZoomView::mousePressEvent(event);
        return;
    }
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_document.bench().press(pointer, *button);
    hover(pointer);
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    PanZoomView::mouseMoveEvent(event);
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_document.bench().move(pointer);
    hover(pointer);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    PanZoomView::mouseReleaseEvent(event);
    if (const std::optional<Button> button = buttonOf(*event))
        m_document.bench().release(*button);
    hover(pointerAt(event->position(), event->modifiers()));
}

void CanvasView::leaveEvent(QEvent* /*event*/)
{
    hover({});
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    // The button's release may never arrive.
    m_document.bench().finishGesture();
    PanZoomView::focusOutEvent(event);
}

void CanvasView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(prefabMimeType()));
}

void CanvasView::dragMoveEvent(QDragMoveEvent* event)
{
    event->acceptProposedAction();
}

void CanvasView::dropEvent(QDropEvent* event)
{
    holdStill();
    setFocus();
    m_document.bench().placePrefab(event->mimeData()->data(prefabMimeType()).toStdString(),
                                   pointerAt(event->position(), event->modifiers()));
    event->acceptProposedAction();
}

} // namespace rehearsal
