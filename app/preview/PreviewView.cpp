#include "app/preview/PreviewView.h"

#include "app/support/Conversions.h"

#include <QKeyEvent>

namespace rehearsal {
namespace {

constexpr double tilesAroundCharacters = 8;
/// The least that a followed character is drawn at, in the view's pixels a tile.
constexpr double followingTileSize = 24;

quint32 identityOf(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : event.key();
}

} // namespace

PreviewView::PreviewView(const Actions& actions, QWidget* parent) : PanZoomView(parent), m_actions(actions)
{
    setAccessibleName(tr("Preview"));
    setScene(new QGraphicsScene(this));
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PreviewView::setDocument(Document* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_held.clear();
    m_painter.reset();
    if (document) {
        m_painter.emplace(document->images());
        connect(document, &Document::changed, this, &PreviewView::followLevel);
        frameCharacters();
    }
    viewport()->update();
}

void PreviewView::followStage()
{
    if (m_painter)
        m_painter->tiles().clear();
    if (isFraming())
        frameCharacters();
}

void PreviewView::followLevel(const ChangeSet& changes)
{
    if (changes.assets)
        followStage();
    const QRectF area = changes.onlyCells()
                            ? toQt(m_document->areaOfCells(changes, fromQt(sceneCentre()))) & visibleArea()
                            : visibleArea();
    viewport()->update(mapFromScene(area).boundingRect().adjusted(-1, -1, 1, 1));
}

void PreviewView::followTick()
{
    const Pilot* pilot = m_document ? Playback::of(*m_document).pilot() : nullptr;
    // With nobody in it, a run looks like the level.
    const bool peopled = pilot && pilot->world().actorCount() > 0;
    if (std::exchange(m_peopled, peopled) || peopled)
        viewport()->update();
    if (!pilot || !m_following)
        return;
    const ObjectIds& selected = m_document->bench().selection();
    const ObjectIds wanted = hasFocus() || selected.empty() ? pilot->controlled() : selected;
    const int actor = wanted.empty() ? -1 : pilot->world().indexOf(wanted[0]);
    if (actor < 0 || !pilot->world().actor(actor).role->isCharacter)
        return;
    const Grid grid = m_document->level().grid();
    if (isFraming())
        setZoom(std::max(zoom(), followingTileSize / grid.tileSize().y));
    // As far as the level's edges allow.
    const Rect level = pictureBounds(m_document->level());
    const Vec2 room = Cell{viewport()->width(), viewport()->height()}.corner() / zoom() / 2;
    const Vec2 at = grid.toScreen(pilot->world().actor(actor).position);
    const auto within = [&](double Vec2::* axis) {
        const double slack = std::max(0.0, level.size().*axis / 2 - room.*axis);
        return m_document->level().map().isInfinite()
                   ? at.*axis
                   : std::clamp(at.*axis, level.centre().*axis - slack, level.centre().*axis + slack);
    };
    centerOn(within(&Vec2::x), within(&Vec2::y));
}

void PreviewView::toggle(RunDetail detail)
{
    m_details ^= detail;
    viewport()->update();
}

void PreviewView::setFollowing(bool following)
{
    m_following = following;
    if (m_document && !following)
        frameCharacters();
    followTick();
}

void PreviewView::frameCharacters()
{
    const Grid grid = m_document->level().grid();
    const QRectF whole = toQt(pictureBounds(m_document->level()));
    Rect starts;
    if (const World* world = Playback::of(*m_document).world()) {
        for (const Role& role : world->stage().roles) {
            if (!role.prototype)
                starts = starts.united(Rect::around(grid.toScreen(role.start * world->stage().unit),
                                                    grid.tileSize() * tilesAroundCharacters));
        }
    }
    setContent(whole | toQt(starts));
    frame(whole.intersects(toQt(starts)) ? whole & toQt(starts) : whole);
}

/// Parallax and the focus border do not move with the rest.
void PreviewView::scrollContentsBy(int dx, int dy)
{
    PanZoomView::scrollContentsBy(dx, dy);
    viewport()->update();
}

void PreviewView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (m_document)
        frameCharacters();
}

bool PreviewView::event(QEvent* event)
{
    // Or a tool's shortcut would swallow the press of a game key.
    if (event->type() != QEvent::ShortcutOverride || !m_actions.gameAction(*static_cast<QKeyEvent*>(event)))
        return PanZoomView::event(event);
    event->accept();
    return true;
}

void PreviewView::keyPressEvent(QKeyEvent* event)
{
    const ActionSpec* action = m_document ? m_actions.gameAction(*event) : nullptr;
    event->setAccepted(action != nullptr);
    if (!action || event->isAutoRepeat())
        return;
    m_held[identityOf(*event)] = action;
    action->run();
}

void PreviewView::keyReleaseEvent(QKeyEvent* event)
{
    const auto held = event->isAutoRepeat() ? decltype(m_held)::node_type() : m_held.extract(identityOf(*event));
    const ActionSpec* action = held ? held.mapped() : nullptr;
    // Another key of the same action may still be down.
    if (action && action->release
        && std::ranges::none_of(m_held, [&](const auto& other) { return other.second == action; }))
        action->release();
}

void PreviewView::focusOutEvent(QFocusEvent* event)
{
    // The releases would go to whatever has the focus by then.
    m_held.clear();
    if (m_document)
        Playback::of(*m_document).steer(&Pilot::releaseAll);
    PanZoomView::focusOutEvent(event);
}

void PreviewView::drawBackground(QPainter* painter, const QRectF& rect)
{
    if (!m_document || !m_painter) {
        painter->fillRect(rect, backgroundBrush());
        return;
    }
    const Level& level = m_document->level();
    const ObjectIndex& index = m_document->bench().index();
    const QColor ground =
        level.map().background ? toQt(level.map().background.value_or(Color())) : backgroundBrush().color();

    const Pilot* pilot = Playback::of(*m_document).pilot();
    const std::vector<Puppet> puppets =
        pilot ? puppetsOf(pilot->world(), m_details, fromQt(visibleArea())) : std::vector<Puppet>();
    m_painter->paintFrame(*painter, level, index, styledLayers(level.map()),
                          {.area = fromQt(rect),
                           .centre = fromQt(sceneCentre()),
                           .milliseconds = pilot ? qint64{pilot->world().tick()} * 1000 / ticksPerSecond : 0,
                           .puppets = puppets,
                           .markers = false,
                           .plain = isCrowded(level, index, fromQt(visibleArea()))},
                          {QColor(ground.rgb()), Qt::transparent});
    if (pilot)
        paintRun(*painter, pilot->world(), m_details, fromQt(visibleArea()), pilot->controlled());
    if (hasFocus()) {
        painter->save();
        painter->resetTransform();
        painter->setPen(QPen(palette().highlight(), 6));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(viewport()->rect());
        painter->restore();
    }
}

} // namespace rehearsal
