#pragma once

#include "app/document/Document.h"
#include "app/document/Waiter.h"

namespace rehearsal {

/// The folder of journals. It opens levels with what their journals remember.
class JournalShelf final : public QObject {
    Q_OBJECT

public:
    /// Past it, the journals that were used longest ago go, unless they hold unsaved work.
    static constexpr qint64 mostBytes = qint64{512} << 20;

    /// `files` must outlive the shelf, its documents and the waiter.
    JournalShelf(QString folder, const Files& files, Waiter& waiter)
        : m_folder(std::move(folder))
        , m_files(files)
        , m_waiter(waiter)
    {}

    /// If the level cannot be opened, any unsaved work on it is announced with `recovered`.
    Result<std::unique_ptr<Document>> open(const QString& path);
    /// Starts a journal for a document that has none.
    void keep(Document& document) const;
    /// Announces the unsaved work on levels that were in no file yet.
    void recoverUnplaced();
    void prune(qint64 limit = mostBytes) const;

Q_SIGNALS:
    /// Whoever listens takes the document.
    void recovered(rehearsal::Document* document);

private:
    struct Claim;
    using Claims = std::vector<std::shared_ptr<Claim>>;

    /// Those with unsaved work first, and then the latest.
    Result<Claims> claimAll(const std::string& level) const;
    Result<std::unique_ptr<Document>> resume(Claim& claim, bool asCopy) const;
    Result<std::unique_ptr<Document>> openAfresh(const QString& path, Result<std::string> bytes) const;
    void offerAsCopy(Document& document, const std::shared_ptr<Claim>& claim);

    QString m_folder;
    const Files& m_files;
    Waiter& m_waiter;
};

} // namespace rehearsal
