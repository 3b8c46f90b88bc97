#include "app/document/AppFiles.h"

#include "app/document/Waiter.h"
#include "app/support/Conversions.h"

#include <QDir>
#include <QSaveFile>

#include <deque>

namespace rehearsal {

Result<std::string> AppFiles::read(const std::string& path) const
{
    QFile file(toQt(path));
    if (isBuiltIn(path) && file.open(QIODevice::ReadOnly))
        return file.readAll().toStdString();
    return Files::read(path);
}

bool AppFiles::exists(const std::string& path) const
{
    return isBuiltIn(path) ? QFile::exists(toQt(path)) : Files::exists(path);
}

Error cannotWrite(const QFileDevice& file)
{
    return {say("Files", "the file cannot be written: %1").arg(file.errorString().toStdString()),
            file.fileName().toStdString()};
}

Result<> writeAll(QFileDevice& file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            return failure(cannotWrite(file));
        bytes.remove_prefix(written);
    }
    return {};
}

Result<> writeFiles(std::span<const OutputFile> files, std::span<const OutputFile> more, const StillWanted& wanted)
{
    std::deque<QSaveFile> pending;
    for (const std::span<const OutputFile> part : {files, more}) {
        for (const OutputFile& output : part) {
            QSaveFile& file = pending.emplace_back(toQt(output.path));
            if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, output.bytes))
                return failure(cannotWrite(file));
        }
    }
    if (wanted && !wanted())
        return failure(Waiter::cancelled());
    for (QSaveFile& file : pending) {
        if (!file.commit())
            return failure(cannotWrite(file));
    }
    return {};
}

Result<> writePlan(const SavePlan& plan, std::span<const OutputFile> others, const StillWanted& wanted)
{
    const bool copiesStock =
        std::ranges::any_of(plan.files, [&](const OutputFile& file) { return folderOf(file.path) == plan.stockCopy; });
    const bool madeFolder = copiesStock && QDir().mkdir(toQt(plan.stockCopy));
    Result<> written = writeFiles(plan.files, others, wanted);
    if (!written && madeFolder)
        QDir().rmdir(toQt(plan.stockCopy));
    return written;
}

} // namespace rehearsal
