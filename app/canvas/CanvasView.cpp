#include "app/canvas/CanvasView.h"

#include "app/canvas/OverlayPainter.h"
#include "app/canvas/TrailPainter.h"
#include "app/controls/PrefabDrag.h"
#include "app/support/Conversions.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/objects/Placing.h"

#include <QMimeData>
#include <QToolTip>

namespace rehearsal {
namespace {

std::optional<Button> buttonOf(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton)
        return std::nullopt;
    return event.button() == Qt::LeftButton ? Button::Left : Button::Right;
}

Qt::CursorShape cursorFor(const Workbench& bench, const Pointer& pointer)
{
    const Tool tool = bench.tool();
    const bool selectsCells = tool == Tool::SelectArea || tool == Tool::Wand || tool == Tool::SameTile;
    if (tool == Tool::Offset || (selectsCells && bench.focus().cells.contains(cellAt(bench, pointer))))
        return Qt::SizeAllCursor;
    const std::optional<Handle> handle = handleAt(bench, pointer);
    if (handle && handle->kind == Handle::Kind::Size)
        return handle->grip.x == 0.5              ? Qt::SizeVerCursor
               : handle->grip.y == 0.5            ? Qt::SizeHorCursor
               : handle->grip.x == handle->grip.y ? Qt::SizeFDiagCursor
                                                  : Qt::SizeBDiagCursor;
    return handle ? Qt::PointingHandCursor : tool > Tool::EditPoints ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : PanZoomView(parent)
    , m_document(document)
    , m_scene(new LevelScene(document, this))
    , m_foresight(Foresight::of(document))
{
    setAccessibleName(tr("Canvas"));
    setScene(m_scene);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // Each exposed rectangle is drawn from scratch, so one large one is cheaper than many small.
    setViewportUpdateMode(BoundingRectViewportUpdate);

    m_sketchSoon.setSingleShot(true);
    connect(&m_sketchSoon, &QTimer::timeout, this, &CanvasView::refreshSketch);
    connect(&document, &Document::choiceChanged, this, &CanvasView::refreshDecorations);
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (!changes.onlyCells())
            refreshDecorations();
    });
    connect(this, &PanZoomView::zoomChanged, this, &CanvasView::refreshDecorations);
    connect(&document, &Document::choiceChanged, &m_sketchSoon, qOverload<>(&QTimer::start));
    connect(&document, &Document::changed, &m_sketchSoon, qOverload<>(&QTimer::start));
    connect(&document, &Document::stepped, this, &CanvasView::updateContent);
    connect(&document, &Document::overlayChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::revealed, this, [this](const Rect& area) { reveal(toQt(area)); });
    connect(&m_foresight, &Foresight::changed, this, [this] {
        const Rect now = boundsOf(m_foresight.trails(), 1 / zoom());
        redraw(m_options.trails ? now.united(std::exchange(m_trailed, now)) : Rect());
    });
    updateContent();
    frameLevel();
}

void CanvasView::updateContent()
{
    setContent(m_scene->content());
}

void CanvasView::redraw(const Rect& area)
{
    if (area.valid())
        viewport()->update(mapFromScene(toQt(area) & visibleArea()).boundingRect().adjusted(-1, -1, 1, 1));
}

void CanvasView::refreshDecorations()
{
    const Workbench& bench = m_document.bench();
    const Pointer view = pointerAtCentre();
    const Rect selection = OverlayPainter::boundsOfSelection(bench, view);
    Rect stale = selection.united(std::exchange(m_decorated, selection));

    const std::vector<Arrow> old =
        std::exchange(m_arrows, arrowsNear(bench, fromQt(visibleArea()), view, m_options.links));
    for (std::size_t index = 0; index < std::max(old.size(), m_arrows.size()); ++index) {
        if (index < std::min(old.size(), m_arrows.size()) && old[index] == m_arrows[index])
            continue;
        for (const std::span<const Arrow> arrows : {std::span(old), std::span<const Arrow>(m_arrows)}) {
            if (index < arrows.size())
                stale =
                    stale.united(Rect::between(arrows[index].from, arrows[index].to).grown(Vec2{8, 8} * view.pixel));
        }
    }
    // The grid and the fading follow the chosen layers.
    if (std::exchange(m_layers, bench.focus().layers) != bench.focus().layers)
        viewport()->update();
    redraw(stale);
}

void CanvasView::frameLevel()
{
    const Rect level = pictureBounds(m_document.level());
    frame(toQt(level.grown(level.size() * 0.02)));
}

void CanvasView::setOptions(const CanvasOptions& options)
{
    m_options = options;
    m_scene->setHighlighting(options.highlight);
    refreshDecorations();
    viewport()->update();
}

bool CanvasView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_options.solids)
        return PanZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<SolidCause> cause = solidAt(m_document.level(), fromQt(sceneAt(help->pos())));
    QToolTip::showText(help->globalPos(), cause ? plainTooltip(translated(cause->message())) : QString(), this);
    return true;
}

Pointer CanvasView::pointerAtCentre() const
{
    return pointerAt(QRectF(viewport()->rect()).center(), {});
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    const Workbench& bench = m_document.bench();
    m_scene->setView(sceneCentre(), visibleArea());
    m_scene->setGrid(m_options.grid ? std::optional(shiftOf(bench, bench.currentLayer(), pointerAtCentre()))
                                    : std::nullopt);
    PanZoomView::paintEvent(event);
}

void CanvasView::scrollContentsBy(int dx, int dy)
{
    PanZoomView::scrollContentsBy(dx, dy);
    if (m_scene->hasParallax())
        viewport()->update();
    refreshDecorations();
    Q_EMIT panned();
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& rect)
{
    const Pointer view = pointerAtCentre();

    const OverlayPainter overlay(*painter, m_document, fromQt(rect), view, palette().color(QPalette::Highlight));
    if (m_options.solids)
        overlay.paintSolids();
    if (m_document.overlay())
        m_document.overlay()(*painter);
    for (const Arrow& arrow : m_arrows)
        overlay.paintArrow(arrow);
    if (m_options.trails) {
        paintTrails(*painter, m_foresight.trails());
        m_trailed = m_trailed.united(boundsOf(m_foresight.trails(), view.pixel));
    }
    overlay.paintSelection();
    overlay.paintSketch(m_sketch, m_sketchedAt);
}

void CanvasView::refreshSketch()
{
    m_sketchSoon.stop();
    const Workbench& bench = m_document.bench();
    showSketch(isPanning() ? Sketch() : bench.sketch(), pointer());
    if (!bench.inGesture())
        setIdleCursor(cursorFor(bench, pointer()));
    Q_EMIT hovered(bench.pointer() ? std::optional(cellAt(bench, pointer())) : std::nullopt);
}

void CanvasView::showSketch(Sketch sketch, const Pointer& pointer)
{
    const Rect bounds = OverlayPainter::boundsOf(m_document, sketch, pointer);
    if (sketch != m_sketch || bounds != m_sketched)
        redraw(bounds.united(m_sketched));
    m_sketch = std::move(sketch);
    m_sketched = bounds;
    m_sketchedAt = pointer.position;
}

void CanvasView::mousePressEvent(QMouseEvent* event)
{
    holdStill();
    const std::optional<Button> button = buttonOf(*event);
    if (!button || isPanning()) {
        PanZoomView::mousePressEvent(event);
        return;
    }
    Pointer pressed = pointerAt(event->position(), event->modifiers());
    pressed.again = event->type() == QEvent::MouseButtonDblClick;
    m_document.bench().press(pressed, *button);
    refreshSketch();
}

void CanvasView::mouseMoveEvent(QMouseEvent* event)
{
    PanZoomView::mouseMoveEvent(event);
    // A dialog may have swallowed the release.
    if (event->buttons() == Qt::NoButton) {
        for (const Button button : {Button::Left, Button::Right})
            m_document.bench().release(button);
    }
    m_document.bench().move(pointerAt(event->position(), event->modifiers()));
    refreshSketch();
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event)
{
    PanZoomView::mouseReleaseEvent(event);
    if (const std::optional<Button> button = buttonOf(*event))
        m_document.bench().release(*button);
    m_sketchSoon.start();
}

void CanvasView::followModifiers(const QKeyEvent& event)
{
    const bool modifier = event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control || event.key() == Qt::Key_Alt;
    if (const std::optional<Pointer> last = m_document.bench().pointer(); last && modifier) {
        m_document.bench().move(pointerAt(viewportTransform().map(toQt(last->position)), event.modifiers()));
        refreshSketch();
    }
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    followModifiers(*event);
    PanZoomView::keyPressEvent(event);
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    followModifiers(*event);
    PanZoomView::keyReleaseEvent(event);
}

void CanvasView::losePointer()
{
    m_document.bench().leave();
    refreshSketch();
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    // The button's release may never arrive.
    m_document.bench().finishGesture();
    m_sketchSoon.start();
    PanZoomView::focusOutEvent(event);
}

void CanvasView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(prefabMimeType()));
}

void CanvasView::dragMoveEvent(QDragMoveEvent* event)
{
    const Pointer at = pointerAt(event->position(), event->modifiers());
    showSketch(previewPrefab(m_document.bench(), event->mimeData()->data(prefabMimeType()).toStdString(), at), at);
    event->acceptProposedAction();
}

void CanvasView::dropEvent(QDropEvent* event)
{
    holdStill();
    setFocus();
    placePrefab(m_document.bench(), event->mimeData()->data(prefabMimeType()).toStdString(),
                pointerAt(event->position(), event->modifiers()));
    event->acceptProposedAction();
}

} // namespace rehearsal
