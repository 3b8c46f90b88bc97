#include "app/preview/RunOverlay.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/Looks.h"
#include "core/sim/systems/Scene.h"

#include <QPainter>
#include <QPainterPath>

namespace rehearsal {
namespace {

/// With more in view, their labels and lines would hide each other and cost more than the run.
constexpr std::size_t mostAnnotated = 300;
/// With more in view, drawing each as it looks would take longer than a frame.
constexpr std::size_t mostPortrayed = 800;
constexpr int swingTicks = 8;

/// Those that are there and could show in an area, if only by their sight cones.
std::vector<int> actorsNear(const World& world, const Rect& area)
{
    const Scene& scene = world.scene();
    const Grid grid = scene.stage.level.grid();
    std::vector<int> near;
    for (int actor = 0; actor < scene.count(); ++actor) {
        const auto* sight = scene.kit(actor).get<Sight>();
        if (scene.state.bodies[actor].present
            && area.grown(grid.tileSize() * (3 + (sight ? sight->range : 0)))
                   .contains(grid.toScreen(scene.position(actor) * scene.stage.unit)))
            near.push_back(actor);
    }
    return near;
}

/// A tint darkens what it multiplies, so the state's colour is lightened to stay itself.
Color tintFor(Color state)
{
    const QColor color = toQt(state);
    return {QColor::fromHsv(color.hsvHue(), std::min(color.hsvSaturation(), 200), std::min(255, color.value() * 5 / 4))
                .rgb()};
}

class RunPainter {
public:
    RunPainter(QPainter& painter, const World& world, RunDetails details)
        : m_painter(painter)
        , m_world(world)
        , m_scene(world.scene())
        , m_details(details)
        , m_grid(world.stage().level.grid())
        , m_toView(painter.worldTransform())
    {}

    QPointF inView(Vec2 level) const { return m_toView.map(toQt(m_grid.toScreen(level))); }

    QPolygonF inView(const Polygon& points) const
    {
        QPolygonF polygon;
        for (const Vec2 point : points)
            polygon.append(inView(point));
        return polygon;
    }

    void paintGround(int actor)
    {
        const QColor color = toQt(m_world.actor(actor).color.value_or(Color()));
        if (m_details.testFlag(RunDetail::Sight)) {
            const QColor light = m_scene.state.minds[actor].seesPlayer ? QColor(255, 70, 70) : QColor(255, 236, 150);
            m_painter.setPen(withAlpha(light, 130));
            m_painter.setBrush(withAlpha(light, 55));
            m_painter.drawPolygon(inView(sightArea(m_world, actor)));
            if (const Mind& mind = m_scene.state.minds[actor]; mind.seesPlayer) {
                m_painter.setPen(QPen(light, 2, Qt::DashLine));
                m_painter.drawLine(inView(m_world.actor(actor).position),
                                   inView(mind.lastKnown * m_world.stage().unit));
            }
        }
        if (m_details.testFlag(RunDetail::Paths) && !m_scene.kit(actor).isPlatformer()) {
            m_painter.setPen(QPen(withAlpha(color, 200), 1.5, Qt::DotLine));
            m_painter.drawPolyline(inView(wayOf(m_world, actor)));
        }
        if (m_world.tick() - m_scene.state.vitals[actor].swungAt < swingTicks) {
            Polygon arc;
            for (int degrees = -60; degrees <= 60; degrees += 15)
                arc.push_back(
                    (m_scene.position(actor) + rotated(m_scene.state.bodies[actor].facing, direction(degrees)))
                    * m_world.stage().unit);
            m_painter.setPen(QPen(Qt::white, 3, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawPolyline(inView(arc));
        }
    }

    /// Stacks what there is to say of an actor over its head.
    void paintAbove(int actor, bool controlled)
    {
        const ActorView view = m_world.actor(actor);
        QPointF at =
            inView(view.position) - QPointF(0, view.role->half.y * m_world.stage().unit.y * m_toView.m22() + 2);
        const auto* health = view.role->kit->get<Health>();
        if (health && health->max > 0 && m_details.testFlag(RunDetail::Health)) {
            const QRectF bar(at - QPointF(10, 5), QSizeF(20, 4));
            m_painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(20, 22, 28));
            m_painter.fillRect(QRectF(bar.topLeft(), QSizeF(20 * m_scene.state.vitals[actor].health / health->max, 4)),
                               QColor(240, 90, 100));
            at.ry() -= 7;
        }
        if (const Mind& mind = m_scene.state.minds[actor]; m_world.tick() < mind.sayingUntil)
            at = paintTag(at, toQt(mind.saying), Qt::white, Qt::black);
        else if (m_details.testFlag(RunDetail::StateNames) && !view.state.empty() && !controlled)
            at = paintTag(at, toQt(view.state), QColor(20, 22, 28, 215),
                          m_details.testFlag(RunDetail::StateColors)
                              ? toQt(tintFor(view.color.value_or(Color()))).lighter(135)
                              : Qt::white);
        if (view.role->broken)
            icon("exclamation-triangle-fill", warningColor)
                .paint(&m_painter, QRect(at.toPoint() - QPoint(8, 16), QSize(16, 16)));
        if (controlled) {
            m_painter.setPen(QColor(20, 22, 28));
            m_painter.setBrush(Qt::white);
            m_painter.drawPolygon(QPolygonF({at + QPointF(0, -1), at + QPointF(-4, -7), at + QPointF(4, -7)}));
        }
    }

    /// Setting pixels is much faster than asking a painter for each square.
    void paintCrowd(std::span<const int> actors)
    {
        const double ratio = m_painter.device()->devicePixelRatio();
        QImage squares(m_painter.viewport().size() * ratio, QImage::Format_ARGB32_Premultiplied);
        squares.fill(Qt::transparent);
        for (const int actor : actors) {
            const ActorView view = m_world.actor(actor);
            if (!view.role->isCharacter)
                continue;
            const Vec2 size = view.role->half * m_world.stage().unit * (2 * m_toView.m11() * ratio);
            const QPoint corner = (inView(view.position) * ratio - toQt(size / 2)).toPoint();
            const QRect square =
                QRect(corner, QSize(qRound(size.x), qRound(size.y)).expandedTo({2, 2})) & squares.rect();
            for (int y = square.top(); y <= square.bottom(); ++y)
                std::fill_n(reinterpret_cast<QRgb*>(squares.scanLine(y)) + square.left(), square.width(),
                            view.color.value_or(Color()).argb | 0xff000000);
        }
        squares.setDevicePixelRatio(ratio);
        m_painter.drawImage(0, 0, squares);
    }

    void paintShots()
    {
        for (const Shot& shot : m_scene.state.shots) {
            m_painter.setPen(
                QPen(shot.byPlayer ? QColor(Qt::white) : QColor(255, 150, 60), 3, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(inView((shot.position - atMost(shot.step * 2, 0.4)) * m_world.stage().unit),
                               inView(shot.position * m_world.stage().unit));
        }
    }

private:
    QPointF paintTag(QPointF at, const QString& text, QColor ground, QColor ink)
    {
        const QString shown = m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 160);
        QRectF box(0, 0, m_painter.fontMetrics().horizontalAdvance(shown) + 6, m_painter.fontMetrics().height());
        box.moveCenter(at - QPointF(0, box.height() / 2));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(ground);
        m_painter.drawRoundedRect(box, 3, 3);
        m_painter.setPen(ink);
        m_painter.drawText(box, Qt::AlignCenter, shown);
        return at - QPointF(0, box.height());
    }

    QPainter& m_painter;
    const World& m_world;
    const Scene& m_scene;
    RunDetails m_details;
    Grid m_grid;
    QTransform m_toView;
};

} // namespace

std::vector<Puppet> puppetsOf(const World& world, RunDetails details, const Rect& area)
{
    const Level& level = world.stage().level;
    const Grid grid = level.grid();
    const bool crowded = actorsNear(world, area).size() > mostPortrayed;
    std::vector<Puppet> puppets;
    puppets.reserve(world.actorCount());
    for (int actor = 0; actor < world.actorCount(); ++actor) {
        const ActorView view = world.actor(actor);
        const Role& role = *view.role;
        if (role.prototype ? !view.present : !role.broken && role.kit == &world.stage().kits.front())
            continue;
        Puppet& puppet = puppets.emplace_back(Puppet{role.prototype ? ObjectId::None : view.id, role.layer});
        const Vec2 centre = grid.toScreen(view.position);
        if (!view.present || (crowded && role.isCharacter)
            || !area.touches(Rect::around(centre, (role.half * 4 + Vec2{2, 2}) * grid.tileSize())))
            continue;
        ResolvedObject& look = puppet.look.emplace(level.resolve(*role.object));
        puppet.displacement = centre - grid.toScreen(role.placed * world.stage().unit);
        const std::optional<TileRef> sprite =
            details.testFlag(RunDetail::Sprites) ? spriteOf(world, actor) : std::nullopt;
        if (sprite) {
            const Vec2 before = screenBounds(look, grid).centre();
            look.tile = *sprite;
            puppet.displacement += before - screenBounds(look, grid).centre();
        }
        // Art of its own keeps its colours, and the state's shows in its name.
        if (view.color && !sprite && details.testFlag(RunDetail::StateColors))
            puppet.tint = tintFor(*view.color);
        if (const Vitals& vitals = world.snapshot().vitals[actor]; world.tick() - vitals.hurtAt < swingTicks)
            puppet.tint = {0xffff5050};
    }
    return puppets;
}

void paintRun(QPainter& painter, const World& world, RunDetails details, const Rect& area,
              std::span<const ObjectId> controlled)
{
    std::vector<int> inView = actorsNear(world, area);
    RunPainter run(painter, world, inView.size() > mostAnnotated ? RunDetails() : details);
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = painter.font();
    small.setPixelSize(9);
    painter.setFont(small);
    if (inView.size() > mostPortrayed) {
        run.paintCrowd(inView);
        std::erase_if(
            inView, [&](int actor) { return std::ranges::count(controlled, world.snapshot().vitals[actor].id) == 0; });
    }
    for (const int actor : inView)
        run.paintGround(actor);
    run.paintShots();
    for (const int actor : inView)
        run.paintAbove(actor, std::ranges::count(controlled, world.actor(actor).id) > 0);
    painter.restore();
}

} // namespace rehearsal
