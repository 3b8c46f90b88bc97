#include "app/document/FileWatcher.h"

#include "app/support/Conversions.h"
#include "app/support/QueuedCall.h"
#include "core/edit/OutsideChanges.h"
#include "core/edit/commands/Edits.h"
#include "core/sim/components/Component.h"

namespace rehearsal {
namespace {

std::set<std::string> behaviorsOf(const Level& level, const ObjectIds& ids)
{
    std::set<std::string> paths;
    for (const ObjectId id : ids) {
        if (const FileRef file = level.placeOf(id) ? behaviorOf(level.resolve(id)) : FileRef(); !file.empty())
            paths.insert(file.target());
    }
    return paths;
}

} // namespace

FileWatcher::FileWatcher(Document& document, Waiter& waiter)
    : QObject(&document)
    , m_document(document)
    , m_waiter(waiter)
    , m_paths(document)
    , m_changes{.assets = true}
    , m_search(queuedCall(this, &FileWatcher::follow))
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
void FileWatcher::loadBehaviors(const std::set<std::string>& paths)
{
    for (const std::string& path : paths) {
        if (!m_document.level().assets().behaviors.contains(path) && !m_missingBehaviors.contains(path)
            && !m_document.bench().editor().loadBehavior(path))
            m_missingBehaviors.insert(path);
    }
}

void FileWatcher::findBehaviors()
{
    constexpr std::size_t mostAtOnce = 20'000;
    const Level& level = m_document.level();
    const ChangeSet changes = std::exchange(m_changes, {});
    ObjectIds ids = changes.assets || changes.layerTree ? allObjects(level) : changes.objects;
    ids.insert(ids.end(), changes.addedObjects.begin(), changes.addedObjects.end());
    loadBehaviors(m_search.take().value_or(std::set<std::string>()));
    if (ids.size() <= mostAtOnce)
        loadBehaviors(behaviorsOf(level, ids));
    else // It looks at all, since it takes the place of a search that is under way.
        m_search.start([level](const StillWanted& /*wanted*/) { return behaviorsOf(level, allObjects(level)); });
}

void FileWatcher::follow()
{
    findBehaviors();
    watchFiles();
}

void FileWatcher::watchFiles()
{
    const Level& level = m_document.level();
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
    const auto find = [homes, modified = m_document.isModified()](const Level& level, const LevelStore& store) {
        return Result<std::vector<OutsideChange>>(findOutsideChanges(level, store, homes, modified));
    };
    const auto takeChanges = [this](const std::vector<OutsideChange>& changes) {
        std::vector<std::string> fresh;
        for (const OutsideChange& change : changes) {
            if (change.clashes && m_document.store().files().exists(change.home))
                reportClash(change.home);
            else
                fresh.push_back(change.home);
        }
        return fresh.empty() ? Result<>() : reload(fresh);
    };
    const Waiter::Series series(m_waiter);
    if (const Result<> taken = m_waiter.run(comparing(), m_document.onSnapshot(find)).and_then(takeChanges); !taken) {
        for (const std::string& home : homes)
            reportStale(home, taken.error(), [this, paths] { compare(paths); });
    }
    // While its file is gone, the level is nowhere but here.
    const std::string& own = m_document.store().path();
    if (const bool gone = !m_document.store().files().exists(own);
        paths.contains(toQt(own)) && std::exchange(m_levelIsGone, gone) != gone)
        settle();
    follow();
}

Result<> FileWatcher::reload(const std::vector<std::string>& homes)
{
    const auto outcomes = std::make_shared<std::map<std::string, Result<>>>();
    const auto work = [homes, outcomes](Transaction& transaction) {
        std::size_t taken = 0;
        for (const std::string& home : homes)
            taken += ((*outcomes)[home] = transaction.run(ReloadFile{FileRef::spelled(home, {})})) ? 1 : 0;
        transaction.commit(taken > 1 ? sayCounted("Commands", "Reload %n File(s)").count(taken) : Message());
        return Result<>();
    };
    return m_document.bench().perform(work).map([&] {
        bool anyTaken = false;
        for (const auto& [home, outcome] : *outcomes) {
            anyTaken = anyTaken || outcome;
            if (outcome)
                m_document.notices().withdraw(toQt(home));
            else
                reportStale(home, outcome.error(), [this, home] { reload({home}); });
        }
        m_levelIsGone = m_levelIsGone && !m_document.store().files().exists(m_document.store().path());
        if (anyTaken)
            settle();
    });
}

QString FileWatcher::comparing() const
{
    return tr("Comparing %1 with the disk…").arg(m_document.name());
}

Result<FileWatcher::Hashes> FileWatcher::findUnsaved()
{
    const auto find = [](const Level& level, const LevelStore& store) {
        return Result<Hashes>(unsavedFiles(level, store));
    };
    return m_waiter.run(comparing(), m_document.onSnapshot(find));
}

void FileWatcher::settle()
{
    // If the user cancels, the level counts as unsaved, which loses nothing.
    m_document.noteDisk(!m_levelIsGone && findUnsaved() == Hashes());
}

void FileWatcher::showDifferences(const std::string& home)
{
    const auto find = [home](const Level& level, const LevelStore& store) {
        return differencesFromDisk(level, store, home);
    };
    if (const auto found = m_waiter.run(comparing(), m_document.onSnapshot(find));
        found || found.error() != Waiter::cancelled())
        Q_EMIT differencesFound(toQt(fileNameOf(home)), found);
}

void FileWatcher::keepOwn(const std::string& home)
{
    // Two steps, so that the disk's version is in the history. They are made together, or neither is.
    const auto takeAndTakeBack = [home](Transaction& transaction) {
        return transaction.run(ReloadFile{FileRef::spelled(home, {})}).map([&] {
            std::vector<Edit> back = transaction.inverse();
            transaction.commit();
            for (Edit& edit : back)
                transaction.apply(std::move(edit));
        });
    };
    if (!m_document.bench().perform(takeAndTakeBack, {}, say("Commands", "Keep Own %1").arg(fileNameOf(home))))
        return;
    m_document.notices().withdraw(toQt(home));
    settle();
}

void FileWatcher::revert()
{
    m_document.bench().finishGesture();
    if (const std::optional<std::size_t> saved = m_document.savedSteps(); saved && !m_document.isLocked()) {
        m_document.goTo(static_cast<int>(*saved));
        return;
    }
    std::vector<std::string> homes = filesOnDisk(m_document.level(), m_document.store());
    const Result<Hashes> unsaved = findUnsaved();
    if (!unsaved)
        return;
    std::erase_if(
        homes, [&](const std::string& home) { return !unsaved->contains(home) && home != m_document.store().path(); });
    reload(homes);
}

void FileWatcher::report(const std::string& home, Notice notice)
{
    notice.key = toQt(home);

    m_document.notices().post(std::move(notice));
}

void FileWatcher::reportStale(const std::string& home, const Error& error, std::function<void()> again)
{
    report(home, {.text = tr("%1 was not reloaded, and stays as it is here: %2")
                              .arg(toQt(fileNameOf(home)), translated(error.cause)),
                  .choices = {{"reloadAgain", tr("Try Again"), std::move(again)}}});
}

void FileWatcher::reportClash(const std::string& home)
{
    const auto takeTheirs = [this, home] { reload({home}); };
    report(home, {.text = tr("%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.")
                              .arg(toQt(fileNameOf(home))),
                  .choices = {{"showDifferences", tr("Show Differences…"), [this, home] { showDifferences(home); }},
                              {"keepMine", tr("Keep Mine"), [this, home] { keepOwn(home); }},
                              {"takeTheirs", tr("Take the Disk's"), takeTheirs}}});
}

} // namespace rehearsal
