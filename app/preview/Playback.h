#pragma once

#include "app/document/Document.h"
#include "core/sim/World.h"

#include <QElapsedTimer>
#include <QTimer>

namespace rehearsal {

/// The run of one document's level. It follows edits, and never changes the level.
class Playback final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document, and starts playing.
    explicit Playback(Document& document);

    /// The document's playback, which is made on first use.
    static Playback& of(Document& document);

    /// Null if the level cannot be run.
    const World* world() const { return m_world ? &*m_world : nullptr; }
    /// Why the level, or some character in it, does not run as written.
    const QStringList& problems() const { return m_problems; }

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Pauses, and goes on by one tick.
    void step();
    void restart();
    /// A run that nobody sees waits.
    void setWatched(bool watched);

Q_SIGNALS:
    void advanced();
    /// There is a new stage, or playing began or ended.
    void changed();

private:
    void rebuild();
    void catchUp();
    void updateTimer();

    Document& m_document;
    std::shared_ptr<const Stage> m_stage;
    std::optional<World> m_world;
    QStringList m_problems;
    bool m_playing = true;
    bool m_watched = false;
    QTimer m_frames;
    QTimer m_rebuildSoon;
    QElapsedTimer m_clock;
    /// Ticks that the clock has paid for since it was started.
    qint64 m_ticksTimed = 0;
};

} // namespace rehearsal
