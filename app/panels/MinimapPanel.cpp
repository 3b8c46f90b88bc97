#include "app/panels/MinimapPanel.h"

#include "app/support/Conversions.h"

#include <QPainter>

namespace rehearsal {
namespace {

const Rect everywhere = Rect::around({}, {1e9, 1e9});

} // namespace

MinimapPanel::MinimapPanel(QWidget* parent) : DocumentPanel(parent)
{
    setAccessibleName(tr("Minimap"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void MinimapPanel::setVisibleArea(const QRectF& area)
{
    m_visible = area;
    update();
}

void MinimapPanel::showDocument()
{
    m_picture = {};
    update();
    if (document())
        connect(document(), &Document::changed, this, &MinimapPanel::follow);
}

void MinimapPanel::follow(const ChangeSet& changes)
{
    m_stale = changes.onlyCells() ? m_stale.united(document()->areaOfCells(changes, {})) : everywhere;
    m_soon.start();
}

void MinimapPanel::redraw()
{
    const Level& level = document()->level();
    const QRectF bounds = toQt(pictureBounds(level));
    if (bounds.isEmpty())
        return;
    const QRectF box = fitted(bounds.size(), QRectF(rect()).adjusted(4, 4, -4, -4), FillMode::PreserveAspectFit);
    const double scale = box.width() / bounds.width();
    const QTransform transform(scale, 0, 0, scale, box.x() - bounds.x() * scale, box.y() - bounds.y() * scale);
    if (std::exchange(m_transform, transform) != transform || m_picture.size() != size() * devicePixelRatio()) {
        m_picture = QImage(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        m_stale = everywhere;
    } else if (m_soon.isActive() || !m_stale.valid()) {
        return;
    }
    const QRect area = transform.mapRect(toQt(std::exchange(m_stale, {})) & bounds).toAlignedRect();
    QPainter painter(&m_picture);
    painter.setTransform(transform);
    document()->painter().paintFrame(painter, level, document()->bench().index(), styledLayers(level.map()),
                                     {.area = fromQt(transform.inverted().mapRect(QRectF(area))),
                                      .centre = Vec2{level.map().parallaxOriginX, level.map().parallaxOriginY},
                                      .markers = false,
                                      .plain = true},
                                     Ground::of(level, palette()));
}

void MinimapPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!document())
        return;
    redraw();
    painter.drawImage(0, 0, m_picture);
    for (const QPen& pen : {QPen(QColor(20, 22, 28), 4), QPen(hasFocus() ? palette().highlight() : Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawRect(m_transform.mapRect(m_visible) & QRectF(rect()).adjusted(1, 1, -1, -1));
    }
}

void MinimapPanel::keyPressEvent(QKeyEvent* event)
{
    const auto is = [event](Qt::Key key) { return event->key() == key ? 0.5 : 0; };
    const QPointF step((is(Qt::Key_Right) - is(Qt::Key_Left)) * m_visible.width(),
                       (is(Qt::Key_Down) - is(Qt::Key_Up)) * m_visible.height());
    event->setAccepted(!step.isNull());
    if (event->isAccepted())
        Q_EMIT pointed(m_visible.center() + step);
}

void MinimapPanel::mouseMoveEvent(QMouseEvent* event)
{
    Q_EMIT pointed(m_transform.inverted().map(event->position()));
}

} // namespace rehearsal
