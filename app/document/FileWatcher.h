#pragma once

#include "app/document/PathWatcher.h"
#include "app/document/Waiter.h"
#include "core/edit/Differences.h"

namespace rehearsal {

/// Keeps a document in step with its level, tilesets, prefabs and behaviours on the disk. A file that has no unsaved
/// work is reloaded, as a step. For one that has, the user chooses, and the other side stays in the history.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document. `waiter` must outlive it.
    FileWatcher(Document& document, Waiter& waiter);

    static FileWatcher& of(const Document& document) { return *document.findChild<FileWatcher*>(); }

    /// Looks for changes at once.
    void look() { m_paths.look(); }
    /// Spares it reading a file that the document has just written.
    void noteWritten(const std::string& home) { m_paths.accept(QString::fromStdString(home)); }
    /// Reads every file but the level's own, which opening has just done, to see whether it is what the document takes
    /// it to be.
    void compareAssets();
    /// Drops the unsaved work, in a way that undo or redo can take back.
    void revert();
    /// Tells the user that a file was not reloaded, and offers to try again.
    void reportStale(const std::string& home, const Error& error, std::function<void()> again);

Q_SIGNALS:
    /// The user has asked for them.
    void differencesFound(const QString& name, const rehearsal::Result<std::vector<rehearsal::Difference>>& found);

private:
    using Hashes = std::map<std::string, std::uint64_t>;

    void follow();
    void findBehaviors();
    void loadBehaviors(const std::set<std::string>& paths);
    void watchFiles();
    void compare(const QSet<QString>& paths);
    /// Returns the error if it came to no file at all, as when the user cancels.
    Result<> reload(const std::vector<std::string>& homes);
    QString comparing() const;
    Result<Hashes> findUnsaved();
    void showDifferences(const std::string& home);
    void keepOwn(const std::string& home);
    void reportClash(const std::string& home);
    void report(const std::string& home, Notice notice);
    void settle();

    Document& m_document;
    Waiter& m_waiter;
    PathWatcher m_paths;
    /// What has changed in the level since the files that it uses were last listed.
    ChangeSet m_changes;
    QTimer m_followSoon;
    std::set<std::string> m_missingBehaviors;
    bool m_levelIsGone = false;
    /// Finds the behaviours of very many objects. Last, so that its thread ends first.
    LatestJob<std::set<std::string>> m_search;
};

} // namespace rehearsal
