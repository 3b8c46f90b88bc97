#include "app/canvas/OverlayPainter.h"

#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/objects/Radii.h"

#include <QPainter>

#include <bit>

namespace rehearsal {
namespace {

/// Past this many objects in view, a plain box stands for each.
constexpr std::size_t mostOutlines = 100;
/// Past this many runs or staggered cells in view, an area gets no outline.
constexpr std::int64_t mostOutlinedRuns = 20'000;
constexpr int widestLabel = 360;
const QColor erasingColor(255, 90, 100);
const QColor linkColor(255, 196, 64);
/// Keeps a light line in sight on light ground.
const QColor shadowColor(20, 22, 28, 110);

QPen cosmeticPen(QColor color, double width, Qt::PenStyle style = Qt::SolidLine)
{
    QPen pen(color, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

/// In cells.
QList<QLineF> edgesOf(const CellSet& cells)
{
    QList<QLineF> lines;
    for (const CellRun& run : cells.runs()) {
        lines.emplace_back(run.start.x, run.start.y, run.start.x, run.start.y + 1);
        lines.emplace_back(run.end(), run.start.y, run.end(), run.start.y + 1);
    }
    for (const int below : {0, 1}) {
        for (const CellSet rim = cells.without(cells.moved({0, 1 - 2 * below})); const CellRun& run : rim.runs())
            lines.emplace_back(run.start.x, run.start.y + below, run.end(), run.start.y + below);
    }
    return lines;
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, Document& document, const Rect& area, const Pointer& view,
                               QColor accent)
    : m_painter(painter)
    , m_document(document)
    , m_bench(document.bench())
    , m_level(document.level())
    , m_grid(m_level.grid())
    , m_area(area)
    , m_whole(fromQt(painter.worldTransform().inverted().mapRect(QRectF(painter.window()))).united(area))
    , m_view(view)
    , m_accent(accent)
{
    for (const StyledLayer& styled : styledLayers(m_level.map()))
        m_shifts[styled.layer->id] = styled.shift(m_level.map(), view.viewCentre);
}

void OverlayPainter::paintSolids() const
{
    // In the order of `SolidRule`.
    constexpr std::array<QRgb, 6> colors{0xff5a64, 0xff9d3c, 0xffdc50, 0xc878ff, 0x50c8ff, 0x64e696};
    const auto shade = [&](const Polygon& screen, bool closed, const SolidCause& cause) {
        if (!rehearsal::boundsOf(screen).touches(m_area))
            return;
        const QColor color(colors[static_cast<int>(cause.rule)]);
        m_painter.setPen(QPen(color, 0, cause.oneWay ? Qt::DashLine : Qt::SolidLine));
        m_painter.setBrush(withAlpha(color, cause.oneWay ? 50 : 110));
        closed ? m_painter.drawPolygon(toQt(screen)) : m_painter.drawPolyline(toQt(screen));
    };
    const auto shadeShape = [&](Polygon shape, bool closed, const SolidCause& cause) {
        for (Vec2& point : shape)
            point = m_grid.toScreen(point);
        shade(shape, closed, cause);
    };
    Surface surface = m_document.painter().surfaceOn(m_painter, m_area);
    const Vec2 cellSize = m_grid.tileSize() * surface.scale();
    // The cost follows the pixels, however many cells are in view.
    const double across = std::max(cellSize.x, cellSize.y);
    const std::optional<int> stride =
        across < 3 ? std::optional<int>(
                         std::bit_floor(static_cast<unsigned>(std::clamp<double>(1 / across, 1, TileGrid::chunkSide))))
                   : std::nullopt;
    const Vec2 size = cellSize * stride.value_or(1);
    const bool upright = m_grid.orientation() == Orientation::Orthogonal;
    const auto shadeCell = [&](Cell cell, const SolidCause& cause) {
        if (size.x >= 16 && (!upright || cause.oneWay)) {
            shade(m_grid.outlineOf(cell), true, cause);
            return;
        }
        // A slanted cell takes about half of its box.
        const Vec2 half = size * (upright ? 0.5 : 0.36);
        const Vec2 middle = surface.toPixels(m_grid.tileCorner(cell)) + Vec2{size.x + 1, 1 - size.y} / 2;
        const Cell first = cellOf(middle - half);
        const Cell end = cellOf(middle + half);
        const QRgb color = colors[static_cast<int>(cause.rule)];
        if (first.x != end.x && first.y != end.y)
            surface.fill(first.x, first.y, end.x, end.y, qPremultiply(color | (cause.oneWay ? 50U : 110U) << 24));
        if (size.x >= 16)
            surface.frame({first.corner(), end.corner()}, color | ~RGB_MASK);
    };
    forEachSolid(m_level, {shadeCell, shadeShape, m_area, &m_bench.index(), stride});
    surface.flush();
}

void OverlayPainter::paintCells(const CellSet& cells, QColor color, int alpha) const
{
    const Vec2 shift = rehearsal::shiftOf(m_bench, m_bench.currentLayer(), m_view);
    const CellSet shown = cells.intersected(m_grid.cellsIn(m_area.moved(-shift)).grown(2));
    m_painter.save();
    m_painter.translate(toQt(shift));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(withAlpha(color, alpha));
    QList<QLineF> edges;
    if (m_grid.isStaggered() && shown.count() <= mostOutlinedRuns) {
        for (const Cell cell : shown.cells()) {
            const Polygon outline = m_grid.outlineOf(cell);
            m_painter.drawPolygon(toQt(outline));
            for (std::size_t side = 0; side < outline.size(); ++side) {
                const Vec2 to = outline[(side + 1) % outline.size()];
                if (to != outline[side] && !cells.contains(m_grid.cellAt(outline[side] + to - m_grid.centreOf(cell))))
                    edges.emplace_back(toQt(outline[side]), toQt(to));
            }
        }
    } else {
        const Vec2 across = (m_grid.centreOf({2, 0}) - m_grid.centreOf({0, 0})) / 2;
        const Vec2 down = (m_grid.centreOf({0, 2}) - m_grid.centreOf({0, 0})) / 2;
        const Vec2 origin = m_grid.centreOf({0, 0}) - (across + down) / 2;
        m_painter.setTransform(QTransform(across.x, across.y, down.x, down.y, origin.x, origin.y), true);
        // Of rows that are thinner than a pixel, one stands for several.
        const int rows = std::max(1, static_cast<int>(m_view.pixel / length(down)));
        QList<QRectF> boxes;
        for (const CellRun& run : shown.runs()) {
            if (run.start.y % rows == 0)
                boxes.emplace_back(run.start.x, run.start.y, run.length, rows);
        }
        m_painter.drawRects(boxes);
        edges = std::ssize(shown.runs()) <= mostOutlinedRuns ? edgesOf(shown) : edges;
    }
    m_painter.setPen(QPen(color.lighter(150), 0));
    m_painter.drawLines(edges);
    m_painter.restore();
}

void OverlayPainter::paintLine(const Polygon& points, bool closed, QColor color) const
{
    QPolygonF line = toQt(points);
    if (closed)
        line.append(line[0]);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {cosmeticPen(Qt::white, 4), cosmeticPen(color, 2)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(line);
    }
}

void OverlayPainter::paintArrow(const Arrow& arrow) const
{
    const auto [from, to, selected] = arrow;
    const QColor color = withAlpha(linkColor, selected ? 255 : 130);
    constexpr double head = 11;
    if (length(to - from) < head * m_view.pixel
        || !segmentTouches(from, to, m_area.grown(Vec2{head, head} * m_view.pixel)))
        return;
    const Vec2 back = (from - to) * (head * m_view.pixel / length(to - from));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(cosmeticPen(shadowColor, 3));
    m_painter.drawLine(toQt(from), toQt(to + back));
    // Qt works out every dash of a line, in view or not.
    m_painter.setPen(cosmeticPen(color, 1.5, length(to - from) < 4000 * m_view.pixel ? Qt::DashLine : Qt::SolidLine));
    m_painter.drawLine(toQt(from), toQt(to + back));
    m_painter.setPen(cosmeticPen(shadowColor, 1));
    m_painter.setBrush(color);
    m_painter.drawPolygon(toQt(Polygon{to, to + rotated(back, direction(22)), to + rotated(back, direction(-22))}));
}

void OverlayPainter::paintLabel(const QString& text, Vec2 at, QPointF offset) const
{
    const QString shown = m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, widestLabel);
    QRectF box = m_painter.fontMetrics().boundingRect(shown).adjusted(-6, -2, 6, 2);
    box.moveCenter(m_painter.worldTransform().map(toQt(at)) + offset - QPointF(0, box.height() / 2));
    m_painter.save();
    m_painter.resetTransform();
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(20, 22, 28, 215));
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(Qt::white);
    m_painter.drawText(box, Qt::AlignCenter, shown);
    m_painter.restore();
}

void OverlayPainter::paintOutline(ObjectId id) const
{
    const ResolvedObject object = m_level.resolve(id);
    const Rect bounds = m_bench.index().boundsOf(*m_level.placeOf(id));
    const bool pin = bounds.size() == Vec2();
    Polygon outline =
        pin ? cornersOf({bounds.min + Vec2{-10, -24} * m_view.pixel, bounds.min + Vec2{10, 3} * m_view.pixel})
            : screenOutline(object, m_grid);
    for (Vec2& point : outline)
        point += shiftOf(id);
    paintLine(outline, pin || object.tile || object.shape() != Shape::Polyline, m_accent);
    if (m_bench.selection().size() > 1)
        return;
    const Rect drawn = rehearsal::boundsOf(outline);
    if (!object.name.empty())
        paintLabel(toQt(object.name), {drawn.centre().x, drawn.min.y}, {0, -14});
    for (const Radius& reach : m_bench.tool() == Tool::Select ? radiiOf(m_bench, id) : std::vector<Radius>()) {
        m_painter.setBrush(withAlpha(linkColor, reach.spread < 360 ? 24 : 8));
        for (const QPen& pen : {cosmeticPen(shadowColor, 3), cosmeticPen(linkColor, 1)}) {
            m_painter.setPen(pen);
            m_painter.drawPolygon(toQt(reach.outline(m_grid)).translated(toQt(shiftOf(id))));
        }
    }
}

void OverlayPainter::paintHandle(const Handle& handle) const
{
    using enum Handle::Kind;
    const QRectF box = toQt(Rect::around(handle.at, Vec2{3.5, 3.5} * m_view.pixel));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(cosmeticPen(handle.selected ? Qt::white : QColor(20, 22, 28), 1));
    m_painter.setBrush(handle.kind >= Radius                     ? linkColor
                       : handle.selected || handle.kind == Pivot ? m_accent
                                                                 : Qt::white);
    handle.kind == Size || handle.kind == Spread
        ? m_painter.drawRect(box)
        : m_painter.drawEllipse(box.adjusted(-m_view.pixel, -m_view.pixel, m_view.pixel, m_view.pixel));
}

void OverlayPainter::paintSelection() const
{
    paintCells(m_bench.focus().cells, m_accent, 70);
    const Rect near = m_whole.grown(Vec2{widestLabel, widestLabel} * m_view.pixel);
    ObjectIds inView;
    std::vector<Rect> boxes;
    for (const ObjectId id : m_bench.selection()) {
        if (const Rect bounds = m_bench.index().boundsOf(*m_level.placeOf(id)).moved(shiftOf(id));
            bounds.touches(near) || m_bench.selection().size() == 1) {
            inView.push_back(id);
            boxes.push_back(bounds);
        }
    }
    if (inView.size() > mostOutlines) {
        Surface surface = m_document.painter().surfaceOn(m_painter, m_area);
        for (const Rect& box : boxes)
            surface.frame({surface.toPixels(box.min), surface.toPixels(box.max)}, m_accent.rgb());
        surface.flush();
        inView.clear();
    }
    for (const ObjectId id : inView)
        paintOutline(id);
    for (const Handle& handle : handlesOf(m_bench, m_view))
        paintHandle(handle);
}

void OverlayPainter::paintSketch(const Sketch& sketch, Vec2 pointer) const
{
    constexpr double ghostly = 0.8;
    const bool showsTiles = !sketch.tiles.roughBounds().empty();
    if (std::optional<StyledLayer> style =
            showsTiles ? styledLayer(m_level.map(), m_bench.currentLayer()) : std::nullopt) {
        const Layer ghost{{}, {}, LayerKind::Tiles, sketch.tiles};
        style->layer = &ghost;
        style->opacity = ghostly;
        m_document.painter().paintLayer(m_painter, m_level, m_bench.index(), *style,
                                        {.area = m_area, .centre = m_view.viewCentre});
    }
    paintCells(sketch.cells, sketch.erases ? erasingColor : m_accent, showsTiles ? 24 : 80);
    if (sketch.object) {
        m_painter.save();
        m_painter.translate(toQt(sketch.shift));
        m_painter.setOpacity(ghostly);
        m_document.painter().paintObject(m_painter, m_level, *sketch.object);
        m_painter.restore();
    }
    for (const Sketch::Line& line : sketch.lines) {
        paintLine(line.points, line.closed, m_accent);
        for (const Vec2 point : line.points)
            paintHandle({Handle::Kind::Point, point});
    }
    if (sketch.band.valid()) {
        m_painter.setPen(cosmeticPen(m_accent, 1));
        m_painter.setBrush(withAlpha(m_accent, 50));
        m_painter.drawRect(toQt(sketch.band));
    }
    if (!sketch.note.empty())
        paintLabel(translated(sketch.note), pointer, {0, 46});
}

Rect OverlayPainter::boundsOfSelection(const Workbench& bench, const Pointer& view)
{
    const Level& level = bench.level();
    Rect bounds = level.grid()
                      .boundsOf(bench.focus().cells.bounds())
                      .moved(rehearsal::shiftOf(bench, bench.currentLayer(), view));
    std::map<LayerId, Rect> onLayers = bench.selectionBoundsByLayer();
    if (bench.selection().size() == 1) {
        const ObjectId id = bench.selection()[0];
        Rect& own = onLayers.begin()->second;
        own = own.united(Rect::around({own.centre().x, own.min.y}, Vec2{widestLabel / 2.0, 40} * view.pixel));
        for (const Radius& reach : radiiOf(bench, id))
            own = own.united(rehearsal::boundsOf(reach.outline(level.grid())));
    }
    for (const auto& [layer, own] : onLayers)
        bounds = bounds.united(own.moved(rehearsal::shiftOf(bench, layer, view)));
    for (const Handle& handle : handlesOf(bench, view))
        bounds = bounds.united({handle.at, handle.at});
    return bounds.grown(Vec2{28, 28} * view.pixel);
}

Rect OverlayPainter::boundsOf(Document& document, const Sketch& sketch, const Pointer& pointer)
{
    const Level& level = document.level();
    const Grid grid = level.grid();
    Rect bounds = grid.boundsOf(sketch.cells.bounds())
                      .moved(rehearsal::shiftOf(document.bench(), document.bench().currentLayer(), pointer))
                      .grown(document.painter().tiles().reach(level).size())
                      .united(sketch.band);
    if (sketch.object)
        bounds = bounds.united(
            screenBounds(level.resolve(*sketch.object), grid).moved(sketch.shift).grown(Vec2{24, 24} * pointer.pixel));
    for (const Sketch::Line& line : sketch.lines)
        bounds = bounds.united(rehearsal::boundsOf(line.points));
    if (!sketch.note.empty())
        bounds = bounds.united(Rect::around(pointer.position, Vec2{widestLabel / 2.0, 48} * pointer.pixel));
    return bounds.grown(Vec2{8, 8} * pointer.pixel);
}

} // namespace rehearsal
