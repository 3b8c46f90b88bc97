#include "app/canvas/Overlays.h"

#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/space/SolidRules.h"

#include <QPainter>

namespace rehearsal {
namespace {

/// Past this many outlines in view, a plain box stands for each.
constexpr std::size_t mostOutlines = 1000;
constexpr int widestName = 200;

QPen cosmeticPen(QColor color, double width)
{
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void paintOutline(QPainter& painter, const ResolvedObject& object, const Grid& grid, double pixel, QColor color)
{
    QPolygonF outline = toQt(screenOutline(object, grid));
    if (outline.boundingRect().isNull())
        outline = QRectF(outline[0] + QPointF(-10, -24) * pixel, QSizeF(20, 27) * pixel);
    if (object.tile || object.shape() != Shape::Polyline)
        outline.append(outline[0]);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(cosmeticPen(Qt::white, 4));
    painter.drawPolyline(outline);
    painter.setPen(cosmeticPen(color, 2));
    painter.drawPolyline(outline);
}

void paintName(QPainter& painter, const QString& name, QPointF above)
{
    const QString text = painter.fontMetrics().elidedText(name.simplified(), Qt::ElideRight, widestName);
    QRectF box = painter.fontMetrics().boundingRect(text).adjusted(-6, -2, 6, 2);
    box.moveCenter(painter.worldTransform().map(above) - QPointF(0, box.height() / 2 + 6));
    painter.resetTransform();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 22, 28, 215));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

/// In the cells of the map.
CellRect brushCells(const Workbench& bench, const StyledLayer& styled, const Pointer& pointer)
{
    const Cell cell = bench.cellAt(pointer);
    const bool stamps = bench.tool() == Tool::Stamp && !bench.stamp().empty();
    const CellRect cells = stamps ? bench.stamp().areaAt(cell) : CellRect::between(cell, cell);
    return cells.intersected(bench.level().extentOf(*styled.layer)).moved(styled.layer->firstCell());
}

} // namespace

void paintSelection(QPainter& painter, const Workbench& bench, const Rect& area, const Pointer& view, QColor color)
{
    const Level& level = bench.level();
    std::map<LayerId, Vec2> shifts;
    for (const StyledLayer& styled : styledLayers(level.map()))
        shifts[styled.layer->id] = styled.shift(level.map(), view.viewCentre);
    // The whole view is measured, so that a part that is repainted alone looks the same as the rest.
    const Rect whole = fromQt(painter.worldTransform().inverted().mapRect(QRectF(painter.window())));
    const Rect near = whole.united(area).grown(Vec2{widestName, widestName} * view.pixel);
    std::vector<const ObjectPlace*> inView;
    QList<QRectF> boxes;
    for (const ObjectId id : bench.selection()) {
        const ObjectPlace* place = level.placeOf(id);
        if (const Rect bounds = bench.index().boundsOf(*place).moved(shifts[place->layer]); bounds.touches(near)) {
            inView.push_back(place);
            boxes.append(toQt(bounds));
        }
    }
    if (inView.size() > mostOutlines) {
        painter.setPen(QPen(color, 0));
        painter.drawRects(boxes);
        return;
    }
    for (const ObjectPlace* place : inView) {
        const ResolvedObject object = level.resolve(*level.findObject(place->id));
        painter.save();
        painter.translate(toQt(shifts[place->layer]));
        paintOutline(painter, object, level.grid(), view.pixel, color);
        const Rect bounds = bench.index().boundsOf(*place);
        const double pin = bounds.size() == Vec2() ? 24 * view.pixel : 0;
        if (bench.selection().size() == 1 && !object.name.empty())
            paintName(painter, toQt(object.name), {bounds.centre().x, bounds.min.y - pin});
        painter.restore();
    }
}

Rect brushBounds(Document& document, const Pointer& pointer)
{
    const Result<StyledLayer> styled = document.bench().paintableLayer();
    if (!styled || !infoOf(document.bench().tool()).needsTileLayer)
        return {};
    const Level& level = document.level();
    return level.grid()
        .boundsOf(brushCells(document.bench(), *styled, pointer))
        .moved(styled->shift(level.map(), pointer.viewCentre))
        .grown(document.painter().tiles().reach(level).size() + Vec2{2, 2} * pointer.pixel);
}

void paintBrush(QPainter& painter, Document& document, const Rect& area, const Pointer& pointer, QColor color)
{
    const Workbench& bench = document.bench();
    const Result<StyledLayer> styled = bench.paintableLayer();
    if (!styled || !brushBounds(document, pointer).valid())
        return;
    const Level& level = document.level();
    const CellRect cells = brushCells(bench, *styled, pointer);
    if (bench.tool() == Tool::Stamp) {
        Layer ghost;
        ghost.x = styled->layer->x;
        ghost.y = styled->layer->y;
        for (const PaintTiles::Dab& dab : bench.stamp().dabsAt(bench.cellAt(pointer))) {
            if (cells.contains(dab.cell + ghost.firstCell()))
                ghost.cells.set(dab.cell, dab.gid);
        }
        StyledLayer style = *styled;
        style.layer = &ghost;
        style.opacity = 0.8;
        document.painter().paintLayer(painter, level, bench.index(), style,
                                      {.area = area, .centre = pointer.viewCentre});
    }

    const Polygon outline = level.grid().outlineOf(cells);
    painter.setPen(cosmeticPen(bench.tool() == Tool::Eraser ? QColor(255, 90, 100) : color, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(toQt(outline).translated(toQt(styled->shift(level.map(), pointer.viewCentre))));
}

void paintSolids(QPainter& painter, const Level& level, const Rect& area)
{
    // In the order of `SolidRule`.
    constexpr std::array<QRgb, 6> colors{0xff5a64, 0xff9d3c, 0xffdc50, 0xc878ff, 0x50c8ff, 0x64e696};
    const Grid grid = level.grid();
    const auto shade = [&](const Polygon& screen, bool closed, const SolidCause& cause) {
        if (!boundsOf(screen).touches(area))
            return;
        QColor color(colors[static_cast<int>(cause.rule)]);
        painter.setPen(QPen(color, 0, cause.oneWay ? Qt::DashLine : Qt::SolidLine));
        color.setAlpha(cause.oneWay ? 50 : 110);
        painter.setBrush(color);
        closed ? painter.drawPolygon(toQt(screen)) : painter.drawPolyline(toQt(screen));
    };
    const auto shadeShape = [&](Polygon shape, bool closed, const SolidCause& cause) {
        for (Vec2& point : shape)
            point = grid.toScreen(point);
        shade(shape, closed, cause);
    };
    forEachSolid(level, {[&](Cell cell, const SolidCause& cause) { shade(grid.outlineOf(cell), true, cause); },
                         shadeShape, area});
}

void paintBand(QPainter& painter, const Rect& band, QColor color)
{
    painter.setPen(cosmeticPen(color, 1));
    color.setAlpha(50);
    painter.setBrush(color);
    painter.drawRect(toQt(band));
}

} // namespace rehearsal
