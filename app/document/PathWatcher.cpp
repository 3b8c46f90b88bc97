#include "app/document/PathWatcher.h"

#include <QFile>
#include <QFileInfo>
#include <QGuiApplication>

namespace rehearsal {

PathWatcher::PathWatcher(Document& document) : m_document(document)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(200);
    connect(&m_soon, &QTimer::timeout, this, &PathWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        if (m_stamps.contains(path))
            m_stamps[path].reset();
        m_soon.start();
    });
    // It does not put the look off, or a busy folder would do so for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_soon.isActive())
            m_soon.start();
    });
}

PathWatcher::Stamp PathWatcher::stampOf(const QString& path)
{
    const QFileInfo file(path);
    return std::pair(file.size(), file.fileTime(QFile::FileMetadataChangeTime));
}

void PathWatcher::setPaths(const QSet<QString>& paths)
{
    const qsizetype gone = m_stamps.removeIf([&](const auto& entry) { return !paths.contains(entry.key()); });
    if (gone == 0 && m_stamps.size() == paths.size())
        return;
    for (const QString& path : paths) {
        if (!m_stamps.contains(path))
            m_stamps.insert(path, stampOf(path));
    }
    watchAll();
}

void PathWatcher::accept(const QString& path)
{
    if (!m_stamps.contains(path))
        return;
    // With the old watch go the events that have not been heard yet.
    m_watcher.removePath(path);
    m_stamps[path] = stampOf(path);
    watchAll();
}

void PathWatcher::watchAll()
{
    QSet<QString> wanted;
    for (auto each = m_stamps.keyBegin(); each != m_stamps.keyEnd(); ++each) {
        // The nearest folder that is there sees the next one come.
        QString folder = QFileInfo(*each).path();
        while (!wanted.contains(folder) && !QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
            folder = QFileInfo(folder).path();
        wanted << *each << folder;
    }
    QStringList unwanted = m_watcher.files() + m_watcher.directories();
    unwanted.removeIf([&](const QString& path) { return wanted.remove(path); });
    if (!unwanted.isEmpty())
        m_watcher.removePaths(unwanted);
    m_unwatched = wanted.values();
    watchSome();
}

void PathWatcher::watchSome()
{
    // Thousands at once would hold up the window.
    constexpr qsizetype mostAtOnce = 250;
    QStringList some = m_unwatched.mid(0, mostAtOnce);
    m_unwatched.remove(0, some.size());
    some.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!some.isEmpty())
        m_watcher.addPaths(some);
    if (!m_unwatched.isEmpty())
        QTimer::singleShot(1, this, &PathWatcher::watchSome);
}

void PathWatcher::look()
{
    // A dialog may be asking about a save that is already planned.
    if (m_document.bench().inGesture() || m_document.isLocked() || QGuiApplication::modalWindow()) {
        m_soon.start();
        return;
    }
    watchAll();
    QSet<QString> paths;
    for (auto each = m_stamps.begin(); each != m_stamps.end(); ++each) {
        if (const Stamp now = stampOf(each.key()); std::exchange(each.value(), now) != now)
            paths.insert(each.key());
    }
    if (!paths.isEmpty())
        Q_EMIT changed(paths);
}

} // namespace rehearsal
