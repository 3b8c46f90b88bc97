#include "app/document/FileWatcher.h"
#include "app/document/Replay.h"
#include "app/document/Session.h"
#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"
#include "core/edit/SharedTilesets.h"

#include <QDir>

namespace rehearsal {

// The members of `Session` that save a level.
namespace {

QStringList namesOf(const std::vector<std::string>& paths)
{
    QStringList names;
    for (const std::string& path : paths)
        names.append(toQt(path));
    return names;
}

struct Plans {
    SavePlan own;
    Followers followers;
};

/// They are shared, since work that is cancelled runs on.
Result<std::shared_ptr<Plans>> planAll(const std::string& path, const Level& level, const LevelStore& store)
{
    return store.planSave(level, path).map([&](SavePlan plan) {
        Followers followers = planFollowers(level, plan, store.files());
        return std::make_shared<Plans>(Plans{std::move(plan), std::move(followers)});
    });
}

} // namespace

bool Session::save(Document& document)
{
    return document.isUnplaced() ? saveAs(document) : saveTo(document, document.path());
}

bool Session::saveAs(Document& document)
{
    const QString path = m_prompts.askWhereToSave(
        document.isUnplaced() ? QDir(nearestFolder()).filePath(document.name()) : document.path());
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
    if (!Replay::of(document).end())
        return false;
    document.bench().finishGesture();
    const auto fail = [&](const Error& error) {
        tell(tr("%1 was not saved. Your work is still open.").arg(document.name()), error);
        return false;
    };
    const Waiter::Series series(m_waiter);
    const QString what = tr("Saving %1…").arg(document.name());
    const Result<std::shared_ptr<Plans>> plans = m_waiter.run(
        what, Journal::of(document).untilReady(document.onSnapshot(std::bind_front(planAll, path.toStdString()))));
    if (!plans)
        return fail(plans.error());
    const SavePlan& plan = (*plans)->own;

    QStringList losses;
    for (const Error& loss : plan.losses)
        losses.append(translated(loss.cause));
    if (!losses.isEmpty() && !m_prompts.askAboutLosses(losses))
        return false;

    const Result<QStringList> newer = m_waiter.run(what, [shared = *plans, store = document.store()] {
        return Result<QStringList>(namesOf(store.changedOutside(shared->own)));
    });
    if (!newer)
        return fail(newer.error());
    if (const auto answer = newer->isEmpty() ? Prompts::Conflict::Overwrite : m_prompts.askAboutNewer(*newer);
        answer != Prompts::Conflict::Overwrite)
        return answer == Prompts::Conflict::SaveAs && saveAs(document);

    Followers& followers = (*plans)->followers;
    QStringList failures;
    for (const Error& error : followers.failures)
        failures.append(translated(error));
    const auto answer = followers.levels.empty() ? Prompts::Others::Leave
                                                 : m_prompts.askAboutOtherLevels(namesOf(followers.levels), failures);
    if (answer == Prompts::Others::Cancel)
        return false;
    if (answer == Prompts::Others::Leave)
        followers.files.clear();

    const auto write = [&] {
        return m_waiter.runToEnd(what,
                                 [&](const StillWanted& wanted) { return writePlan(plan, followers.files, wanted); });
    };
    if (const Result<> written = document.save(plan, write); !written)
        return fail(written.error());
    FileWatcher::of(document).noteWritten(plan.files.back().path);
    for (const std::unique_ptr<Document>& each : m_documents)
        FileWatcher::of(*each).look();
    noteRecent(document);
    Q_EMIT saved(&document);
    return true;
}

} // namespace rehearsal
