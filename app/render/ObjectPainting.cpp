#include "app/render/PaintJob.h"
#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"

#include <QPainter>
#include <QPainterPath>

namespace rehearsal {
namespace {

double scaleOf(const QPainter& painter)
{
    return painter.worldTransform().m11();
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

QPainterPath pinAt(QPointF tip)
{
    QPainterPath pin;
    pin.moveTo(0, 0);
    pin.arcTo(-7, -21, 14, 14, -30, 240);
    pin.closeSubpath();
    pin.addEllipse(QPointF(0, -14), 3, 3);
    return pin.translated(tip);
}

void paintPath(QPainter& painter, const QPainterPath& path, bool open, QColor color, Qt::PenStyle style)
{
    const double pixel = 1 / scaleOf(painter);
    QPen pen(Qt::black, 2, style, Qt::SquareCap, Qt::BevelJoin);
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

/// Its curves cost more than all of a view's tiles, so it is drawn once for each colour.
void paintPin(const PaintJob& job, QPointF tip, QColor color)
{
    constexpr QPoint corner(-10, -24);
    const double ratio = job.painter.device()->devicePixelRatio();
    const QImage& pin = job.tiles.marker(color.rgba(), ratio, [&] {
        QImage image(QSize(21, 28) * ratio, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintPath(painter, pinAt(-corner), false, color, Qt::SolidLine);
        painter.end();
        return image;
    });
    const QPointF at = job.painter.worldTransform().map(tip) + corner;
    job.painter.setWorldTransform({});
    job.painter.drawImage(at, pin);
}

void paintMarker(const PaintJob& job, const ResolvedObject& object, QColor color)
{
    const QPolygonF outline = toQt(screenOutline(object, job.level.grid()));
    if (outline.boundingRect().isNull()) {
        paintPin(job, outline[0], color);
        return;
    }
    const bool open = object.shape() == Shape::Polyline;
    QPainterPath path;
    path.addPolygon(outline);
    if (!open)
        path.closeSubpath();
    paintPath(job.painter, path, open, color, object.prefabMissing ? Qt::DashLine : Qt::SolidLine);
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
        paintMarker(job, object,
                    object.prefabMissing ? QColor(255, 90, 100)
                    : tint == Color()    ? markerColorOf(*job.styled.layer)
                                         : toQt(tint));
    }
    painter.setWorldTransform(transform);
    painter.setCompositionMode(mode);
}

QColor markerColorOf(const Layer& layer)
{
    return toQt(layer.color.value_or(Color{0xffa0a0a4}));
}

} // namespace rehearsal
