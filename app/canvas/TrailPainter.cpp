#include "app/canvas/TrailPainter.h"

#include "app/support/Conversions.h"

#include <QPainter>

namespace rehearsal {
namespace {

/// In the view's pixels.
constexpr double dotRadius = 3;
const QColor shade(16, 18, 24, 150);

/// Points that are less than a few pixels apart make a line slow to draw, and no better.
QPolygonF thinned(const QTransform& toView, std::span<const Vec2> points)
{
    QPolygonF line;
    for (const Vec2& point : points) {
        const QPointF at = toView.map(toQt(point));
        if (line.isEmpty() || &point == &points.back() || (at - line.back()).manhattanLength() >= 4)
            line.append(at);
    }
    return line;
}

QPen penOf(QColor color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// In the colour of each state that it goes through, with a dot for each second.
void paintAhead(QPainter& painter, const QTransform& toView, const Trail& trail)
{
    const std::span points(trail.points);
    for (std::size_t first = 0; first + 1 < points.size();) {
        std::size_t last = first + 1;
        while (last + 1 < points.size() && trail.colors[last] == trail.colors[first])
            ++last;
        painter.setPen(penOf(toQt(trail.colors[first]), 2));
        painter.drawPolyline(thinned(toView, points.subspan(first, last - first + 1)));
        first = last;
    }
    painter.setPen(shade);
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (index > 0 && (trail.firstTick + index) % ticksPerSecond != 0)
            continue;
        const double radius = index == 0 ? 1.5 * dotRadius : dotRadius;
        painter.setBrush(index == 0 ? Qt::white : toQt(trail.colors[index]));
        painter.drawEllipse(toView.map(toQt(points[index])), radius, radius);
    }
}

} // namespace

void paintTrails(QPainter& painter, std::span<const Trail> trails)
{
    const QTransform toView = painter.worldTransform();
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Trail& trail : trails) {
        const QPolygonF line = thinned(toView, trail.points);
        if (trail.kind != Trail::Kind::Before) {
            painter.setPen(penOf(shade, 4));
            painter.drawPolyline(line);
        }
        if (trail.kind == Trail::Kind::Ahead) {
            paintAhead(painter, toView, trail);
            continue;
        }
        painter.setPen(trail.kind == Trail::Kind::Jump ? penOf(Qt::white, 1.5, Qt::DotLine)
                                                       : penOf(QColor(255, 255, 255, 150), 2, Qt::DashLine));
        painter.drawPolyline(line);
    }
    painter.restore();
}

Rect boundsOf(std::span<const Trail> trails, double pixel)
{
    Rect bounds;
    for (const Trail& trail : trails)
        bounds = bounds.united(boundsOf(trail.points));
    return bounds.grown(Vec2{2, 2} * dotRadius * pixel);
}

} // namespace rehearsal
