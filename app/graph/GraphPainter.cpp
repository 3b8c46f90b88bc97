#include "app/graph/GraphPainter.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QPainter>
#include <QPainterPath>

namespace rehearsal {
namespace {

constexpr double corner = 5;
constexpr double headLength = 8;
/// Below this zoom the rows of a card cannot be read, and are left out.
constexpr double readableZoom = 0.3;

QPainterPath withRoundBends(const Polygon& points)
{
    QPainterPath path(toQt(points[0]));
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Vec2 at = points[index];
        path.lineTo(toQt(at + atMost(points[index - 1] - at, corner)));
        path.quadTo(toQt(at), toQt(at + atMost(points[index + 1] - at, corner)));
    }
    path.lineTo(toQt(points.back() + atMost(points[points.size() - 2] - points.back(), headLength / 2)));
    return path;
}

} // namespace

GraphPainter::GraphPainter(QPainter& painter, const QPalette& palette, const GraphBench& bench, const GraphLook& look)
    : m_painter(painter)
    , m_palette(palette)
    , m_bench(bench)
    , m_look(look)
{
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool GraphPainter::isChosen(const Graph::Card& card, int exit) const
{
    return m_bench.choice().transition == TransitionPlace{card.name, exit};
}

bool GraphPainter::isLit(const Graph::Card& card, int exit) const
{
    return m_look.lastTransition == TransitionPlace{card.name, exit};
}

QColor GraphPainter::colorOf(const Graph::Card& card) const
{
    return card.color ? toQt(*card.color) : m_palette.color(QPalette::PlaceholderText);
}

/// An arrow has the colour of the state that it leads to.
QColor GraphPainter::colorOf(const Graph::Card& card, int exit) const
{
    const int to = card.exits[exit].to;
    return isChosen(card, exit) ? m_palette.color(QPalette::Text)
           : to > 0             ? colorOf(m_bench.graph().cards[to])
                                : warningColor;
}

void GraphPainter::paint(const Rect& area, int hovered) const
{
    const Graph& graph = m_bench.graph();
    for (int index = 0; index < std::ssize(graph.cards); ++index) {
        if (graph.holdsOthers(index))
            paintFrame(graph.cards[index]);
    }
    for (const bool stressed : {false, true}) {
        for (const Graph::Card& card : graph.cards) {
            for (int exit = 0; exit < std::ssize(card.exits); ++exit) {
                const Polygon& arrow = card.exits[exit].arrow;
                if (stressed == (isLit(card, exit) || isChosen(card, exit))
                    && boundsOf(arrow).grown({8, 8}).touches(area))
                    paintArrow(arrow, stressed ? colorOf(card, exit) : colorOf(card, exit).darker(135),
                               stressed ? 3.5 : 1.5);
            }
        }
    }
    for (int index = 0; const Graph::Card& card : graph.cards) {
        if (card.box.grown({8, 8}).touches(area))
            paintCard(card, index == hovered);
        ++index;
    }
    paintSketch(m_bench.sketch());
}

void GraphPainter::paintFrame(const Graph::Card& card) const
{
    m_painter.setPen(QPen(withAlpha(colorOf(card), 150), 1, Qt::DashLine));
    m_painter.setBrush(withAlpha(colorOf(card), 20));
    m_painter.drawRoundedRect(toQt(card.frame), 2 * corner, 2 * corner);
}

void GraphPainter::paintArrow(const Polygon& points, const QColor& color, double width) const
{
    m_painter.strokePath(withRoundBends(points), QPen(color, width));
    const Vec2 back = atMost(points[points.size() - 2] - points.back(), headLength + width / 2);
    const Vec2 aside = Vec2{back.y, -back.x} * 0.55;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawPolygon(toQt(Polygon{points.back(), points.back() + back + aside, points.back() + back - aside}));
}

void GraphPainter::paintText(const QRectF& box, const QString& text, const QColor& color) const
{
    m_painter.setPen(color);
    m_painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, qRound(box.width())));
}

void GraphPainter::paintCard(const Graph::Card& card, bool hovered) const
{
    const bool active = std::ranges::count(m_look.active, card.name) > 0;
    const QRectF box = toQt(card.box);
    if (active) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(colorOf(card), 90));
        m_painter.drawRoundedRect(box.adjusted(-5, -5, 5, 5), 2 * corner, 2 * corner);
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_palette.window());
    m_painter.drawRoundedRect(box, corner, corner);
    paintTitle(card, active);
    if (m_painter.worldTransform().m11() >= readableZoom) {
        for (std::size_t index = 0; const Message& action : card.actions)
            paintText(toQt(card.row(index++)).adjusted(9, 0, -6, 0), translated(action),
                      m_palette.color(QPalette::PlaceholderText).lighter(120));
        for (int exit = 0; exit < std::ssize(card.exits); ++exit)
            paintExit(card, exit);
    }
    const bool chosen = m_bench.choice().has(card.name);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(hovered  ? QPen(m_palette.highlight(), 4)
                     : chosen ? QPen(m_palette.text(), 2)
                              : QPen(active ? colorOf(card) : m_palette.color(QPalette::Light), 1));
    m_painter.drawRoundedRect(box, corner, corner);
}

void GraphPainter::paintTitle(const Graph::Card& card, bool active) const
{
    QRectF title = toQt(Rect{card.box.min, card.box.min + Vec2{Graph::cardWidth, Graph::titleHeight - 2}});
    m_painter.setBrush(active ? colorOf(card) : withAlpha(colorOf(card), 70));
    m_painter.drawRoundedRect(title, corner, corner);
    const QColor ink = active ? inkOn(colorOf(card)) : m_palette.color(QPalette::Text);
    title.adjust(9, 0, -8, 0);
    const auto addBadge = [&](bool shown, const char* name, const QColor& color) {
        if (!shown)
            return;
        title.setRight(title.right() - 18);
        icon(name, color).paint(&m_painter, QRectF(title.right() + 4, title.center().y() - 7, 14, 14).toRect());
    };
    addBadge(!card.warnings.empty(), "exclamation-triangle-fill", active ? ink : warningColor);
    addBadge(m_look.pauses.contains(card.name), "pause-circle-fill", ink);
    addBadge(card.initial, "flag-fill", ink);
    addBadge(active, "play-fill", ink);

    m_painter.save();
    QFont font = m_painter.font();
    font.setPixelSize(13);
    font.setBold(card.parent >= 0);
    m_painter.setFont(font);
    paintText(title, card.parent < 0 ? QCoreApplication::translate("Graph", "Any state") : toQt(card.name), ink);
    m_painter.restore();
}

void GraphPainter::paintExit(const Graph::Card& card, int exit) const
{
    const QRectF row = toQt(card.exitRow(exit));
    const QColor color = colorOf(card, exit);
    if (isChosen(card, exit) || isLit(card, exit))
        m_painter.fillRect(row, isChosen(card, exit) ? m_palette.color(QPalette::Highlight) : withAlpha(color, 60));
    const QRectF badge(row.left() + 8, row.top() + 3, 14, 14);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawEllipse(badge);
    if (const Polygon& arrow = card.exits[exit].arrow; !arrow.empty())
        m_painter.drawEllipse(toQt(arrow[0]), 3.5, 3.5);
    m_painter.setPen(inkOn(color));
    m_painter.drawText(badge.adjusted(-4, -2, 4, 2), Qt::AlignCenter, QString::number(exit + 1));
    paintText(row.adjusted(27, 0, -6, 0), translated(card.exits[exit].sentence), m_palette.color(QPalette::Text));
}

void GraphPainter::paintSketch(const Sketch& sketch) const
{
    const QColor accent = m_palette.color(QPalette::Highlight).lighter(130);
    m_painter.setPen(QPen(accent, 1.5));
    m_painter.setBrush(withAlpha(accent, 45));
    if (sketch.band.valid())
        m_painter.drawRoundedRect(toQt(sketch.band), corner, corner);
    for (const Sketch::Line& line : sketch.lines) {
        if (line.closed)
            m_painter.drawRoundedRect(toQt(boundsOf(line.points)), corner, corner);
        else
            paintArrow(line.points, accent, 2.5);
    }
    if (!sketch.note.empty())
        paintText(QRectF(toQt(sketch.lines[0].points.back() + Vec2{8, 2}), QSizeF(Graph::cardWidth, Graph::rowHeight)),
                  translated(sketch.note), m_palette.color(QPalette::Text));
}

} // namespace rehearsal
