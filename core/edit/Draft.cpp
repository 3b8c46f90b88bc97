#include "core/edit/Draft.h"

namespace rehearsal {

Draft::Draft(const Editor& original)
    : m_assetsAtFirst(original.level().assets())
    , m_store(original.store())
    , m_editor(original.level(), m_store)
{
    m_editor.setLocked(original.isLocked());
    m_editor.onChange = [this](const ChangeSet& changes) { m_changes.add(changes); };
    m_editor.onStep = [this](Step step) { m_steps.push_back(std::move(step)); };
    if (original.onDeed)
        m_editor.onDeed = [this](Deed deed) { m_deeds.push_back(std::move(deed)); };
}

void Draft::giveLevelTo(Editor& original) const
{
    // Assigned and not moved, so that layers stay where they are, as they do under any other edit.
    original.m_level = m_editor.level();
    original.m_store = m_store;
}

void Draft::giveStepsTo(const Editor& original)
{
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        if (original.onDeed) {
            m_deeds[index].isFollowed = index + 1 < m_steps.size();
            original.onDeed(std::move(m_deeds[index]));
        }
        if (original.onStep)
            original.onStep(std::move(m_steps[index]));
    }
}

} // namespace rehearsal
