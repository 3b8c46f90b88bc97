#include "app/preview/Playback.h"

#include "app/support/Conversions.h"

#include <QDeadlineTimer>

namespace rehearsal {
namespace {

// In milliseconds. Past these the run falls behind, so that the window stays responsive.
constexpr int frameBudget = 8;
constexpr int rebuildBudget = 25;

} // namespace

Playback::Playback(Document& document) : QObject(&document), m_document(document)
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(1000 / ticksPerSecond);
    connect(&m_frames, &QTimer::timeout, this, &Playback::catchUp);
    // Later, so that the edit itself is on the screen first, and once for a jump across many steps.
    m_rebuildSoon.setSingleShot(true);
    m_rebuildSoon.setInterval(20);
    connect(&m_rebuildSoon, &QTimer::timeout, this, &Playback::rebuild);
    connect(&document, &Document::stepped, &m_rebuildSoon, qOverload<>(&QTimer::start));
    rebuild();
}

Playback& Playback::of(Document& document)
{
    auto* existing = document.findChild<Playback*>();
    return existing ? *existing : *new Playback(document);
}

void Playback::rebuild()
{
    const int tick = m_pilot ? m_pilot->world().tick() : 0;
    const auto stage = Stage::of(m_document.level(), m_document.store());
    m_problems.clear();
    if (!stage) {
        m_pilot.reset();
        m_problems.append(translated(stage.error()));
    } else {
        for (const CastingNote& note : (*stage)->notes)
            m_problems.append(translated(Error{note.message(), fileNameOf(note.error.file), note.error.line}));
        if (m_pilot)
            m_pilot->restage(*stage);
        Pilot& pilot = m_pilot ? *m_pilot : m_pilot.emplace(*stage);
        // The new run goes on from the same moment, or as near to it as there is time for.
        for (const QDeadlineTimer deadline(rebuildBudget); pilot.world().tick() < tick && !deadline.hasExpired();)
            pilot.step();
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
    rebuild();
}

} // namespace rehearsal
