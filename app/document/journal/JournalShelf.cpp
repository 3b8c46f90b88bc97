#include "app/document/journal/JournalShelf.h"

#include "app/document/FileWatcher.h"
#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"
#include "core/edit/journal/Recovery.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QIODevice>
#include <QLocale>

namespace rehearsal {
namespace {

struct JournalReading {
    QByteArray bytes;
    /// It points into the bytes.
    journal::Contents contents;
};

/// A journal that cannot be read stays, for a newer editor or a patient person.
std::optional<JournalReading> readJournal(const QString& path, const Files& files)
{
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    std::optional<journal::Contents> contents = journal::scan(std::string_view(bytes.constData(), bytes.size()), files);
    return contents ? std::optional(JournalReading{std::move(bytes), std::move(*contents)}) : std::nullopt;
}

void announceRecovery(Document& document)
{
    const QString key = QStringLiteral("recovered");
    Notice notice{key,
                  JournalShelf::tr("Unsaved changes were recovered. You can go on, save, or undo them."),
                  {},
                  "life-preserver"};
    if (document.savedSteps() || !document.isUnplaced())
        notice.choices.push_back(
            {"discardRecovered", JournalShelf::tr("Discard"), [&document] { FileWatcher::of(document).revert(); }});
    document.notices().post(std::move(notice));
    QObject::connect(&document, &Document::titleChanged, &document, [&document, key] {
        if (!document.isModified())
            document.notices().withdraw(key);
    });
}

} // namespace

struct JournalShelf::Claim : JournalReading {
    std::unique_ptr<JournalFile> file;
};

Result<JournalShelf::Claims> JournalShelf::claimAll(const std::string& level) const
{
    Claims claims;
    for (const QFileInfo& each :
         QDir(m_folder).entryInfoList({JournalFile::patternOf(JournalFile::keyOf(level))}, QDir::Files, QDir::Time)) {
        std::unique_ptr<JournalFile> file = JournalFile::claim(each.filePath());
        if (!file)
            continue;
        const auto read = [path = each.filePath(), &files = m_files]() -> Result<std::optional<JournalReading>> {
            return readJournal(path, files);
        };
        Result<std::optional<JournalReading>> reading = m_waiter.run(tr("Reading the history…"), read);
        if (!reading)
            return failure(reading.error());
        if (std::optional<JournalReading>& sound = *reading)
            claims.push_back(std::make_shared<Claim>(Claim{std::move(*sound), std::move(file)}));
    }
    std::ranges::stable_partition(claims, [](const auto& each) { return each->contents.hasUnsavedWork(); });
    return claims;
}

Result<std::unique_ptr<Document>> JournalShelf::resume(Claim& claim, bool asCopy) const
{
    const auto recover = [reading = static_cast<const JournalReading&>(claim), &files = m_files] {
        return journal::recover(reading.contents, files);
    };
    return m_waiter.run(Document::opening(toQt(claim.contents.disk.path)), recover)
        .map([&](journal::Recovered recovered) {
            if (const std::string& path = claim.contents.disk.path; asCopy) {
                recovered.store->unplace(
                    Document::unplacedPath(tr("%1 (recovered)").arg(toQt(stemOf(path))) + toQt(extensionOf(path))));
                recovered.past.saved.reset();
            }
            auto document = std::make_unique<Document>(std::move(recovered.store), std::move(recovered.level));
            document->setPast(std::move(recovered.past));
            if (!asCopy && !recovered.departs && claim.file->resumeAt(static_cast<qint64>(claim.contents.soundSize)))
                new Journal(
                    *document, m_folder, std::move(claim.file),
                    std::ranges::count(claim.contents.steps, journal::RecordKind::Done, &journal::Record::kind));
            else if ((new Journal(*document, m_folder))->isCurrent())
                claim.file->remove();
            if (document->isModified())
                announceRecovery(*document);
            return document;
        });
}

Result<std::unique_ptr<Document>> JournalShelf::openAfresh(const QString& path, Result<std::string> bytes) const
{
    return Document::open(path, std::move(bytes), m_files, m_waiter).map([this](std::unique_ptr<Document> document) {
        keep(*document);
        return document;
    });
}

void JournalShelf::offerAsCopy(Document& document, const std::shared_ptr<Claim>& claim)
{
    const QString key = claim->file->path();
    const auto openCopy = [this, &document, claim, key] {
        Result<std::unique_ptr<Document>> copy = resume(*claim, true);
        if (!copy) {
            document.notices().post({key, translated(copy.error())});
            return;
        }
        document.notices().withdraw(key);
        Q_EMIT recovered(copy->release());
    };
    const auto discard = [&document, claim, key] {
        claim->file->remove();
        document.notices().withdraw(key);
    };
    // The second click of a double one lands on Keep.
    const auto askFirst = [this, &document, claim, key, discard] {
        document.notices().post(
            {key,
             tr("Delete that work for good?"),
             {{"deleteCopy", tr("Delete"), discard},
              {"keepCopy", tr("No, Keep That Work"), [this, &document, claim] { offerAsCopy(document, claim); }}}});
    };
    document.notices().post({key,
                             tr("There is unsaved work from %1 on another version of this level.")
                                 .arg(QLocale().toString(QFileInfo(key).lastModified(), QLocale::ShortFormat)),
                             {{"openCopy", tr("Open as a Copy"), openCopy}, {"discardCopy", tr("Delete…"), askFirst}},
                             "life-preserver"});
}

Result<std::unique_ptr<Document>> JournalShelf::open(const QString& path)
{
    const std::string real = realPath(path.toStdString());
    Result<Claims> claimed = isBuiltIn(real) ? Claims() : claimAll(real);
    if (!claimed)
        return failure(claimed.error());
    Claims& claims = *claimed;
    Result<std::string> bytes =
        m_waiter.run(Document::opening(path), [real, &files = m_files] { return files.read(real); });
    if (!bytes && bytes.error() == Waiter::cancelled())
        return failure(bytes.error());
    Result<std::unique_ptr<Document>> document;
    const auto own = std::ranges::find_if(claims, [&](const auto& claim) {
        if (!bytes || claim->contents.disk.path != real || !claim->contents.matches(hashOf(*bytes)))
            return false;
        document = resume(*claim, false);
        return document || document.error() == Waiter::cancelled();
    });
    if (own != claims.end())
        claims.erase(own);
    else
        document = openAfresh(path, std::move(bytes));
    if (!document && document.error() == Waiter::cancelled())
        return document;

    for (const std::shared_ptr<Claim>& claim : claims) {
        if (!claim->contents.hasUnsavedWork()) {
            if (document)
                claim->file->remove();
        } else if (document) {
            offerAsCopy(**document, claim);
        } else if (Result<std::unique_ptr<Document>> copy = resume(*claim, true)) {
            Q_EMIT recovered(copy->release());
        }
    }
    return document;
}

void JournalShelf::keep(Document& document) const
{
    new Journal(document, m_folder);
}

void JournalShelf::recoverUnplaced()
{
    for (const std::shared_ptr<Claim>& claim : claimAll(std::string(stockFolder)).value_or(Claims())) {
        if (!claim->contents.hasUnsavedWork())
            claim->file->remove();
        else if (Result<std::unique_ptr<Document>> document = resume(*claim, false))
            Q_EMIT recovered(document->release());
    }
}

void JournalShelf::prune(qint64 limit) const
{
    qint64 total = 0;
    for (const QFileInfo& each :
         QDir(m_folder).entryInfoList({JournalFile::patternOf(QStringLiteral("*"))}, QDir::Files, QDir::Time)) {
        total += each.size();
        const std::unique_ptr<JournalFile> file = total > limit ? JournalFile::claim(each.filePath()) : nullptr;
        if (const auto reading = file ? readJournal(file->path(), m_files) : std::nullopt;
            reading && !reading->contents.hasUnsavedWork())
            file->remove();
    }
}

} // namespace rehearsal
