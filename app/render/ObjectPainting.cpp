#include "app/render/PaintJob.h"
#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"

#include <QPainter>
#include <QPainterPath>

namespace rehearsal {
namespace {

/// How far a marker reaches past its object, in the view's pixels.
constexpr double markerReach = 24;
/// With more objects than this in view, markers are drawn plainly, which is many times faster.
constexpr std::size_t mostOrnateMarkers = 1500;

double scaleOf(const QPainter& painter)
{
    return painter.worldTransform().m11();
}

QColor markerColor(const PaintJob& job)
{
    return toQt(job.styled.layer->color.value_or(Color{0xffa0a0a4}));
}

void paintTile(const PaintJob& job, const ResolvedObject& object, Color tint)
{
    QPainter& painter = job.painter;
    QRectF box = toQt(localBox(object, job.level.grid()).moved(drawOffset(object)));
    const QImage& picture = job.tiles.picture(frameAt(object.tile, job.view.milliseconds, job.nextChange), tint);
    if (picture.isNull()) {
        painter.drawImage(box, placeholder(box.size().toSize()));
        return;
    }
    box = fitted(picture.size(), box, object.tile.tileset->fillMode);
    painter.translate(box.center());
    bool across = (object.tile.flags & flippedHorizontally) != 0;
    bool down = (object.tile.flags & flippedVertically) != 0;
    if ((object.tile.flags & flippedDiagonally) != 0) {
        const double slip = (box.height() - box.width()) / 2;
        painter.translate(slip, slip);
        painter.rotate(90);
        across = std::exchange(down, !across);
    }
    painter.scale(across ? -1 : 1, down ? -1 : 1);
    painter.drawImage(box.translated(-box.center()), picture);
}

void paintText(QPainter& painter, const TextBlock& block, Vec2 size)
{
    QFont font(toQt(block.fontFamily));
    font.setPixelSize(std::clamp(block.pixelSize, 1, 4096));
    font.setBold(block.bold);
    font.setItalic(block.italic);
    font.setUnderline(block.underline);
    font.setStrikeOut(block.strikeOut);
    font.setKerning(block.kerning);
    constexpr std::array horizontal{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array vertical{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    QTextOption option(horizontal[static_cast<int>(block.alignment)]
                       | vertical[static_cast<int>(block.verticalAlignment)]);
    option.setWrapMode(block.wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(toQt(block.color));
    painter.drawText(QRectF(0, 0, size.x, size.y), toQt(block.text), option);
}

QPainterPath pinAt(QPointF tip, double pixel)
{
    QPainterPath pin;
    pin.moveTo(0, 0);
    pin.arcTo(-7, -21, 14, 14, -30, 240);
    pin.closeSubpath();
    pin.addEllipse(QPointF(0, -14), 3, 3);
    return QTransform(pixel, 0, 0, pixel, tip.x(), tip.y()).map(pin);
}

void paintMarker(QPainter& painter, const ResolvedObject& object, const Grid& grid, QColor color)
{
    const double pixel = 1 / scaleOf(painter);
    const QPolygonF outline = toQt(screenOutline(object, grid));
    const bool open = object.shape() == Shape::Polyline;
    QPainterPath path;
    if (outline.boundingRect().isNull()) {
        path = pinAt(outline[0], pixel);
    } else {
        path.addPolygon(outline);
        if (!open)
            path.closeSubpath();
    }
    QPen pen(Qt::black, 2, object.prefabMissing ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path.translated(pixel, pixel), pen);
    pen.setColor(color);
    color.setAlpha(50);
    painter.setPen(pen);
    painter.setBrush(open ? QBrush() : QBrush(color));
    painter.drawPath(path);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void paintPlainMarker(const PaintJob& job, const ResolvedObject& object)
{
    QPolygonF outline = toQt(screenOutline(object, job.level.grid()));
    if (object.shape() != Shape::Polyline)
        outline.append(outline[0]);
    job.painter.setPen(QPen(markerColor(job), 0));
    job.painter.drawPolyline(outline);
}

struct Drawn {
    ResolvedObject object;
    const Puppet* puppet = nullptr;
    /// What the layer's draw order sorts by.
    std::pair<double, int> depth;
};

std::vector<Drawn> objectsToDraw(const PaintJob& job, const ObjectIndex& index)
{
    const Layer& layer = *job.styled.layer;
    const Grid grid = job.level.grid();
    std::vector<Drawn> drawn;
    const auto add = [&](const ResolvedObject& object, const Puppet* puppet, int position) {
        // Tiled's editor sorts by height on the screen, and its exported pictures by the stored y.
        const double y = job.view.centre ? grid.toScreen(object.position()).y + (puppet ? puppet->displacement.y : 0)
                                         : object.position().y;
        drawn.push_back({object, puppet, {layer.drawOrder == DrawOrder::TopDown ? y : 0, position}});
    };
    std::vector<bool> replaced(layer.objects->size());
    std::span<const ObjectPlace> rest = job.level.objects();
    for (const Puppet& puppet : job.view.puppets) {
        // Both are sorted by id, and in a crowd the next object mostly is the one.
        if (!rest.empty() && rest[0].id < puppet.id)
            rest = {rest.size() > 1 && rest[1].id == puppet.id
                        ? rest.begin() + 1
                        : std::ranges::lower_bound(rest, puppet.id, {}, &ObjectPlace::id),
                    rest.end()};
        const bool placed = !rest.empty() && rest[0].id == puppet.id && rest[0].layer == layer.id;
        if (placed)
            replaced[rest[0].index] = true;
        if (puppet.look && puppet.layer == layer.id)
            add(*puppet.look, &puppet, placed ? rest[0].index : INT32_MAX);
    }
    for (const int position :
         index.find(layer, job.view.area.grown(Vec2{1, 1} * (markerReach / scaleOf(job.painter))))) {
        if (!replaced[position])
            add(job.level.resolve(*(*layer.objects)[position]), nullptr, position);
    }
    if (!std::ranges::is_sorted(drawn, {}, &Drawn::depth))
        std::ranges::stable_sort(drawn, {}, &Drawn::depth);
    return drawn;
}

} // namespace

void paintObject(const PaintJob& job, const ResolvedObject& object, Color tint)
{
    QPainter& painter = job.painter;
    const Grid grid = job.level.grid();
    const QPainter::CompositionMode mode = painter.compositionMode();
    const QTransform transform = painter.worldTransform();
    // A layer's blend mode is only for its tiles.
    if (!object.tile)
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    if (standsUpright(object)) {
        painter.translate(toQt(grid.toScreen(object.position())));
        painter.rotate(object.rotation);
        object.tile ? paintTile(job, object, job.styled.tint * tint)
                    : paintText(painter, *object.outline->text, object.size);
    } else {
        paintMarker(painter, object, grid,
                    object.prefabMissing ? QColor(255, 90, 100)
                    : tint == Color()    ? markerColor(job)
                                         : toQt(tint));
    }
    painter.setWorldTransform(transform);
    painter.setCompositionMode(mode);
}

void paintObjects(const PaintJob& job, const ObjectIndex& index)
{
    QPainter& painter = job.painter;
    const std::vector<Drawn> drawn = objectsToDraw(job, index);
    const QTransform transform = painter.worldTransform();
    // Pixel art that is shrunk by picking pixels flickers, and enlarged smoothly it blurs.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.deviceTransform().m11() < 1);
    const bool plain = drawn.size() > mostOrnateMarkers && job.view.centre;
    for (const Drawn& each : drawn) {
        const ResolvedObject& object = each.object;
        const bool marker = !standsUpright(object);
        if (!object.visible || (marker && !job.view.markers && !each.puppet))
            continue;
        painter.setOpacity(job.styled.opacity * std::clamp(object.opacity, 0.0, 1.0));
        if (each.puppet) {
            painter.translate(toQt(each.puppet->displacement));
            paintObject(job, object, each.puppet->tint);
            painter.setWorldTransform(transform);
        } else if (marker && plain) {
            paintPlainMarker(job, object);
        } else {
            paintObject(job, object, {});
        }
    }
}

} // namespace rehearsal
