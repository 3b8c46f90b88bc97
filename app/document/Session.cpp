#include "app/document/Session.h"

#include "app/document/FileWatcher.h"
#include "app/document/PictureWatcher.h"
#include "app/document/Preloading.h"
#include "app/document/Replay.h"
#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"

#include <QDir>
#include <QFileInfo>

namespace rehearsal {

namespace {

// The number is the version of what these hold.
constexpr const char* recentSetting = "session-1/recent";
constexpr const char* openSetting = "session-1/open";
constexpr const char* currentSetting = "session-1/current";

/// Where no step gives what is on the disk, a reload does. Returns false if the user cancels it.
bool reachSavedState(const Document& document, Waiter& waiter)
{
    const Waiter::Series series(waiter);
    if (!document.savedSteps() && !document.isUnplaced())
        FileWatcher::of(document).revert();
    return !series.wasCancelled();
}

void giveUpUnsaved(const Document& document)
{
    if (document.isModified())
        Journal::of(document).abandonUnsaved();
}

} // namespace

Session::Session(Prompts& prompts, QSettings& settings, const QDir& dataFolder)
    : m_prompts(prompts)
    , m_settings(settings)
    , m_waiter(std::bind_front(&Prompts::showWait, &prompts))
    , m_journals(dataFolder.filePath(QStringLiteral("journals")), m_files, m_waiter)
    , m_macros(dataFolder.filePath(QStringLiteral("macros")))
{
    connect(&m_journals, &JournalShelf::recovered, this,
            [this](Document* document) { add(std::unique_ptr<Document>(document)); });
}

Session::~Session()
{
    // It reads whole journals, which nobody waits for by now.
    m_journals.prune();
}

void Session::setCurrent(Document* document)
{
    if (document == m_current)
        return;
    if (m_current) {
        Replay::of(*m_current).end();
        m_current->bench().finishGesture();
    }
    m_current = document;
    Q_EMIT currentChanged(document);
}

void Session::tell(const QString& summary, const Error& error)
{
    if (error != Waiter::cancelled())
        m_prompts.tellFailure(summary, translated(error));
}

Document* Session::find(const QString& path) const
{
    const QString real = toQt(realPath(path.toStdString()));
    const auto found = std::ranges::find(m_documents, real, &Document::path);
    return found == m_documents.end() ? nullptr : found->get();
}

Result<std::unique_ptr<Document>> Session::withPictures(std::unique_ptr<Document> document)
{
    return readPicturesInUse(*document, document->sharedImages(), m_waiter).map([&] { return std::move(document); });
}

Document* Session::open(const QString& path)
{
    Document* document = find(path);
    if (!document) {
        const Waiter::Series series(m_waiter);
        Result<std::unique_ptr<Document>> read = m_journals.open(path).and_then(
            [this](std::unique_ptr<Document> opened) { return withPictures(std::move(opened)); });
        if (!read) {
            tell(tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), read.error());
            return nullptr;
        }
        return add(std::move(*read));
    }
    setCurrent(document);
    return document;
}

Document* Session::create(const NewLevel& wanted)
{
    QString name = tr("Untitled");
    for (int count = 2; std::ranges::count(m_documents, name + QStringLiteral(".tmx"), &Document::name) > 0; ++count)
        name = tr("Untitled %1").arg(count);
    Result<std::unique_ptr<Document>> made = Document::create(wanted, name + QStringLiteral(".tmx"), m_files, m_waiter);
    if (!made) {
        tell(tr("The level cannot be made."), made.error());
        return nullptr;
    }
    m_journals.keep(**made);
    return add(std::move(*made));
}

Document* Session::add(std::unique_ptr<Document> document)
{
    Document* added = m_documents.emplace_back(std::move(document)).get();
    auto* watcher = new FileWatcher(*added, m_waiter);
    new PictureWatcher(*added, m_waiter);
    m_macros.follow(*added);
    added->bench().aside = [this, added](Workbench::Job job) -> Result<> {
        // A save, say, would count a step as written that came after its snapshot.
        if (m_waiter.isBusy())
            return failure(say("Commands", "another edit is still under way"));
        return m_waiter.run(tr("Changing %1…").arg(added->name()), Journal::of(*added).untilReady(std::move(job)));
    };
    if (added->isModified() || added->undoStack().count() > 0)
        watcher->compareAssets();
    noteRecent(*added);
    Q_EMIT opened(added);
    setCurrent(added);
    return added;
}

QString Session::nearestFolder() const
{
    return m_current && !m_current->isUnplaced() ? toQt(m_current->folder())
                                                 : QFileInfo(recentFiles().value(0, QDir::homePath() + u'/')).path();
}

QStringList Session::recentFiles() const
{
    return m_settings.value(recentSetting).toStringList();
}

void Session::clearRecentFiles()
{
    m_settings.remove(recentSetting);
    Q_EMIT recentFilesChanged();
}

void Session::noteRecent(const Document& document)
{
    constexpr int mostRecent = 12;
    if (document.isUnplaced())
        return;
    QStringList paths = recentFiles();
    paths.removeAll(document.path());
    paths.prepend(document.path());
    m_settings.setValue(recentSetting, paths.mid(0, mostRecent));
    Q_EMIT recentFilesChanged();
}

void Session::reopen()
{
    const QStringList paths = recentFiles();
    if (const auto closed = std::ranges::find_if(
            paths, [this](const QString& path) { return !find(path) && m_files.exists(path.toStdString()); });
        closed != paths.end())
        open(*closed);
}

void Session::restore()
{
    const QVariant current = m_settings.value(currentSetting);
    const QStringList paths = m_settings.value(openSetting).toStringList();
    recover();
    if (!current.isValid())
        openSample();
    for (const QString& path : paths) {
        if (m_files.exists(path.toStdString()))
            open(path);
        else // It cannot be opened, but any unsaved work on it is announced.
            m_journals.open(path);
    }
    if (Document* front = find(current.toString()))
        setCurrent(front);
}

void Session::remember(const QList<Document*>& documents)
{
    QStringList paths;
    for (const Document* document : documents)
        paths.append(document->path());
    m_settings.setValue(openSetting, paths);
    m_settings.setValue(currentSetting, m_current ? m_current->path() : QString());
}

void Session::openSample(const QString& name)
{
    open(QStringLiteral(":/samples/%1.tmx").arg(name));
}

void Session::askAndOpen()
{
    for (const QString& path : m_prompts.askLevelsToOpen(nearestFolder()))
        open(path);
}

bool Session::mayClose(Document& document)
{
    if (!Replay::of(document).end())
        return false;
    document.bench().finishGesture();
    if (document.isModified()) {
        setCurrent(&document);
        const Prompts::Unsaved answer = m_prompts.askAboutUnsaved(document.name());
        if (answer == Prompts::Unsaved::Save ? !save(document) : answer != Prompts::Unsaved::Discard)
            return false;
    }
    const auto nothing = [] { return Result<>(); };
    return m_waiter.run(tr("Closing %1…").arg(document.name()), Journal::of(document).untilReady(nothing)).has_value();
}

bool Session::close(Document& document)
{
    if (!mayClose(document) || !reachSavedState(document, m_waiter))
        return false;
    giveUpUnsaved(document);
    if (m_macros.recordedDocument() == &document)
        m_macros.stopRecording();
    const auto found = std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get);
    const std::unique_ptr<Document> closed = std::move(*found);
    noteRecent(document);
    const auto next = m_documents.erase(found);
    if (m_current == &document)
        setCurrent(m_documents.empty() ? nullptr : (next == m_documents.end() ? m_documents.back() : *next).get());
    Q_EMIT closing(&document);
    return true;
}

bool Session::mayQuit()
{
    if (!std::ranges::all_of(m_documents, [this](const auto& document) { return mayClose(*document); })
        || !std::ranges::all_of(m_documents,
                                [this](const auto& document) { return reachSavedState(*document, m_waiter); }))
        return false;
    for (const std::unique_ptr<Document>& document : m_documents)
        giveUpUnsaved(*document);
    return true;
}

void Session::locate(Document& document, const QString& missing)
{
    const QString path = m_prompts.askWhereIs(missing);
    if (path.isEmpty())
        return;
    // The file may be back in its old place, where it was last found wanting.
    document.images().forget(realPath(path.toStdString()));
    if (const Result<> relinked = document.bench().run(RelinkFile{FileRef::spelled(missing.toStdString(), {}),
                                                                  FileRef::spelled(realPath(path.toStdString()), {})});
        !relinked)
        tell(tr("%1 cannot be used.").arg(QFileInfo(path).fileName()), relinked.error());
}

} // namespace rehearsal
