#include "app/document/Foresight.h"

#include "app/support/QueuedCall.h"

namespace rehearsal {
namespace {

/// While the run plays, trails move on in steps of this many ticks, which spares the canvas.
constexpr int stride = 6;

} // namespace

Foresight::Foresight(Document& document)
    : QObject(&Playback::of(document))
    , m_playback(Playback::of(document))
    , m_job(queuedCall(this, &Foresight::takeAnswer))
{
    for (const auto signal : {&Playback::advanced, &Playback::changed, &Playback::watchedChanged})
        connect(&m_playback, signal, this, &Foresight::follow);
    follow();
}

Foresight& Foresight::of(Document& document)
{
    return document.part<Foresight>();
}

void Foresight::follow()
{
    const Pilot* pilot = m_playback.pilot();
    const int now = pilot ? pilot->world().tick() : 0;
    const int tick = m_playback.isPlaying() ? now - now % stride : now;
    if (!pilot || m_playback.watched() != m_basis.ids) {
        m_job.cancel();
        m_waiting = false;
        m_basis = {};
        m_known.clear();
    }
    // One that is under way is waited for, or while the run keeps changing none would ever arrive.
    if (pilot && !m_playback.watched().empty() && !m_waiting) {
        if (m_basis.stage != pilot->world().sharedStage() || m_basis.inputs != pilot->recording().inputs
            || now < m_ticks.first || now + horizon > m_ticks.second) {
            m_basis = {pilot->world().sharedStage(), pilot->recording().inputs, m_playback.watched()};
            ask(pilot->timeline(), now);
        }
    }
    std::vector<Trail> shown = partsBetween(m_known, {tick, tick + horizon});
    if (std::exchange(m_shown, shown) != shown)
        Q_EMIT changed();
}

void Foresight::ask(const Timeline& timeline, int tick)
{
    const Timeline* former = m_playback.formerRun();
    std::optional<Outset> before;
    if (former && tick <= former->chronicle().lastTick() + 2 * horizon)
        before.emplace(*former, tick);
    m_ticks = {tick, tick + 2 * horizon};
    m_waiting = true;
    m_job.start([now = Outset(timeline, tick), before = std::move(before), ids = m_basis.ids,
                 ticks = m_ticks](const StillWanted& wanted) {
        std::vector<Trail> all =
            before ? forecast(*before, ids, ticks, Trail::Kind::Before, wanted) : std::vector<Trail>();
        std::ranges::move(forecast(now, ids, ticks, Trail::Kind::Ahead, wanted), std::back_inserter(all));
        std::ranges::move(jumpArcs(now.stage, ids, wanted), std::back_inserter(all));
        return all;
    });
}

void Foresight::takeAnswer()
{
    if (std::optional<std::vector<Trail>> trails = m_job.take()) {
        m_known = std::move(*trails);
        m_waiting = false;
        follow();
    }
}

} // namespace rehearsal
