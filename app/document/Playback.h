#pragma once

#include "app/document/Document.h"
#include "core/sim/play/Pilot.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>

namespace rehearsal {

/// The run of one document's level, against the clock. It follows edits, and never changes the level.
class Playback final : public QObject {
    Q_OBJECT

public:
    using Steering = std::function<void(Pilot&)>;

    static constexpr double slowest = 0.25;
    static constexpr double fastest = 16;

    /// It belongs to the document, and starts playing.
    explicit Playback(Document& document);

    /// The document's playback, which is made on first use.
    static Playback& of(Document& document);

    /// Null if the level cannot be run.
    const World* world() const { return m_pilot ? &m_pilot->world() : nullptr; }
    const Pilot* pilot() const { return m_pilot ? &*m_pilot : nullptr; }
    /// The run as it was before the last step that changed it. Null if there was none since the restart.
    const Timeline* formerRun() const { return m_former.get(); }
    /// Why the level, or some character in it, does not run as written.
    const QStringList& problems() const { return m_problems; }
    /// Those that are selected, or were last.
    const ObjectIds& watched() const { return m_watched; }

    /// Whether the run is behind the level's latest edit, or on its way to a tick.
    bool isStale() const { return m_waiting || m_restageSoon.isActive() || (m_pilot && m_target); }
    /// Does something with the pilot, if there is one, and shows the result. On the way to a tick, it waits until that
    /// is reached, and is dropped if another is sought first.
    void steer(Steering action);
    void takeBack();

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// The tick that it is at, or is going to.
    int playhead() const;
    /// Pauses, and goes to a tick. A long way takes several frames.
    void seek(int tick);
    /// Goes to an event, and selects who caused it.
    void showEvent(const Event& event);
    /// Goes to where an actor changed its state, and then emits `explained`.
    void explain(int actor, const Chronicle::Entry& entry);
    void select(int actor);
    /// Takes another run in place of what was played, and goes to a tick of it.
    void load(Recording recording, int tick);
    /// Also forgets what was played.
    void restart();
    /// A run that nobody sees waits.
    void setSeenBy(const QObject* viewer, bool seen);

    bool pausesAt(ObjectId character, const std::string& state) const { return m_pauses.contains({character, state}); }
    void setPausesAt(ObjectId character, const std::string& state, bool pauses);

Q_SIGNALS:
    void advanced();
    /// There is a new stage, or the way of playing changed.
    void changed();
    void watchedChanged();
    void explained(const QString& reason);

private:
    using Run = Result<std::unique_ptr<Timeline>>;

    void noteChange(const ChangeSet& changes);
    void followSelection();
    void restage();
    void ask();
    void takeAnswer();
    void adopt(Run run);
    void setTarget(std::optional<int> tick);
    void pursueTarget();
    void catchUp();
    void updateTimer();

    Document& m_document;
    std::optional<Pilot> m_pilot;
    std::unique_ptr<Timeline> m_former;
    QStringList m_problems;
    ObjectIds m_watched;
    std::set<std::pair<ObjectId, std::string>> m_pauses;

    bool m_playing = true;
    std::set<const QObject*> m_viewers;
    double m_speed = 1;
    QTimer m_frames;
    QElapsedTimer m_clock;
    /// Ticks that the clock has paid for since it was started.
    qint64 m_ticksTimed = 0;
    std::optional<int> m_target;
    std::deque<Steering> m_onArrival;
    QTimer m_pursueSoon;

    QTimer m_restageSoon;
    /// What the run, or the one being worked out, was made from, and what has changed since.
    Level m_askedLevel;
    Recording m_askedRecording;
    ChangeSet m_changes;
    /// The old run stands still meanwhile.
    bool m_waiting = false;
    /// Whether the next change begins a step, and whether the present run is from before the step under way.
    bool m_betweenSteps = true;
    bool m_runIsFormer = false;
    /// Last, so that its thread ends first.
    LatestJob<Run> m_job;
};

} // namespace rehearsal
