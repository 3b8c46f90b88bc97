#include "app/document/journal/Journal.h"

#include "app/support/Conversions.h"

namespace rehearsal {

Journal::Journal(Document& document, QString folder, std::unique_ptr<JournalFile> file, std::size_t appendedSteps)
    : QObject(&document)
    , m_document(document)
    , m_folder(std::move(folder))
    , m_key(JournalFile::keyOf(document.store().path()))
    , m_file(std::move(file))
    , m_done(document.undoStack().index())
    , m_appendedSteps(appendedSteps)
{
    m_file ? append(settledRecord()) : rewrite();
    connect(&document, &Document::stepMade, this, &Journal::noteStep);
    connect(&document, &Document::stepped, this, &Journal::noteMove);
    connect(&document, &Document::aboutToSave, this,
            [this](const SavePlan& plan) { append(journal::saving(m_document.store().disk().after(plan))); });
    connect(&document, &Document::diskChanged, this, &Journal::noteDisk);
    noteMove();
}

Journal::~Journal()
{
    if (m_writing.valid())
        m_writing.wait();
    if (!m_worthKeeping)
        m_file->remove();
}

bool Journal::isCurrent()
{
    if (m_writing.valid())
        report(std::exchange(m_writing, {}).get());
    return !m_behind;
}

void Journal::report(const Result<>& written)
{
    const QString key = QStringLiteral("journal");
    m_behind = !written;
    if (written)
        m_document.notices().withdraw(key);
    else
        m_document.notices().post(
            {key, tr("Changes cannot be kept safe from a crash, so save often. %1").arg(translated(written.error()))});
}

std::string Journal::settledRecord() const
{
    return journal::settled(m_document.store().disk(), m_document.savedSteps());
}

void Journal::append(const std::string& record)
{
    if (!isCurrent())
        return;
    if (const std::vector<FreshFile> loads = m_document.store().takeLoads(); !loads.empty())
        append(journal::loaded(loads) + settledRecord());
    m_appendedBytes += record.size();
    if (const Result<> written = m_behind ? Result<>() : m_file->append(record); !written)
        report(written);
}

void Journal::rewrite()
{
    isCurrent();
    const QString key = JournalFile::keyOf(m_document.store().path());
    std::unique_ptr<JournalFile> superseded;
    if (std::exchange(m_key, key) != key || !m_file)
        superseded = std::exchange(m_file, std::make_unique<JournalFile>(m_folder, key));
    m_document.store().takeLoads();
    m_done = m_document.undoStack().index();
    m_appendedSteps = m_appendedBytes = 0;

    auto whole = m_document.onSnapshot([past = m_document.past()](const Level& level, const LevelStore& store) {
        return journal::whole(level, store, past);
    });
    const auto noteEnd = [this, writing = ++m_writings] {
        if (writing == m_writings)
            isCurrent();
    };
    m_writing = std::async(std::launch::async,
                           [this, whole = std::move(whole), noteEnd, superseded = std::move(superseded)]() mutable {
                               Result<> written = m_file->replaceWith(whole());
                               if (superseded)
                                   superseded->remove();
                               QMetaObject::invokeMethod(this, noteEnd, Qt::QueuedConnection);
                               return written;
                           });
}

void Journal::noteStep(const Deed& deed)
{
    append(deed.record);
    m_amidSteps = deed.isFollowed;
    ++m_done;
    ++m_appendedSteps;
}

void Journal::noteMove()
{
    const QUndoStack& stack = m_document.undoStack();
    if (m_document.isLocked())
        return;
    if (std::exchange(m_done, stack.index()) != stack.index())
        append(journal::moved(stack.index()));
    if (m_behind && !m_writing.valid() && !m_amidSteps)
        rewrite();
    m_worthKeeping = m_document.isModified() || (stack.count() > 0 && !m_document.isUnplaced());
}

void Journal::noteDisk()
{
    append(settledRecord());
    // Opening must apply each appended step again, and none of those that were written with the whole.
    constexpr std::size_t mostAppendedSteps = 500;
    if (prune() || m_appendedSteps > mostAppendedSteps || m_appendedBytes > mostBytes
        || m_key != JournalFile::keyOf(m_document.store().path()))
        rewrite();
    noteMove();
}

bool Journal::prune()
{
    const auto count = static_cast<std::size_t>(m_document.undoStack().count());
    if (m_document.isModified() || (count <= mostSteps && m_document.weightOfPast() <= mostBytes))
        return false;
    Past past = m_document.past();
    past.shorten(mostSteps / 2, mostBytes / 2);
    if (past.steps.size() == count)
        return false;
    m_done = static_cast<int>(past.done);
    m_document.setPast(std::move(past));
    return true;
}

void Journal::clear()
{
    m_done = 0;
    m_document.setPast({.saved = m_document.isModified() ? std::nullopt : std::optional<std::size_t>(0)});
    rewrite();
}

void Journal::abandonUnsaved()
{
    m_document.disconnect(this);
    const std::optional<std::size_t> saved = m_document.savedSteps();
    if (saved)
        append(journal::moved(*saved));
    m_worthKeeping = saved && !m_document.isUnplaced() && isCurrent();
}

} // namespace rehearsal
