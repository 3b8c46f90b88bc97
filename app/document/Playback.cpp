#include "app/document/Playback.h"

#include "app/support/Conversions.h"
#include "app/support/QueuedCall.h"
#include "core/edit/Relevance.h"
#include "core/tools/graph/Pulse.h"

#include <QDeadlineTimer>

namespace rehearsal {
namespace {

/// In milliseconds. Past it the run falls behind, so that the window stays responsive.
constexpr int frameBudget = 6;
/// In milliseconds. A drag changes the level more often than a run can be worked out.
constexpr int pauseInDrag = 15;

} // namespace

Playback::Playback(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_job(queuedCall(this, &Playback::takeAnswer))
{
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(1000 / ticksPerSecond);
    connect(&m_frames, &QTimer::timeout, this, &Playback::catchUp);
    m_pursueSoon.setSingleShot(true);
    connect(&m_pursueSoon, &QTimer::timeout, this, &Playback::pursueTarget);
    // Later, so that a jump across many steps asks once.
    m_restageSoon.setSingleShot(true);
    connect(&m_restageSoon, &QTimer::timeout, this, &Playback::restage);
    connect(&document, &Document::changed, this, &Playback::noteChange);
    connect(&document, &Document::stepped, this, [this] { m_betweenSteps = true; });
    connect(&document, &Document::choiceChanged, this, &Playback::followSelection);
    restart();
    followSelection();
}

Playback& Playback::of(Document& document)
{
    return document.part<Playback>();
}

void Playback::followSelection()
{
    ObjectIds now = charactersToWatch(m_document.bench(), m_watched);
    if (std::exchange(m_watched, now) != now)
        Q_EMIT watchedChanged();
}

void Playback::noteChange(const ChangeSet& changes)
{
    m_changes.add(changes);
    m_runIsFormer = std::exchange(m_betweenSteps, false) || m_runIsFormer;
    if (!m_restageSoon.isActive())
        m_restageSoon.start(m_document.bench().inGesture() ? pauseInDrag : 0);
}

void Playback::restage()
{
    // During a drag each answer is waited for, or on a large level none would ever arrive.
    if (m_waiting && m_document.bench().inGesture()) {
        m_restageSoon.start(pauseInDrag);
        return;
    }
    const Stage* stage = m_waiting || !m_pilot ? nullptr : &m_pilot->world().stage();
    if (mayAffectRun(m_askedLevel, m_document.level(), std::exchange(m_changes, {}), stage)) {
        ask();
        return;
    }
    m_askedLevel = m_document.level();
    Q_EMIT advanced();
}

void Playback::ask()
{
    m_askedLevel = m_document.level();
    // Without a run, what was played is kept for when the level can be run again.
    if (m_pilot)
        m_askedRecording = m_pilot->recording();
    m_changes = {};
    m_waiting = true;
    m_job.start(
        [level = m_askedLevel, &files = m_document.store().files(), recording = m_askedRecording,
         tick = playhead()](const StillWanted& wanted) { return rerun(level, files, recording, tick, wanted); });
}

void Playback::takeAnswer()
{
    std::optional<Run> run = m_job.take();
    if (!run)
        return;
    // The user may have played on or taken a move back meanwhile.
    if (m_pilot
        && (m_pilot->recording().inputs != m_askedRecording.inputs
            || m_pilot->recording().ticks < m_askedRecording.ticks))
        ask();
    else
        adopt(std::move(*run));
}

void Playback::adopt(Run run)
{
    m_waiting = false;
    m_problems.clear();
    m_target = playhead();
    if (!run) {
        m_pilot.reset();
        m_onArrival.clear();
        m_problems.append(translated(run.error()));
    } else {
        for (const CastingNote& note : (*run)->world().stage().notes)
            m_problems.append(translated(note.errorIn({}).brief()));
        if (!m_pilot)
            m_pilot.emplace(std::move(*run));
        else if (std::unique_ptr<Timeline> old = m_pilot->restage(std::move(*run)); std::exchange(m_runIsFormer, false))
            m_former = std::move(old);
    }
    pursueTarget();
    updateTimer();
}

int Playback::playhead() const
{
    return m_target.value_or(m_pilot ? m_pilot->world().tick() : 0);
}

void Playback::setTarget(std::optional<int> tick)
{
    // Among what is dropped may be the release of a key.
    if (m_pilot && !m_onArrival.empty())
        m_pilot->releaseAll();
    m_onArrival.clear();
    m_target = tick;
}

void Playback::pursueTarget()
{
    const int target = playhead();
    const QDeadlineTimer deadline(frameBudget, Qt::PreciseTimer);
    if (m_pilot && m_pilot->world().tick() != target)
        m_pilot->seek(target, [&] { return !deadline.hasExpired(); });
    if (m_pilot && m_pilot->world().tick() != target)
        m_pursueSoon.start(0);
    else if (m_pilot)
        m_target.reset();
    while (m_pilot && !m_target && !m_onArrival.empty()) {
        const Steering action = std::move(m_onArrival.front());
        m_onArrival.pop_front();
        action(*m_pilot);
    }
    Q_EMIT advanced();
}

void Playback::seek(int tick)
{
    if (m_playing)
        setPlaying(false);
    setTarget(std::max(tick, 0));
    pursueTarget();
}

void Playback::select(int actor)
{
    const ObjectId id = actor >= 0 && actor < world()->actorCount() ? world()->actor(actor).id : ObjectId::None;
    if (m_document.level().placeOf(id))
        m_document.bench().select({id});
}

void Playback::showEvent(const Event& event)
{
    seek(event.tick);
    select(event.cause);
}

void Playback::explain(int actor, const Chronicle::Entry& entry)
{
    select(actor);
    seek(entry.passage.tick - 1);
    steer([this, actor, entry](Pilot& pilot) {
        // An edit on the way may have made it another run.
        if (std::ranges::count(pilot.timeline().chronicle().lane(actor), entry) == 0)
            return;
        const Message reason = pilot.explain(actor, entry.passage);
        Q_EMIT explained(translated(describeChange(pilot.world(), entry.role, entry.passage, reason)));
    });
}

void Playback::updateTimer()
{
    m_clock.start();
    m_ticksTimed = 0;
    m_playing && !m_viewers.empty() && m_pilot && m_pilot->world().actorCount() > 0 ? m_frames.start()
                                                                                    : m_frames.stop();
    Q_EMIT changed();
}

void Playback::catchUp()
{
    const auto due = static_cast<qint64>(static_cast<double>(m_clock.elapsed()) * m_speed * ticksPerSecond / 1000);
    const QDeadlineTimer deadline(frameBudget, Qt::PreciseTimer);
    qint64 owed = due - std::exchange(m_ticksTimed, due);
    // The clock stops with the outcome.
    if (m_waiting || m_target || !m_pilot || m_pilot->world().snapshot().outcome != Outcome::Running)
        return;
    Pilot& pilot = *m_pilot;
    const World& now = pilot.world();
    for (; m_playing && now.snapshot().outcome == Outcome::Running && owed > 0 && !deadline.hasExpired(); --owed) {
        pilot.step();
        if (std::ranges::any_of(m_pauses,
                                [&](const auto& pause) { return hasJustEntered(now, pause.first, pause.second); }))
            setPlaying(false);
    }
    Q_EMIT advanced();
}

void Playback::steer(Steering action)
{
    if (m_pilot)
        m_onArrival.push_back(std::move(action));
    pursueTarget();
}

void Playback::takeBack()
{
    steer([this](const Pilot& pilot) {
        m_target = pilot.lastPress();
        m_onArrival.emplace_front(&Pilot::takeBack);
        pursueTarget();
    });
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

void Playback::setSeenBy(const QObject* viewer, bool seen)
{
    if (seen)
        m_viewers.insert(viewer);
    else
        m_viewers.erase(viewer);
    updateTimer();
}

void Playback::setPausesAt(ObjectId character, const std::string& state, bool pauses)
{
    if (pauses)
        m_pauses.emplace(character, state);
    else
        m_pauses.erase({character, state});
    Q_EMIT changed();
}

void Playback::load(Recording recording, int tick)
{
    m_pilot.reset();
    m_former.reset();
    m_askedRecording = std::move(recording);
    setTarget(tick);
    ask();
    updateTimer();
}

void Playback::restart()
{
    // A small level is ready sooner than another thread would have started.
    const Level& level = m_document.level();
    if (level.objects().size() > 2000 || level.cellBounds().area() > 1 << 17) {
        load({}, 0);
        return;
    }
    m_job.cancel();
    m_pilot.reset();
    m_former.reset();
    setTarget({});
    m_askedRecording = {};
    m_askedLevel = m_document.level();
    m_changes = {};
    adopt(rerun(m_askedLevel, m_document.store().files(), {}, 0));
}

} // namespace rehearsal
