#include "app/document/FileWatcher.h"

#include "app/support/Conversions.h"
#include "core/edit/OutsideChanges.h"
#include "core/edit/commands/Edits.h"
#include "core/sim/components/Component.h"

namespace rehearsal {

FileWatcher::FileWatcher(Document& document)
    : QObject(&document)
    , m_document(document)
    , m_paths(document)
    , m_changes{.assets = true}
{
    m_followSoon.setSingleShot(true);
    connect(&m_followSoon, &QTimer::timeout, this, &FileWatcher::follow);
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        // A drag changes no behaviour of what it does not add.
        if (m_document.bench().inGesture() ? !changes.addedObjects.empty() : changes.redefinesObjects())
            m_changes.add(changes);
    });
    connect(&document, &Document::stepped, &m_followSoon, qOverload<>(&QTimer::start));
    connect(&document, &Document::diskChanged, this, &FileWatcher::follow);
    connect(&m_paths, &PathWatcher::changed, this, &FileWatcher::compare);
    follow();
}

/// With its own copy of each behaviour, the level can undo a reload of one.
void FileWatcher::loadBehaviors(const ObjectIds& ids)
{
    const Level& level = m_document.level();
    for (const ObjectId id : ids) {
        const FileRef file = level.placeOf(id) ? behaviorOf(level.resolve(id)) : FileRef();
        if (!file.empty() && !level.assets().behaviors.contains(file.target())
            && !m_missingBehaviors.contains(file.target()) && !m_document.bench().editor().loadBehavior(file.target()))
            m_missingBehaviors.insert(file.target());
    }
}

void FileWatcher::follow()
{
    const Level& level = m_document.level();
    const ChangeSet changes = std::exchange(m_changes, {});
    loadBehaviors(changes.assets || changes.layerTree ? allObjects(level) : changes.objects);
    loadBehaviors(changes.addedObjects);

    std::vector<std::string> files = filesOnDisk(level, m_document.store());
    files.insert(files.end(), m_missingBehaviors.begin(), m_missingBehaviors.end());
    for (const auto& [path, error] : level.assets().unreadable)
        files.push_back(m_document.store().homeOf(path));
    QSet<QString> paths;
    for (const std::string& file : files) {
        if (!isBuiltIn(file))
            paths.insert(toQt(file));
    }
    // After Save As, what was asked about the old file no longer applies.
    for (const QString& old : m_paths.paths()) {
        if (!paths.contains(old))
            m_document.notices().withdraw(old);
    }
    m_paths.setPaths(paths);
}

void FileWatcher::compareAssets()
{
    QSet<QString> all;
    for (const std::string& home : filesOnDisk(m_document.level(), m_document.store()))
        all.insert(toQt(home));
    all.remove(m_document.path());
    compare(all);
}

void FileWatcher::compare(const QSet<QString>& paths)
{
    Editor& editor = m_document.bench().editor();
    if (!m_document.level().assets().unreadable.empty())
        editor.loadMissing();
    if (std::erase_if(m_missingBehaviors,
                      [&](const std::string& path) { return editor.loadBehavior(path).has_value(); })
        > 0)
        m_document.bench().onChange({.behaviorFiles = true});

    std::vector<std::string> homes = filesOnDisk(m_document.level(), m_document.store());
    std::erase_if(homes, [&](const std::string& home) { return !paths.contains(toQt(home)); });
    for (const QString& path : paths)
        m_document.notices().withdraw(path);
    std::vector<std::string> fresh;
    for (const OutsideChange& change :
         findOutsideChanges(m_document.level(), m_document.store(), homes, m_document.isModified())) {
        if (change.clashes && m_document.store().files().exists(change.home))
            reportClash(change.home);
        else
            fresh.push_back(change.home);
    }
    if (!fresh.empty())
        reload(fresh);
    // While its file is gone, the level is nowhere but here.
    const std::string& own = m_document.store().path();
    if (const bool gone = !m_document.store().files().exists(own);
        paths.contains(toQt(own)) && std::exchange(m_levelIsGone, gone) != gone)
        settle();
    follow();
}

void FileWatcher::reload(const std::vector<std::string>& homes)
{
    std::size_t taken = 0;
    m_document.bench().perform([&](Transaction& transaction) {
        for (const std::string& home : homes) {
            if (const Result<> ran = transaction.run(ReloadFile{FileRef::spelled(home, {})})) {
                ++taken;
                m_document.notices().withdraw(toQt(home));
            } else {
                report(home, {.text = tr("%1 was not reloaded, and stays as it is here: %2")
                                          .arg(toQt(fileNameOf(home)), translated(ran.error().cause)),
                              .choices = {{"reloadAgain", tr("Try Again"), [this, home] { reload({home}); }}}});
            }
        }
        transaction.commit(taken > 1 ? sayCounted("Commands", "Reload %n File(s)").count(taken) : Message());
        return Result<>();
    });
    m_levelIsGone = m_levelIsGone && !m_document.store().files().exists(m_document.store().path());
    if (taken > 0)
        settle();
}

void FileWatcher::settle()
{
    m_document.noteDisk(!m_levelIsGone && unsavedFiles(m_document.level(), m_document.store()).empty());
}

void FileWatcher::keepOwn(const std::string& home)
{
    const Focus focus = m_document.bench().focus();
    if (!m_document.bench().run(ReloadFile{FileRef::spelled(home, {})}))
        return;
    m_document.reverseLastStep(say("Commands", "Keep Own %1").arg(fileNameOf(home)));
    m_document.bench().refocus(focus);
    m_document.notices().withdraw(toQt(home));
    settle();
}

void FileWatcher::revert()
{
    m_document.bench().finishGesture();
    if (const std::optional<std::size_t> saved = m_document.savedSteps(); saved && !m_document.isLocked()) {
        m_document.undoStack().setIndex(static_cast<int>(*saved));
        return;
    }
    std::vector<std::string> homes = filesOnDisk(m_document.level(), m_document.store());
    const auto unsaved = unsavedFiles(m_document.level(), m_document.store());
    std::erase_if(
        homes, [&](const std::string& home) { return !unsaved.contains(home) && home != m_document.store().path(); });
    reload(homes);
}

void FileWatcher::report(const std::string& home, Notice notice)
{
    notice.key = toQt(home);

    m_document.notices().post(std::move(notice));
}

void FileWatcher::reportClash(const std::string& home)
{
    const auto takeTheirs = [this, home] { reload({home}); };
    report(home, {.text = tr("%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.")
                              .arg(toQt(fileNameOf(home))),
                  .choices = {{"showDifferences", tr("Show Differences…"),
                               [this, home] { Q_EMIT differencesWanted(toQt(home)); }},
                              {"keepMine", tr("Keep Mine"), [this, home] { keepOwn(home); }},
                              {"takeTheirs", tr("Take the Disk's"), takeTheirs}}});
}

} // namespace rehearsal
