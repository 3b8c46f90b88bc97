#include "core/edit/Editor.h"

namespace rehearsal {

Result<> Editor::run(const Command& command)
{
    Transaction transaction(*this);
    return transaction.run(command).map([&] { transaction.commit(); });
}

void Editor::toggle(Step& step)
{
    ChangeSet changes;
    std::ranges::reverse(step.edits);
    for (Edit& edit : step.edits)
        apply(edit, m_level, m_store.editSources(), changes);
    if (onChange)
        onChange(changes);
}

void Editor::loadMissing()
{
    const std::map<std::string, Error> before = m_level.assets().unreadable;
    LevelStore trial = m_store;
    Assets tried = m_level.assets();
    trial.loadUsed(tried, m_level.map());
    if (tried.unreadable == before || !trial.checkPrefabChains(tried))
        return;
    m_store.loadUsed(m_level.editAssets(), m_level.map());
    if (onChange)
        onChange({.assets = true});
}

Transaction::~Transaction()
{
    takeBackTo(0);
    announce();
}

Result<> Transaction::perform(const Command& command)
{
    if (m_editor.isLocked())
        return failure(say("Commands", "the level cannot be edited while its history plays"));
    const std::size_t known = m_step.edits.size();
    const NextIds before = m_editor.onDeed ? NextIds::of(level()) : NextIds();
    return std::visit([this](const auto& kind) { return kind.perform(*this); }, command).map([&](Message label) {
        if (m_step.edits.size() == known)
            return;
        m_step.label = std::move(label);
        if (m_editor.onDeed)
            m_deed.commands.push_back({command, before, NextIds::of(level())});
    });
}

/// A copy of an editor, with a transaction on it.
struct Transaction::Draft {
    explicit Draft(const Editor& original) : store(original.store()), editor(original.level(), store)
    {
        editor.setLocked(original.isLocked());
        editor.onChange = [this](const ChangeSet& more) { changes.add(more); };
        if (original.onDeed)
            editor.onDeed = [](const Deed& /*deed*/) {};
    }

    LevelStore store;
    Editor editor;
    ChangeSet changes;
    Transaction transaction{editor};
};

void Transaction::adopt(Draft& draft)
{
    const auto take = [](auto& from, auto& to) { std::ranges::move(std::exchange(from, {}), std::back_inserter(to)); };
    // Assigned and not moved, so that layers stay where they are, as they do under any other edit.
    m_editor.m_level = draft.editor.level();
    store() = draft.store;
    Transaction& done = draft.transaction;
    if (!done.m_step.edits.empty())
        m_step.label = done.m_step.label;
    take(done.m_step.edits, m_step.edits);
    take(done.m_deed.edits, m_deed.edits);
    take(done.m_deed.commands, m_deed.commands);
    take(done.m_seen, m_seen);
    m_changes.add(draft.changes);
}

Result<> Transaction::runAside(const Work& work)
{
    if (!m_aside)
        return work(*this);
    if (m_editor.m_waiting)
        return failure(say("Commands", "another edit is still under way"));
    Result<> ran;
    // A view may load a file during the wait, which the copy would then lack.
    for (bool outdated = true; ran && outdated;) {
        const Assets before = level().assets();
        const auto draft = std::make_shared<Draft>(m_editor);
        m_editor.m_waiting = true;
        ran = m_aside([draft, work] { return work(draft->transaction); });
        m_editor.m_waiting = false;
        outdated = level().assets() != before;
        if (ran && !outdated)
            adopt(*draft);
    }
    announce();
    return ran;
}

Result<> Transaction::run(std::span<const Command> commands)
{
    if (m_aside)
        return runAside(
            [own = std::vector(commands.begin(), commands.end())](Transaction& copy) { return copy.run(own); });
    const std::size_t edits = m_step.edits.size();
    const std::size_t performed = m_deed.commands.size();
    const std::size_t seen = m_seen.size();
    Result<> ran;
    for (auto command = commands.begin(); ran && command != commands.end(); ++command)
        ran = perform(*command);
    if (!ran) {
        takeBackTo(edits);
        m_deed.commands.resize(performed);
        m_seen.resize(seen);
    }
    announce();
    return ran;
}

Result<> Transaction::runInstead(std::span<const Command> commands)
{
    takeBackTo(0);
    m_deed.commands.clear();
    m_seen.clear();
    return run(commands);
}

void Transaction::commit(Message label)
{
    for (const auto& [home, hash] : std::exchange(m_seen, {}))
        store().markSeen(home, hash);
    Step step = std::exchange(m_step, {});
    Deed deed = std::exchange(m_deed, {});
    if (!label.empty())
        step.label = std::move(label);
    if (!step.edits.empty() && m_editor.onDeed)
        m_editor.onDeed(std::move(deed));
    if (!step.edits.empty() && m_editor.onStep)
        m_editor.onStep(std::move(step));
}

void Transaction::apply(Edit edit)
{
    if (m_editor.onDeed)
        m_deed.edits.push_back(edit);
    rehearsal::apply(m_step.edits.emplace_back(std::move(edit)), m_editor.m_level, store().editSources(), m_changes);
}

void Transaction::takeBackTo(std::size_t count)
{
    for (; m_step.edits.size() > count; m_step.edits.pop_back())
        rehearsal::apply(m_step.edits.back(), m_editor.m_level, store().editSources(), m_changes);
    m_deed.edits.resize(std::min(count, m_deed.edits.size()));
}

void Transaction::announce()
{
    const ChangeSet changes = std::exchange(m_changes, {});
    if (!changes.empty() && m_editor.onChange)
        m_editor.onChange(changes);
}

} // namespace rehearsal
