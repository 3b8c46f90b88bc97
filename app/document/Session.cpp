#include "app/document/Session.h"

#include "app/support/Conversions.h"

#include <QDir>
#include <QFileInfo>

namespace rehearsal {

void Session::setCurrent(Document* document)
{
    if (document == m_current)
        return;
    if (m_current)
        m_current->bench().finishGesture();
    m_current = document;
    Q_EMIT currentChanged(document);
}

Document* Session::find(const QString& path) const
{
    const QString real = toQt(realPath(path.toStdString()));
    const auto found = std::ranges::find(m_documents, real, &Document::path);
    return found == m_documents.end() ? nullptr : found->get();
}

Document* Session::open(const QString& path)
{
    Document* document = find(path);
    if (!document) {
        Result<std::unique_ptr<Document>> read = Document::open(path, m_files);
        if (!read) {
            m_prompts.tellFailure(tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), translated(read.error()));
            return nullptr;
        }
        document = m_documents.emplace_back(std::move(*read)).get();
        Q_EMIT opened(document);
    }
    setCurrent(document);
    return document;
}

void Session::saveRun(const Document& document, std::string recording)
{
    const QFileInfo level(document.path());
    const QString path =
        m_prompts.askWhereToSaveRun((document.isSample() ? QDir::home() : level.dir())
                                        .filePath(level.completeBaseName() + QStringLiteral(".run.json")));
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFiles(std::array{OutputFile{path.toStdString(), std::move(recording)}}); !written)
        m_prompts.tellFailure(tr("The run was not saved."), translated(written.error()));
}

void Session::openSample(const QString& name)
{
    open(QStringLiteral(":/samples/%1.tmx").arg(name));
}

void Session::askAndOpen()
{
    const bool hasFolder = m_current && !m_current->isSample();
    for (const QString& path : m_prompts.askLevelsToOpen(hasFolder ? QFileInfo(m_current->path()).path() : QString()))
        open(path);
}

bool Session::save(Document& document)
{
    return document.isSample() ? saveAs(document) : saveTo(document, document.path());
}

bool Session::saveAs(Document& document)
{
    const QString path =
        m_prompts.askWhereToSave(document.isSample() ? QDir::home().filePath(document.name()) : document.path());
    if (path.isEmpty())
        return false;
    if (const Document* other = find(path); other && other != &document) {
        m_prompts.tellFailure(tr("%1 cannot be saved there.").arg(document.name()),
                              tr("%1 is open in another tab. Close it first, or choose another name.").arg(path));
        return false;
    }
    return saveTo(document, path);
}

bool Session::saveTo(Document& document, const QString& path)
{
    document.bench().finishGesture();
    const Result<SavePlan> plan = document.store().planSave(document.level(), path.toStdString());
    if (plan) {
        QStringList losses;
        for (const Error& loss : plan->losses)
            losses.append(translated(loss.cause));
        if (!losses.isEmpty() && !m_prompts.askAboutLosses(losses))
            return false;

        QStringList newer;
        for (const std::string& changed : document.store().changedOutside(*plan))
            newer.append(toQt(changed));
        const Prompts::Conflict answer =
            newer.isEmpty() ? Prompts::Conflict::Overwrite : m_prompts.askAboutNewer(newer);
        if (answer != Prompts::Conflict::Overwrite)
            return answer == Prompts::Conflict::SaveAs && saveAs(document);
    }
    const Result<> written = plan.and_then([&](const SavePlan& files) { return document.save(files); });
    if (written)
        Q_EMIT saved(&document);
    else
        m_prompts.tellFailure(tr("%1 was not saved. Your work is still open.").arg(document.name()),
                              translated(written.error()));
    return written.has_value();
}

bool Session::mayClose(Document& document)
{
    document.bench().finishGesture();
    if (!document.isModified())
        return true;
    setCurrent(&document);
    const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(document.name());
    return answer == Prompts::Unsaved::Save ? save(document) : answer == Prompts::Unsaved::Discard;
}

bool Session::close(Document& document)
{
    if (!mayClose(document))
        return false;
    const auto found = std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closed = std::move(*found);
    const auto next = m_documents.erase(found);
    if (m_current == &document)
        setCurrent(m_documents.empty() ? nullptr : (next == m_documents.end() ? m_documents.back() : *next).get());
    Q_EMIT closing(&document);
    return true;
}

bool Session::mayQuit()
{
    return std::ranges::all_of(m_documents, [this](const auto& document) { return mayClose(*document); });
}

void Session::locate(Document& document, const QString& missing)
{
    const QString path = m_prompts.askWhereIs(missing);
    if (path.isEmpty())
        return;
    // The file may be back in its old place, where it was last found wanting.
    document.images().forget(realPath(path.toStdString()));
    if (const Result<> relinked = document.bench().run(RelinkFile{missing.toStdString(), realPath(path.toStdString())});
        !relinked)
        m_prompts.tellFailure(tr("%1 cannot be used.").arg(QFileInfo(path).fileName()), translated(relinked.error()));
}

} // namespace rehearsal
