#pragma once

#include "app/document/Document.h"
#include "core/analysis/solver/Solver.h"

namespace rehearsal {

/// Asks whether a document's player can get through, in the background. A win then plays in the preview.
class Solving final : public QObject {
    Q_OBJECT

public:
    static constexpr int mostSeconds = 60;

    explicit Solving(Document& document);

    /// The document's, which is made on first use.
    static Solving& of(Document& document);

    void start(bool unseen);
    /// It still answers, with how far it got.
    void stop() { m_stopped = true; }
    bool isRunning() const { return m_running; }

    /// The verdict and its reason, or how far the search has come. Empty before the first.
    const QString& status() const { return m_status; }
    bool hasRun() const { return m_solution && m_solution->recording.ticks > 0; }
    /// Plays the winning run, or else the one that got furthest.
    void watch() const;

Q_SIGNALS:
    void changed();

private:
    void takeAnswer();
    void setStatus(const QString& status);

    Document& m_document;
    bool m_running = false;
    bool m_unseen = false;

    std::atomic<bool> m_stopped = false;
    QString m_status;
    std::optional<Solution> m_solution;
    /// Last, so that its thread ends first.
    LatestJob<Result<Solution>> m_job;
};

} // namespace rehearsal
