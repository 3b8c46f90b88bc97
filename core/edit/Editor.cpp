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
        apply(edit, m_level, changes);
    if (onChange)
        onChange(changes);
}

Transaction::~Transaction()
{
    takeBackTo(0);
    announce();
}

Result<> Transaction::run(std::span<const Command> commands)
{
    const std::size_t before = m_step.edits.size();
    const std::size_t freshBefore = m_fresh.size();
    Result<> ran;
    for (auto command = commands.begin(); ran && command != commands.end(); ++command) {
        const std::size_t known = m_step.edits.size();
        ran = std::visit([this](const auto& kind) { return kind.perform(*this); }, *command).map([&](Message label) {
            if (m_step.edits.size() > known)
                m_step.label = std::move(label);
        });
    }
    if (!ran) {
        takeBackTo(before);
        m_fresh.resize(freshBefore);
    }
    announce();
    return ran;
}

Result<> Transaction::runInstead(std::span<const Command> commands)
{
    takeBackTo(0);
    m_fresh.clear();
    return run(commands);
}

void Transaction::commit(Message label)
{
    for (FreshFile& file : std::exchange(m_fresh, {}))
        store().accept(std::move(file));
    Step step = std::exchange(m_step, {});
    if (!label.empty())
        step.label = std::move(label);
    if (!step.edits.empty() && m_editor.onStep)
        m_editor.onStep(std::move(step));
}

void Transaction::apply(Edit edit)
{
    rehearsal::apply(m_step.edits.emplace_back(std::move(edit)), m_editor.m_level, m_changes);
}

void Transaction::takeBackTo(std::size_t count)
{
    for (; m_step.edits.size() > count; m_step.edits.pop_back())
        rehearsal::apply(m_step.edits.back(), m_editor.m_level, m_changes);
}

void Transaction::announce()
{
    const ChangeSet changes = std::exchange(m_changes, {});
    if (!changes.empty() && m_editor.onChange)
        m_editor.onChange(changes);
}

} // namespace rehearsal
