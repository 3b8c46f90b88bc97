#include "core/edit/Editor.h"

#include "core/edit/journal/Records.h"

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
            m_performed.push_back({command, before, NextIds::of(level())});
    });
}

Result<> Transaction::run(std::span<const Command> commands)
{
    const std::size_t edits = m_step.edits.size();
    const std::size_t performed = m_performed.size();
    const std::size_t seen = m_seen.size();
    Result<> ran;
    for (auto command = commands.begin(); ran && command != commands.end(); ++command)
        ran = perform(*command);
    if (!ran) {
        takeBackTo(edits);
        m_performed.resize(performed);
        m_seen.resize(seen);
    }
    announce();
    return ran;
}

Result<> Transaction::runInstead(std::span<const Command> commands)
{
    takeBackTo(0);
    m_performed.clear();
    m_seen.clear();
    return run(commands);
}

void Transaction::commit(Message label)
{
    for (const auto& [home, hash] : std::exchange(m_seen, {}))
        store().markSeen(home, hash);
    Step step = std::exchange(m_step, {});
    std::vector<Performed> commands = std::exchange(m_performed, {});
    const std::vector<Edit> unapplied = std::exchange(m_unapplied, {});
    if (step.edits.empty())
        return;
    if (!label.empty())
        step.label = std::move(label);
    if (m_editor.onDeed)
        m_editor.onDeed({std::move(commands), journal::done(step, unapplied)});
    if (m_editor.onStep)
        m_editor.onStep(std::move(step));
}

void Transaction::apply(Edit edit)
{
    if (m_editor.onDeed)
        m_unapplied.push_back(edit);
    rehearsal::apply(m_step.edits.emplace_back(std::move(edit)), m_editor.m_level, store().editSources(), m_changes);
}

void Transaction::takeBackTo(std::size_t count)
{
    for (; m_step.edits.size() > count; m_step.edits.pop_back())
        rehearsal::apply(m_step.edits.back(), m_editor.m_level, store().editSources(), m_changes);
    m_unapplied.resize(std::min(count, m_unapplied.size()));
}

void Transaction::announce()
{
    const ChangeSet changes = std::exchange(m_changes, {});
    if (!changes.empty() && m_editor.onChange)
        m_editor.onChange(changes);
}

} // namespace rehearsal
