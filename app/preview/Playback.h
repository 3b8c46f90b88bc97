#pragma once

#include "app/document/Document.h"
#include "core/sim/play/Pilot.h"
#include "core/sim/play/Restager.h"

#include <QElapsedTimer>
#include <QTimer>

namespace rehearsal {

/// The run of one document's level, against the clock. It follows edits, and never changes the level.
class Playback final : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.25;
    static constexpr double fastest = 16;

    /// It belongs to the document, and starts playing.
    explicit Playback(Document& document);

    /// The document's playback, which is made on first use.
    static Playback& of(Document& document);

    /// Null if the level cannot be run.
    const World* world() const { return m_pilot ? &m_pilot->world() : nullptr; }
    const Pilot* pilot() const { return m_pilot ? &*m_pilot : nullptr; }
    /// Why the level, or some character in it, does not run as written.
    const QStringList& problems() const { return m_problems; }

    /// Whether the run is behind the level's latest edit.
    bool isStale() const { return m_waiting || m_restageSoon.isActive(); }
    /// Does something with the pilot, if there is one, and shows the result.
    void steer(const std::function<void(Pilot&)>& action);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// Pauses, and goes on by one tick.
    void step();
    /// Also forgets what was played.
    void restart();
    /// A run that nobody sees waits.
    void setWatched(bool watched);

Q_SIGNALS:
    void advanced();
    /// There is a new stage, or the way of playing changed.
    void changed();

private:
    void noteChange(const ChangeSet& changes);
    void restage();
    void takeAnswer();
    void adopt(Restager::Run run);
    void catchUp();
    void updateTimer();

    Document& m_document;
    std::optional<Pilot> m_pilot;
    QStringList m_problems;
    bool m_playing = true;
    bool m_watched = false;
    double m_speed = 1;
    QTimer m_frames;
    QTimer m_restageSoon;
    /// What the run, or the one being worked out, was made from, and the cells that have changed since.
    Restager::Request m_asked;
    std::map<LayerId, CellRect> m_changedCells;
    bool m_onlyCellsChanged = true;
    /// The old run stands still meanwhile.
    bool m_waiting = false;
    bool m_steered = false;
    QElapsedTimer m_clock;
    /// Ticks that the clock has paid for since it was started.
    qint64 m_ticksTimed = 0;
    /// Last, so that its thread ends first.
    Restager m_restager;
};

} // namespace rehearsal
