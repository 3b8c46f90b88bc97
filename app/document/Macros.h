#pragma once

#include "app/document/Document.h"
#include "core/edit/script/Macro.h"

#include <QDir>
#include <QPointer>

namespace rehearsal {

/// What keymaps call a macro.
inline QString macroActionId(const QString& name)
{
    return QStringLiteral("macro.") + name;
}

/// The user's macros, which are edit scripts in a folder, and the recording of new ones.
class Macros final : public QObject {
    Q_OBJECT

public:
    explicit Macros(const QString& folder) : m_folder(folder) {}

    /// Listens for a document's steps.
    void follow(Document& document);

    QStringList names() const;
    QString pathOf(const QString& name) const;
    /// A name that is taken gets a number. Returns the name.
    Result<QString> add(const QString& name, std::string script);
    Result<QString> rename(const QString& from, const QString& to);
    void remove(const QString& name);

    /// As one step, on the selection and at the cursor. A refusal goes to the document's listeners.
    void run(const QString& name, Document& document) const;
    bool canRepeat() const { return m_lastDocument; }
    void repeatLast(Document& document) const;

    /// Null unless a macro is being recorded.
    Document* recordedDocument() const { return m_recorded; }
    void startRecording(Document& document);
    /// Those that were undone do not count.
    std::size_t recordedSteps() const;
    /// Work for another thread, which gives the script.
    std::function<Result<std::string>()> recordedScript() const;
    void stopRecording();

Q_SIGNALS:
    void listChanged();
    void renamed(const QString& from, const QString& to);
    void removed(const QString& name);
    void recordingChanged();

private:
    void noteStep(Document& document, const Deed& deed, const Focus& before);
    QString unusedName(const QString& wanted) const;

    QDir m_folder;
    QPointer<Document> m_lastDocument;
    RecordedStep m_last;
    QPointer<Document> m_recorded;
    std::vector<RecordedStep> m_steps;
    /// For each of them, `Document::stepsEver` before it.
    std::vector<int> m_positions;
};

} // namespace rehearsal
