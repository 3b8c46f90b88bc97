#include "app/document/Session.h"
#include "app/support/Conversions.h"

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

bool isBehavior(const OutputFile& file)
{
    return extensionOf(file.path) == behaviorExtension;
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
    document.bench().finishGesture();
    const auto fail = [&](const Error& error) {
        m_prompts.tellFailure(tr("%1 was not saved. Your work is still open.").arg(document.name()), translated(error));
        return false;
    };
    const Result<SavePlan> plan = document.store().planSave(document.level(), path.toStdString());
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
    shareSaved(document, *plan, followers);
    noteRecent(document);
    Q_EMIT saved(&document);
    return true;
}

/// Other tabs take the shared files that were written, as a step that can be undone. One with unsaved work does
/// so only when tiles got new ids, since its own save would otherwise name the wrong ones, and keeps what it changed.
void Session::shareSaved(const Document& saver, const SavePlan& plan, const Followers& followers)
{
    for (const std::unique_ptr<Document>& other : m_documents) {
        if (other.get() != &saver && std::ranges::any_of(plan.files, isBehavior))
            other->bench().onChange({.behaviorFiles = true});
        const bool modified = other->isModified();
        if (other.get() == &saver || (modified && followers.tilesets.empty()))
            continue;
        const Level before = other->level();
        const std::vector<OutputFile> unsaved =
            modified ? other->store().planSave(before, other->store().path()).value_or(SavePlan()).files
                     : std::vector<OutputFile>();
        std::vector<Command> reloads;
        for (const std::vector<OutputFile>* files : {&plan.files, &followers.files}) {
            for (const OutputFile& file : *files) {
                const std::string known = other->store().knownAs(file.path);
                if (before.assets().has(known) && std::ranges::count(unsaved, file.path, &OutputFile::path) == 0)
                    reloads.emplace_back(ReloadFile{FileRef::spelled(file.path, {})});
            }
        }
        // Tilesets come first, since prefabs follow their layout and would otherwise do so twice.
        std::ranges::stable_partition(reloads, [&](const Command& reload) {
            return before.assets().tilesets.contains(
                other->store().knownAs(std::get<ReloadFile>(reload).file.target()));
        });
        if (reloads.empty() || !other->bench().run(reloads) || modified)
            continue;
        // If its cells had to follow, it matches its file only if that was updated too.
        const Result<SavePlan> own = other->level().map() == before.map()
                                         ? SavePlan()
                                         : other->store().planSave(other->level(), other->store().path());
        if (own && !own->files.empty() && m_files.read(own->files.back().path) == own->files.back().bytes)
            other->store().markWritten(own->files.back());
        else if (!own || !own->files.empty())
            continue;
        other->undoStack().setClean();
    }
}

} // namespace rehearsal
