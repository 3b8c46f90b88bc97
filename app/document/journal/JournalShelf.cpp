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

struct JournalShelf::Claim {
    std::unique_ptr<JournalFile> file;
    QByteArray bytes;
    journal::Contents contents;
};

namespace {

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

std::shared_ptr<JournalShelf::Claim> JournalShelf::claim(const QString& path) const
{
    auto claim = std::make_shared<Claim>();
    claim->file = JournalFile::claim(path);
    QFile reader(path);
    if (!claim->file || !reader.open(QIODevice::ReadOnly))
        return nullptr;
    claim->bytes = reader.readAll();
    reader.close();
    const std::string_view bytes(claim->bytes.constData(), claim->bytes.size());
    std::optional<journal::Contents> contents = journal::scan(bytes, m_files);
    // One that cannot be read stays, for a newer editor or a patient person.
    if (!contents)
        return nullptr;
    claim->contents = std::move(*contents);
    return claim;
}

JournalShelf::Claims JournalShelf::claimAll(const std::string& level) const
{
    Claims claims;
    for (const QFileInfo& each :
         QDir(m_folder).entryInfoList({JournalFile::patternOf(JournalFile::keyOf(level))}, QDir::Files, QDir::Time)) {
        if (std::shared_ptr<Claim> claimed = claim(each.filePath()))
            claims.push_back(std::move(claimed));
    }
    std::ranges::stable_partition(claims, [](const auto& each) { return each->contents.hasUnsavedWork(); });
    return claims;
}

Result<std::unique_ptr<Document>> JournalShelf::resume(Claim& claim, bool asCopy) const
{
    // The contents point into the bytes.
    const auto recover = [bytes = claim.bytes, contents = claim.contents, &files = m_files] {
        return journal::recover(contents, files);
    };
    return m_waiter.run(tr("Opening %1…").arg(toQt(fileNameOf(claim.contents.disk.path))), recover)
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
    const auto store = std::make_shared<LevelStore>(m_files);
    auto read = [store, path, bytes = std::move(bytes)]() mutable {
        return store->open(path.toStdString(), std::move(bytes));
    };
    return m_waiter.run(tr("Opening %1…").arg(QFileInfo(path).fileName()), std::move(read)).map([&](Level level) {
        auto document = std::make_unique<Document>(std::make_unique<LevelStore>(*store), std::move(level));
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
    Result<std::string> bytes = m_files.read(real);
    Claims claims = isBuiltIn(real) ? Claims() : claimAll(real);
    Result<std::unique_ptr<Document>> document;
    const auto own = std::ranges::find_if(claims, [&](const auto& claim) {
        if (!bytes || claim->contents.disk.path != real || !claim->contents.matches(*bytes))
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
    for (const std::shared_ptr<Claim>& claim : claimAll(std::string(stockFolder))) {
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
        if (const auto claimed = total > limit ? claim(each.filePath()) : nullptr;
            claimed && !claimed->contents.hasUnsavedWork())
            claimed->file->remove();
    }
}

} // namespace rehearsal
