#include "app/document/journal/JournalFile.h"

#include "app/document/AppFiles.h"

#include <QDir>
#include <QFileInfo>
#include <QIODevice>
#include <QUuid>

namespace rehearsal {

JournalFile::JournalFile(const QString& path) : m_file(path), m_lock(path + QStringLiteral(".lock"))
{
    // The system guards the lock of an editor that is alive. Any other is stale, even if it names no process.
    m_lock.setStaleLockTime(1);
}

JournalFile::JournalFile(const QString& folder, const QString& key)
    : JournalFile(QDir(folder).filePath(patternOf(key).replace(u'*', QUuid::createUuid().toString(QUuid::Id128))))
{}

std::unique_ptr<JournalFile> JournalFile::claim(const QString& path)
{
    auto file = std::make_unique<JournalFile>(path);
    return file->m_lock.tryLock() ? std::move(file) : nullptr;
}

QString JournalFile::keyOf(const std::string& level)
{
    return isBuiltIn(level) ? QStringLiteral("unplaced") : QString::number(hashOf(level), 16);
}

Result<> JournalFile::replaceWith(std::string bytes)
{
    m_file.close();
    QDir().mkpath(QFileInfo(path()).path());
    if (!m_lock.isLocked() && !m_lock.tryLock())
        return failure(say("Files", "the folder cannot be written to"), QFileInfo(path()).path().toStdString());
    const auto size = std::ssize(bytes);
    return writeFiles(std::array{OutputFile{path().toStdString(), std::move(bytes)}}).and_then([&] {
        return resumeAt(size);
    });
}

Result<> JournalFile::resumeAt(qint64 size)
{
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered) || !m_file.resize(size) || !m_file.seek(size))
        return failure(cannotWrite(m_file));
    return {};
}

Result<> JournalFile::append(const std::string& bytes)
{
    return writeAll(m_file, bytes);
}

} // namespace rehearsal
