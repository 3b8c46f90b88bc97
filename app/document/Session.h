#pragma once

#include "app/document/Macros.h"
#include "app/document/Prompts.h"
#include "app/document/journal/JournalShelf.h"
#include "core/edit/journal/Recovery.h"

#include <QSettings>

namespace rehearsal {

/// The open documents, and what happens when one is opened, saved or closed.
class Session final : public QObject {
    Q_OBJECT

public:
    /// `prompts` and `settings` must outlive the session. Journals and macros are kept in `dataFolder`.
    Session(Prompts& prompts, QSettings& settings, const QDir& dataFolder);
    ~Session() override;

    Prompts& prompts() const { return m_prompts; }
    const Files& files() const { return m_files; }
    Waiter& waiter() { return m_waiter; }
    /// Tells of a failure, unless it is that the user cancelled.
    void tell(const QString& summary, const Error& error);
    Macros& macros() { return m_macros; }
    /// For what concerns no one level.
    NoticeBoard& notices() { return m_notices; }

    const std::vector<std::unique_ptr<Document>>& documents() const { return m_documents; }
    /// Null when nothing is open.
    Document* current() const { return m_current; }
    void setCurrent(Document* document);

    /// A level that is already open is only brought to the front. Null if it cannot be opened.
    Document* open(const QString& path);
    void openSample(const QString& name = QStringLiteral("meadow"));
    void askAndOpen();
    Document* create(const NewLevel& wanted);
    /// Where a file dialog should start.
    QString nearestFolder() const;

    /// The latest first.
    QStringList recentFiles() const;
    void clearRecentFiles();
    /// Opens the latest level that is not open.
    void reopen();
    /// Opens the levels with unsaved work that were in no file yet when an editor was cut off.
    void recover() { m_journals.recoverUnplaced(); }
    /// Opens the levels that were open when the editor last ended. The very first time, it opens a sample.
    void restore();
    /// Notes the open levels for `restore`, in this order.
    void remember(const QList<Document*>& documents);

    // These return false if they failed or the user cancelled.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool close(Document& document);
    /// Saves or gives up every document's unsaved work, and leaves them open.
    bool mayQuit();

    /// Asks where a missing file is now, and relinks the level to it.
    void locate(Document& document, const QString& missing);

Q_SIGNALS:
    void opened(rehearsal::Document* document);
    void closing(rehearsal::Document* document);
    void currentChanged(rehearsal::Document* document);
    void saved(rehearsal::Document* document);
    void recentFilesChanged();

private:
    Document* find(const QString& path) const;
    Result<std::unique_ptr<Document>> withPictures(std::unique_ptr<Document> document);
    bool saveTo(Document& document, const QString& path);
    bool mayClose(Document& document);
    Document* add(std::unique_ptr<Document> document);
    void noteRecent(const Document& document);

    Prompts& m_prompts;
    QSettings& m_settings;
    AppFiles m_files;
    Waiter m_waiter;
    JournalShelf m_journals;
    Macros m_macros;
    NoticeBoard m_notices;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
};

} // namespace rehearsal
