#pragma once

#include "app/document/Document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace rehearsal {

/// Tells when files have changed, come or gone, at a moment when a document can take that. It goes on through
/// replacing and deleting, which `QFileSystemWatcher` does not.
class PathWatcher final : public QObject {
    Q_OBJECT

public:
    explicit PathWatcher(Document& document);

    void setPaths(const QSet<QString>& paths);
    /// Takes a file as it is now for unchanged.
    void accept(const QString& path);
    /// Does not wait for the system to say that something happened.
    void look();
    QStringList paths() const { return m_stamps.keys(); }

Q_SIGNALS:
    void changed(const QSet<QString>& paths);

private:
    /// Unset where the file must count as changed.
    using Stamp = std::optional<std::pair<qint64, QDateTime>>;

    static Stamp stampOf(const QString& path);
    void watchAll();
    void watchSome();

    Document& m_document;
    QHash<QString, Stamp> m_stamps;
    QFileSystemWatcher m_watcher;
    QStringList m_unwatched;
    /// A file is seldom written in one go.
    QTimer m_soon;
};

} // namespace rehearsal
