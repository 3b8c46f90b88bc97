#pragma once

#include "app/document/Playback.h"
#include "core/sim/play/Forecast.h"

namespace rehearsal {

/// Keeps the trails of a playback's watched characters, which it works out on another thread.
class Foresight final : public QObject {
    Q_OBJECT

public:
    /// How far ahead a trail reaches.
    static constexpr int horizon = 5 * ticksPerSecond;

    explicit Foresight(Document& document);

    /// The document's, which is made on first use.
    static Foresight& of(Document& document);

    const std::vector<Trail>& trails() const { return m_shown; }
    bool isStale() const { return m_waiting; }

Q_SIGNALS:
    void changed();

private:
    /// What trails were worked out for.
    struct Basis {
        std::shared_ptr<const Stage> stage;
        std::vector<Input> inputs;
        ObjectIds ids;
    };

    void follow();
    void ask(const Timeline& timeline, int tick);
    void takeAnswer();

    Playback& m_playback;
    Basis m_basis;
    std::pair<int, int> m_ticks;
    bool m_waiting = false;
    std::vector<Trail> m_known;
    std::vector<Trail> m_shown;
    /// Last, so that its thread ends first.
    LatestJob<std::vector<Trail>> m_job;
};

} // namespace rehearsal
