#pragma once

#include "app/document/Document.h"
#include "app/document/Prompts.h"

namespace rehearsal {

/// The open documents, and what happens when one is opened, saved or closed.
class Session final : public QObject {
    Q_OBJECT

public:
    explicit Session(Prompts& prompts) : m_prompts(prompts) {}

    const std::vector<std::unique_ptr<Document>>& documents() const { return m_documents; }
    /// Null when nothing is open.
    Document* current() const { return m_current; }
    void setCurrent(Document* document);

    /// A level that is already open is only brought to the front. Null if it cannot be opened.
    Document* open(const QString& path);
    void openSample(const QString& name = QStringLiteral("meadow"));
    void askAndOpen();

    // These return false if they failed or the user cancelled.
    bool save(Document& document);
    bool saveAs(Document& document);
    bool close(Document& document);
    /// Deals with every document's unsaved work, and leaves them open.
    bool mayQuit();

    /// Asks where to put a recording of the document's level.
    void saveRun(const Document& document, std::string recording);
    /// Asks where a missing file is now, and relinks the level to it.
    void locate(Document& document, const QString& missing);

Q_SIGNALS:
    void opened(rehearsal::Document* document);
    void closing(rehearsal::Document* document);
    void currentChanged(rehearsal::Document* document);
    void saved(rehearsal::Document* document);

private:
    Document* find(const QString& path) const;
    bool saveTo(Document& document, const QString& path);
    bool mayClose(Document& document);

    Prompts& m_prompts;
    AppFiles m_files;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
};

} // namespace rehearsal
