#include "app/preview/LaneView.h"

#include "app/actions/Icons.h"
#include "app/support/Conversions.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace rehearsal {
namespace {

using Entry = Chronicle::Entry;

/// How near to a mark or a change a click must be, in pixels.
constexpr int markReach = 7;
constexpr int changeReach = 4;
constexpr int rightMargin = 10;

/// The first of 1, 2, 5, 10, 20, 30, 60, 120, 300 and so on that is at least `least`.
int roundSeconds(double least)
{
    constexpr std::array usual{1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600};
    const auto* found = std::ranges::lower_bound(usual, least, std::less<>());
    return found != usual.end() ? *found : static_cast<int>(std::ceil(least / usual.back())) * usual.back();
}

/// In the order of `Event::Kind`.
constexpr std::array<const char*, 8> markIcons{nullptr,       "eye-fill",     "heart-fill",  "key-fill",
                                               "unlock-fill", "slash-circle", "trophy-fill", "x-octagon-fill"};

/// The end of a run concerns everyone.
bool concerns(const Event& event, int actor)
{
    return event.cause == actor || event.subject == actor || event.kind >= Event::Kind::Won;
}

const Machine::State* stateOf(const Stage& stage, const Entry& entry)
{
    const Machine* machine = stage.roles[entry.role].kit->machine;
    return machine && entry.state > 0 ? &machine->states[entry.state] : nullptr;
}

} // namespace

LaneView::LaneView(QWidget* parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    verticalScrollBar()->setSingleStep(laneHeight);
}

void LaneView::setPlayback(Playback* playback)
{
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = playback;
    m_zoomedSpan.reset();
    if (playback) {
        connect(playback, &Playback::advanced, this, &LaneView::follow);
        connect(playback, &Playback::changed, this, &LaneView::follow);
        connect(playback, &Playback::watchedChanged, this, &LaneView::revealWatched);
    }
    follow();
}

const Timeline* LaneView::timeline() const
{
    return m_playback && m_playback->pilot() ? &m_playback->pilot()->timeline() : nullptr;
}

void LaneView::follow()
{
    const Timeline* run = timeline();
    m_actors.clear();
    for (int actor = 0; run && actor < run->chronicle().laneCount(); ++actor) {
        if (!run->chronicle().lane(actor).empty())
            m_actors.push_back(actor);
    }
    const int length = run ? run->recording().ticks : 0;
    const int whole = roundSeconds(std::max(10.0, 1.0 * length / ticksPerSecond)) * ticksPerSecond;
    if (m_zoomedSpan >= whole)
        m_zoomedSpan.reset();
    m_span = m_zoomedSpan.value_or(whole);
    horizontalScrollBar()->setRange(0, whole - m_span);
    horizontalScrollBar()->setPageStep(m_span);
    horizontalScrollBar()->setSingleStep(m_span / 20);
    const int room = viewport()->height() - rulerHeight;
    verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(m_actors.size()) * laneHeight - room));
    verticalScrollBar()->setPageStep(room);

    const int playhead = run ? m_playback->playhead() : 0;
    const int first = horizontalScrollBar()->value();
    if (std::exchange(m_playhead, playhead) != playhead && (playhead < first || playhead > first + m_span))
        horizontalScrollBar()->setValue(playhead - m_span / 10);
    viewport()->update();
}

void LaneView::revealWatched()
{
    if (timeline() && !m_playback->watched().empty()) {
        const int top = pointAt(m_playback->watched()[0], 0).y() - laneHeight / 2;
        QScrollBar& bar = *verticalScrollBar();
        bar.setValue(bar.value() + std::min(top - rulerHeight, std::max(0, top + laneHeight - viewport()->height())));
    }
    viewport()->update();
}

double LaneView::xOf(int tick) const
{
    return namesWidth
           + 1.0 * (tick - horizontalScrollBar()->value()) * (viewport()->width() - namesWidth - rightMargin) / m_span;
}

int LaneView::tickAt(double x) const
{
    const double part = (x - namesWidth) / std::max(1, viewport()->width() - namesWidth - rightMargin);
    return horizontalScrollBar()->value() + static_cast<int>(std::lround(part * m_span));
}

int LaneView::topOf(int lane) const
{
    return rulerHeight + lane * laneHeight - verticalScrollBar()->value();
}

QPoint LaneView::pointAt(ObjectId id, int tick) const
{
    const auto lane = std::ranges::lower_bound(m_actors, timeline()->world().indexOf(id)) - m_actors.begin();
    return {qRound(xOf(tick)), topOf(static_cast<int>(lane)) + laneHeight / 2};
}

LaneView::Hit LaneView::hitAt(QPointF point) const
{
    const int lane = floorToCell((point.y() - topOf(0)) / laneHeight);
    if (!timeline() || point.y() < rulerHeight || lane >= std::ssize(m_actors))
        return {};
    Hit hit{m_actors[lane]};
    const auto distanceTo = [&](int tick) { return std::abs(xOf(tick) - point.x()); };
    double nearest = changeReach;
    for (const Entry& entry : timeline()->chronicle().lane(hit.actor)) {
        if (entry.passage.owner >= 0 && distanceTo(entry.tick) <= nearest)
            nearest = distanceTo((hit.change = &entry)->tick);
    }
    // A mark and the change that it brought about are in one place, and the change says more.
    nearest = hit.change ? -1 : markReach;
    for (const Event& event : timeline()->chronicle().events()) {
        if (concerns(event, hit.actor) && distanceTo(event.tick) <= nearest)
            nearest = distanceTo((hit.event = &event)->tick);
    }
    return hit;
}

QString LaneView::tipAt(QPointF point) const
{
    const Hit hit = hitAt(point);
    if (hit.actor < 0 || point.x() < namesWidth || tickAt(point.x()) > timeline()->chronicle().lastTick())
        return {};
    if (hit.event)
        return translated(timeline()->world().describe(*hit.event));
    const std::span lane = timeline()->chronicle().lane(hit.actor);
    const auto later =
        std::ranges::upper_bound(lane, hit.change ? hit.change->tick : tickAt(point.x()), {}, &Entry::tick);
    const Machine::State* state = later == lane.begin() ? nullptr : stateOf(timeline()->world().stage(), *(later - 1));
    return !state       ? QString()
           : hit.change ? tr("Click to see why it went to %1").arg(toQt(state->name))
                        : toQt(state->name);
}

bool LaneView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTooltip(tipAt(help->pos())), this);
    return true;
}

void LaneView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt.reset();
    m_scrubbing = false;
    if (!timeline() || event->button() != Qt::LeftButton)
        return;
    const Hit hit = hitAt(event->position());
    if (event->position().x() < namesWidth - changeReach) {
        m_playback->select(hit.actor);
        return;
    }
    m_pressedAt = event->position();
    if (hit.change) {
        m_playback->explain(hit.actor, Entry(*hit.change));
    } else if (hit.event) {
        const QString text = translated(timeline()->world().describe(*hit.event));
        m_playback->showEvent(Event(*hit.event));
        Q_EMIT explained(text);
    } else {
        m_playback->seek(tickAt(event->position().x()));
        Q_EMIT explained({});
    }
}

void LaneView::mouseMoveEvent(QMouseEvent* event)
{
    m_scrubbing = m_pressedAt && (m_scrubbing || std::abs(event->position().x() - m_pressedAt->x()) >= changeReach);
    if (!m_scrubbing || !timeline())
        return;
    m_playback->seek(std::min(tickAt(event->position().x()), horizontalScrollBar()->maximum() + m_span));
}

void LaneView::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const int fixed = tickAt(event->position().x());
    const double factor = std::pow(1.5, -1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
    m_zoomedSpan = std::max(ticksPerSecond, static_cast<int>(m_span * factor));
    follow();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + fixed - tickAt(event->position().x()));
}

void LaneView::paintRuler(QPainter& painter) const
{
    constexpr double leastGap = 60;
    painter.fillRect(QRect(0, 0, viewport()->width(), rulerHeight), palette().window());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int every = roundSeconds(leastGap / std::max(1e-9, xOf(ticksPerSecond) - xOf(0))) * ticksPerSecond;
    const int first = horizontalScrollBar()->value();
    for (int tick = (first + every - 1) / every * every; tick < first + m_span; tick += every) {
        painter.drawLine(QLineF(xOf(tick), rulerHeight / 2.0, xOf(tick), rulerHeight));
        painter.drawText(QPointF(xOf(tick) + 4, rulerHeight - 5),
                         tr("%1 s").arg(locale().toString(tick / ticksPerSecond)));
    }
}

void LaneView::paintName(QPainter& painter, int actor, const QRect& lane) const
{
    const Stage& stage = timeline()->world().stage();
    const Role& role = stage.roles[timeline()->chronicle().lane(actor).back().role];
    const QRect box(8, lane.top(), namesWidth - 16, laneHeight);
    const QString id = role.prototype ? QString() : QString::number(number(role.object->id));
    const bool watched = !role.prototype && std::ranges::count(m_playback->watched(), role.object->id) > 0;
    painter.fillRect(QRect(0, lane.top(), namesWidth - 4, laneHeight),
                     watched ? palette().highlight() : palette().base());
    painter.setPen(palette().color(watched ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight, id);
    painter.setPen(palette().color(QPalette::Text));
    const int room = box.width() - painter.fontMetrics().horizontalAdvance(id) - 6;
    painter.drawText(
        box, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(translated(stage.nameOf(role)).simplified(), Qt::ElideRight, room));
}

void LaneView::paintStates(QPainter& painter, int actor, const QRect& lane) const
{
    const Chronicle& chronicle = timeline()->chronicle();
    const std::span entries = chronicle.lane(actor);
    // Entries that share a pixel are passed over, so the cost follows the width and not the length of the run.
    for (double x = lane.left(); x < std::min<double>(lane.right(), xOf(chronicle.lastTick()));) {
        const auto next = std::ranges::upper_bound(entries, tickAt(x), {}, &Entry::tick);
        const double end = std::max(x + 1, xOf(next == entries.end() ? chronicle.lastTick() : next->tick));
        const QRectF bar(QPointF(std::exchange(x, end), lane.top() + 2),
                         QPointF(std::min<double>(end, lane.right()), lane.bottom() - 1));
        if (next == entries.begin() || (next - 1)->state == Entry::absent)
            continue;
        const Machine::State* state = stateOf(timeline()->world().stage(), *(next - 1));
        const QColor color = state && state->color ? toQt(*state->color) : palette().color(QPalette::Light);
        painter.fillRect(bar.width() > 3 ? bar.adjusted(0, 0, -1, 0) : bar, color);
        if (!state || bar.width() < 40)
            continue;
        painter.setPen(inkOn(color));
        const QRectF inside = bar.adjusted(10, 0, -8, 0);
        painter.drawText(
            inside, Qt::AlignVCenter,
            painter.fontMetrics().elidedText(toQt(state->name).simplified(), Qt::ElideRight, qRound(inside.width())));
    }
}

void LaneView::paintMarks(QPainter& painter, int actor, const QRect& lane) const
{
    const std::vector<Event>& events = timeline()->chronicle().events();
    double free = lane.left() - markReach;
    for (auto event = std::ranges::lower_bound(events, tickAt(lane.left()), {}, &Event::tick);
         event != events.end() && xOf(event->tick) <= lane.right(); ++event) {
        if (!concerns(*event, actor) || (xOf(event->tick) < free && event->kind < Event::Kind::Won))
            continue;
        const QPointF centre(xOf(event->tick), lane.center().y() + 1);
        free = centre.x() + markReach;
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().dark());
        painter.drawEllipse(centre, markReach + 1, markReach + 1);
        icon(markIcons[static_cast<int>(event->kind)])
            .paint(&painter, QRect(centre.toPoint() - QPoint(5, 5), QSize(11, 11)));
    }
}

void LaneView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    if (!timeline() || m_actors.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Each character in the level gets a lane here."));
        return;
    }
    for (int lane = verticalScrollBar()->value() / laneHeight;
         lane < std::ssize(m_actors) && topOf(lane) < viewport()->height(); ++lane) {
        const QRect area(namesWidth, topOf(lane), viewport()->width() - namesWidth - rightMargin + 1, laneHeight);
        painter.setRenderHint(QPainter::Antialiasing, false);
        paintName(painter, m_actors[lane], area);
        paintStates(painter, m_actors[lane], area);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarks(painter, m_actors[lane], area);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintRuler(painter);
    if (const double x = xOf(m_playhead); x >= namesWidth) {
        painter.fillRect(QRectF(x - 2, 0, 4, viewport()->height()), palette().dark());
        painter.fillRect(QRectF(x - 1, 0, 2, viewport()->height()), palette().text());
    }
}

} // namespace rehearsal
