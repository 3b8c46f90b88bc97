#include "app/graph/GraphView.h"

#include "app/support/Conversions.h"

#include <QGraphicsScene>
#include <QHelpEvent>
#include <QToolTip>

namespace rehearsal {
namespace {

/// A graph with few states still has room for more.
constexpr Vec2 leastRoom{600, 200};

Rect roomOf(const Graph& graph)
{
    const Rect bounds = graph.bounds();
    return bounds.united(Rect::around(bounds.valid() ? bounds.centre() : Vec2(), leastRoom / 2)).grown({12, 12});
}

} // namespace

GraphView::GraphView(QWidget* parent) : PanZoomView(parent)
{
    setAccessibleName(tr("Behaviour graph"));
    setStatusTip(tr("Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it."));
    setScene(new QGraphicsScene(this));
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLargestFramingZoom(1);
}

void GraphView::setBench(GraphBench* bench)
{
    m_bench = bench;
    m_shownFile.clear();
    viewport()->update();
}

void GraphView::followGraph()
{
    const QPointF centre = sceneCentre();
    const auto isInView = [this](const Rect& area) { return !area.valid() || visibleArea().contains(toQt(area)); };
    const bool wasInView = isInView(std::exchange(m_bounds, m_bench->graph().bounds()));
    if (std::exchange(m_shownFile, m_bench->file().target()) != m_bench->file().target()
        || (wasInView && !isInView(m_bounds))) {
        frameGraph();
    } else if (!isFraming()) {
        setContent(toQt(roomOf(m_bench->graph())) | visibleArea());
        if (QLineF(centre, sceneCentre()).length() > 1)
            centerOn(centre);
    }
    viewport()->update();
}

void GraphView::frameGraph()
{
    const QRectF room = toQt(roomOf(m_bench ? m_bench->graph() : Graph()));
    setContent(room);
    frame(room);
}

void GraphView::setLook(const GraphLook& look)
{
    if (std::exchange(m_look, look) != look)
        viewport()->update();
}

QString GraphView::tipAt(QPointF position) const
{
    const GraphHit hit = hitIn(m_bench->graph(), pointerAt(position));
    if (hit.card < 0)
        return {};
    if (hit.part == GraphHit::Part::Edge)
        return tr("Drag from here to add a transition");
    const Graph::Card& card = m_bench->graph().cards[hit.card];
    if (hit.exit >= 0)
        return translated(card.exits[hit.exit].sentence);
    QStringList lines;
    for (const std::vector<Message>* messages : {&card.warnings, &card.actions}) {
        for (const Message& message : *messages)
            lines.append(translated(message));
    }
    return lines.join(u'\n');
}

bool GraphView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_bench)
        return PanZoomView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(tipAt(help->pos())), this);
    return true;
}

void GraphView::drawBackground(QPainter* painter, const QRectF& rect)
{
    painter->fillRect(rect, backgroundBrush());
    if (!m_bench)
        return;
    painter->save();
    GraphPainter(*painter, palette(), *m_bench, m_look).paint(fromQt(rect), m_hovered);
    painter->resetTransform();
    painter->setPen(palette().color(QPalette::PlaceholderText));
    if (m_bench->isEditable() && m_bench->graph().cards.empty())
        painter->drawText(viewport()->rect(), Qt::AlignCenter, tr("Double-click to add a state."));
    painter->restore();
}

void GraphView::setHovered(int card)
{
    if (std::exchange(m_hovered, card) != card)
        viewport()->update();
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (!m_bench || event->button() == Qt::MiddleButton || isPanning()) {
        PanZoomView::mousePressEvent(event);
        return;
    }
    holdStill();
    Pointer pointer = pointerAt(event->position(), event->modifiers());
    pointer.again = event->type() == QEvent::MouseButtonDblClick;
    m_pressed = event->button() == Qt::LeftButton;
    m_bench->press(pointer);
    // The right button only selects, for the menu that follows.
    if (!m_pressed)
        m_bench->release();
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    PanZoomView::mouseMoveEvent(event);
    if (!m_bench)
        return;
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_pointed = pointer.position;
    m_pressed = m_pressed && event->buttons().testFlag(Qt::LeftButton);
    if (m_pressed) {
        m_bench->move(pointer);
        viewport()->update();
        return;
    }
    const GraphHit hit = hitIn(m_bench->graph(), pointer);
    const bool onEdge = hit.part == GraphHit::Part::Edge;
    setHovered(onEdge ? hit.card : -1);
    setIdleCursor(onEdge ? Qt::CrossCursor : hit.exit >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    PanZoomView::mouseReleaseEvent(event);
    if (m_bench && std::exchange(m_pressed, false))
        m_bench->release();
    m_hovered = -1;
    viewport()->update();
}

void GraphView::losePointer()
{
    m_pointed.reset();
    setHovered(-1);
}

} // namespace rehearsal
