#pragma once

#include "core/base/Result.h"

#include <QFile>
#include <QLockFile>

#include <memory>

namespace rehearsal {

/// One journal on the disk, which no other editor touches while this lives.
class JournalFile {
public:
    /// A new one, whose name starts with `key`. Nothing is written yet.
    JournalFile(const QString& folder, const QString& key);

    /// Null if another editor, or another tab, has it.
    static std::unique_ptr<JournalFile> claim(const QString& path);
    /// What the names of a level's journals start with. All levels that are in no file share one.
    static QString keyOf(const std::string& level);
    static QString patternOf(const QString& key) { return key + QStringLiteral("-*.journal"); }

    QString path() const { return m_file.fileName(); }
    Result<> replaceWith(std::string bytes);
    /// Cuts off what follows, and goes on from there.
    Result<> resumeAt(qint64 size);
    /// Once it returns, the bytes outlive the program.
    Result<> append(const std::string& bytes);
    void remove() { m_file.remove(); }

    explicit JournalFile(const QString& path);

private:
    QFile m_file;
    QLockFile m_lock;
};

} // namespace rehearsal
