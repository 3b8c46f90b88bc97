#pragma once

#include "app/document/Document.h"
#include "app/document/Prompts.h"
#include "core/edit/SharedTilesets.h"

#include <QSettings>

namespace rehearsal {

/// The open documents, and what happens when one is opened, saved or closed.
class Session final : public QObject {
    Q_OBJECT

public:
    /// Both must outlive the session.
    Session(Prompts& prompts, QSettings& settings) : m_prompts(prompts), m_settings(settings) {}

    Prompts& prompts() const { return m_prompts; }
    const Files& files() const { return m_files; }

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
    /// Opens the levels that were open when the editor last quit. The very first time, it opens a sample.
    void restore();
    /// Notes the open levels for `restore`, in this order.
    void remember(const QList<Document*>& documents);

    // These return false if they failed or the user cancelled.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool close(Document& document);
    /// Deals with every document's unsaved work, and leaves them open.
    bool mayQuit();

    /// Asks where to put a recording of the document's level.
    void saveRun(const Document& document, std::string recording);
    void exportImage(Document& document);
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
    bool saveTo(Document& document, const QString& path);
    bool mayClose(Document& document);
    Document* add(std::unique_ptr<Document> document);
    void noteRecent(const Document& document);
    void shareSaved(const Document& saver, const SavePlan& plan, const Followers& followers);
    QString askWhereToWrite(const Document& document, const QString& title, const char* ending, const QString& filter);

    Prompts& m_prompts;
    QSettings& m_settings;
    int m_untitled = 0;
    AppFiles m_files;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
};

} // namespace rehearsal
