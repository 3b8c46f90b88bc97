#include "app/preview/Playback.h"

#include "app/support/Conversions.h"
#include "core/formats/BehaviorFile.h"

#include <QDeadlineTimer>

namespace rehearsal {
namespace {

constexpr std::uint64_t previewSeed = 1;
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
    const Level& level = m_document.level();
    const int tick = m_world ? m_world->tick() : 0;
    const auto stage =
        Stage::of(level, [this](const std::string& path) { return loadBehavior(path, m_document.store().files()); });
    m_problems.clear();
    m_world.reset();
    m_stage = stage.value_or(nullptr);
    if (!stage) {
        m_problems.append(translated(stage.error()));
    } else {
        for (const CastingNote& note : m_stage->notes)
            m_problems.append(translated(Error{note.message(), fileNameOf(note.error.file), note.error.line}));
        // The new run goes on from the same moment, or as near to it as there is time for.
        World& world = m_world.emplace(m_stage, previewSeed);
        for (const QDeadlineTimer deadline(rebuildBudget);
             world.actorCount() > 0 && world.tick() < tick && !deadline.hasExpired();)
            world.step();
    }
    updateTimer();
}

void Playback::updateTimer()
{
    m_clock.start();
    m_ticksTimed = 0;
    m_playing && m_watched && m_world && m_world->actorCount() > 0 ? m_frames.start() : m_frames.stop();
    Q_EMIT changed();
}

void Playback::catchUp()
{
    const qint64 due = m_clock.elapsed() * ticksPerSecond / 1000;
    const QDeadlineTimer deadline(frameBudget);
    for (qint64 owed = due - std::exchange(m_ticksTimed, due); m_world && owed > 0 && !deadline.hasExpired(); --owed)
        m_world->step();
    Q_EMIT advanced();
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
    if (m_world)
        m_world->step();
    setPlaying(false);
}

void Playback::restart()
{
    // From the files again, so that a behaviour that was edited elsewhere takes effect.
    m_world.reset();
    rebuild();
}

} // namespace rehearsal
