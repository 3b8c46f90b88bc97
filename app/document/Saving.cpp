#include "app/document/FileWatcher.h"
#include "app/document/Replay.h"
#include "app/document/Session.h"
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

Result<SavePlan> Session::planSave(Document& document, const QString& path)
{
    const int steps = document.stepsEver();
    Result<SavePlan> plan =
        m_waiter.run(tr("Saving %1…").arg(document.name()), [store = document.store(), level = document.level(), path] {
            return store.planSave(level, path.toStdString());
        });
    // A file may have been reloaded meanwhile.
    if (plan && document.stepsEver() != steps)
        return planSave(document, path);
    return plan;
}

bool Session::saveTo(Document& document, const QString& path)
{
    Replay::of(document).end();
    document.bench().finishGesture();
    const auto fail = [&](const Error& error) {
        tell(tr("%1 was not saved. Your work is still open.").arg(document.name()), error);
        return false;
    };
    const Result<SavePlan> plan = planSave(document, path);
    if (!plan)
        return fail(plan.error());

    QStringList losses;
    for (const Error& loss : plan->losses)
        losses.append(translated(loss.cause));
    if (!losses.isEmpty() && !m_prompts.askAboutLosses(losses))
        return false;

    const QStringList newer = namesOf(document.store().changedOutside(*plan));
    if (const auto answer = newer.isEmpty() ? Prompts::Conflict::Overwrite : m_prompts.askAboutNewer(newer);
        answer != Prompts::Conflict::Overwrite)
        return answer == Prompts::Conflict::SaveAs && saveAs(document);

    Followers followers = planFollowers(document.level(), *plan, m_files);
    QStringList failures;
    for (const Error& error : followers.failures)
        failures.append(translated(error));
    const auto answer = followers.levels.empty() ? Prompts::Others::Leave
                                                 : m_prompts.askAboutOtherLevels(namesOf(followers.levels), failures);
    if (answer == Prompts::Others::Cancel)
        return false;
    if (answer == Prompts::Others::Leave)
        followers.files.clear();

    if (const Result<> written = document.save(*plan, followers.files); !written)
        return fail(written.error());
    for (const std::unique_ptr<Document>& each : m_documents)
        FileWatcher::of(*each).look();
    noteRecent(document);
    Q_EMIT saved(&document);
    return true;
}

} // namespace rehearsal
