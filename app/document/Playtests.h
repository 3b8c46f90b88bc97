#pragma once

#include "app/document/Document.h"
#include "app/document/Waiter.h"
#include "core/analysis/playtest/Trial.h"

namespace rehearsal {

/// The playtests beside a document's level. They run in the background, on the level as it is in the editor.
class Playtests final : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::string path;
        Result<Playtest> playtest;
        /// Unset until it has run.
        std::optional<Result<PlaytestResult>> result;
    };

    explicit Playtests(Document& document);

    /// The document's, which is made on first use.
    static Playtests& of(Document& document);

    const std::vector<Entry>& entries() const { return m_entries; }
    /// Looks for their files again. Those that are the same keep their results.
    void list();
    /// Whether the level has changed since the results were found.
    bool isOutdated() const { return m_outdated; }

    // These need a level that is in a file.
    Result<std::string> addCurrentRun(Waiter& waiter);
    Result<std::string> addForSolver();
    Result<> write(const Playtest& playtest);

    void run();
    void stop();
    /// The trials that are done, and all of them. The second is 0 unless they are running.
    std::pair<int, int> progress() const { return m_progress; }
    /// Takes the preview to the moment of a miss, which is given by positions in a playtest's result.
    void show(const std::string& path, int trial, int miss) const;

    /// Null unless the playtest at `path` has run.
    const PlaytestResult* resultOf(const std::string& path) const;
    /// Lays it over the document's canvas, or with no kind takes it off.
    void showHeat(std::optional<Heat> kind, const std::string& path);

Q_SIGNALS:
    void changed();
    void progressed();

private:
    using Results = std::map<std::string, Result<PlaytestResult>>;

    Result<std::string> add(Playtest playtest);
    void takeAnswer();

    Document& m_document;
    std::vector<Entry> m_entries;

    bool m_outdated = false;
    bool m_editedSinceStart = false;
    std::pair<int, int> m_progress;

    /// Last, so that its thread ends first.
    LatestJob<Results> m_job;
};

} // namespace rehearsal
