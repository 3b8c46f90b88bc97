#pragma once

#include "app/document/PathWatcher.h"

namespace rehearsal {

/// Keeps a document in step with its level, tilesets, prefabs and behaviours on the disk. A file that has no unsaved
/// work is reloaded, as a step. For one that has, the user chooses, and the other side stays in the history.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document.
    explicit FileWatcher(Document& document);

    static FileWatcher& of(const Document& document) { return *document.findChild<FileWatcher*>(); }

    /// Looks for changes at once.
    void look() { m_paths.look(); }
    /// Reads every file but the level's own, which opening has just done, to see whether it is what the document takes
    /// it to be.
    void compareAssets();
    /// Drops the unsaved work, in a way that undo or redo can take back.
    void revert();

Q_SIGNALS:
    void differencesWanted(const QString& file);

private:
    void follow();
    void loadBehaviors(const ObjectIds& ids);
    void compare(const QSet<QString>& paths);
    void reload(const std::vector<std::string>& homes);
    void keepOwn(const std::string& home);
    void reportClash(const std::string& home);
    void report(const std::string& home, Notice notice);
    void settle();

    Document& m_document;
    PathWatcher m_paths;
    /// What has changed in the level since the files that it uses were last listed.
    ChangeSet m_changes;
    QTimer m_followSoon;
    std::set<std::string> m_missingBehaviors;
    bool m_levelIsGone = false;
};

} // namespace rehearsal
