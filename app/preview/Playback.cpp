#include "app/preview/Playback.h"

#include "app/support/Conversions.h"
#include "core/sim/space/SolidRules.h"

#include <QDeadlineTimer>
#include <QMetaObject>

namespace rehearsal {
namespace {

/// In milliseconds. Past it the run falls behind, so that the window stays responsive.
constexpr int frameBudget = 8;

} // namespace

Playback::Playback(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_restager(document.store().files(),
                 [this] { QMetaObject::invokeMethod(this, &Playback::takeAnswer, Qt::QueuedConnection); })
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(1000 / ticksPerSecond);
    connect(&m_frames, &QTimer::timeout, this, &Playback::catchUp);
    // Later, so that the edit itself is on the screen first, and once for a jump across many steps.
    m_restageSoon.setSingleShot(true);
    m_restageSoon.setInterval(20);
    connect(&m_restageSoon, &QTimer::timeout, this, &Playback::restage);
    connect(&document, &Document::changed, this, &Playback::noteChange);
    restart();
}

Playback& Playback::of(Document& document)
{
    auto* existing = document.findChild<Playback*>();
    return existing ? *existing : *new Playback(document);
}

void Playback::noteChange(const ChangeSet& changes)
{
    m_onlyCellsChanged = m_onlyCellsChanged && changes.onlyCells();
    for (const auto& [layer, cells] : changes.cells)
        m_changedCells[layer] = m_changedCells[layer].united(cells);
    if (!m_restageSoon.isActive())
        m_restageSoon.start();
}

void Playback::restage()
{
    // During a drag each answer is waited for, or on a large level none would ever arrive.
    if (m_waiting && m_document.bench().inGesture()) {
        m_restageSoon.start();
        return;
    }
    const bool harmless =
        std::exchange(m_onlyCellsChanged, true) && std::ranges::none_of(m_changedCells, [this](const auto& entry) {
            return maySolidsDiffer(m_asked.level, m_document.level(), entry.first, entry.second);
        });
    m_changedCells.clear();
    if (harmless)
        return;
    m_asked = {m_document.level(), m_pilot ? m_pilot->recording() : Recording(), m_pilot ? m_pilot->world().tick() : 0};
    m_restager.request(m_asked);
    m_waiting = true;
    m_steered = false;
}

void Playback::takeAnswer()
{
    std::optional<Restager::Run> run = m_restager.take();
    if (!run)
        return;
    // The user may have stepped or taken a move back meanwhile.
    if (m_steered) {
        m_onlyCellsChanged = m_waiting = false;
        restage();
    } else {
        adopt(std::move(*run));
    }
}

void Playback::adopt(Restager::Run run)
{
    m_waiting = false;
    m_problems.clear();
    if (!run) {
        m_pilot.reset();
        m_problems.append(translated(run.error()));
    } else {
        for (const CastingNote& note : (*run)->world().stage().notes)
            m_problems.append(translated(Error{note.message(), fileNameOf(note.error.file), note.error.line}));
        if (m_pilot)
            m_pilot->restage(std::move(*run));
        else
            m_pilot.emplace(std::move(*run));
    }
    updateTimer();
}

void Playback::updateTimer()
{
    m_clock.start();
    m_ticksTimed = 0;
    m_playing && m_watched && m_pilot && m_pilot->world().actorCount() > 0 ? m_frames.start() : m_frames.stop();
    Q_EMIT changed();
}

void Playback::catchUp()
{
    const auto due = static_cast<qint64>(static_cast<double>(m_clock.elapsed()) * m_speed * ticksPerSecond / 1000);
    const QDeadlineTimer deadline(frameBudget);
    qint64 owed = due - std::exchange(m_ticksTimed, due);
    if (m_waiting)
        return;
    // The clock stops with the outcome.
    for (; m_pilot && m_pilot->world().snapshot().outcome == Outcome::Running && owed > 0 && !deadline.hasExpired();
         --owed)
        m_pilot->step();
    Q_EMIT advanced();
}

void Playback::steer(const std::function<void(Pilot&)>& action)
{
    if (m_pilot)
        action(*m_pilot);
    m_steered = true;
    Q_EMIT advanced();
}

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    updateTimer();
}

void Playback::setPlaying(bool playing)
{
    m_playing = playing;
    updateTimer();
}

void Playback::setWatched(bool watched)
{
    m_watched = watched;
    updateTimer();
}

void Playback::step()
{
    steer(&Pilot::step);
    setPlaying(false);
}

void Playback::restart()
{
    // From the files again, so that a behaviour that was edited elsewhere takes effect.
    m_pilot.reset();
    m_restager.cancel();
    m_asked = {m_document.level()};
    adopt(Restager::run(m_asked, m_document.store().files(), [] { return true; }));
}

} // namespace rehearsal
