#pragma once

#include "core/edit/Editor.h"

namespace rehearsal {

/// A copy of an editor for another thread to work on. The original changes only if it takes the result.
class Draft {
public:
    explicit Draft(const Editor& original);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() = default;

    Editor& editor() { return m_editor; }
    /// All that has been done to it.
    const ChangeSet& changes() const { return m_changes; }
    /// Whether the original has loaded a file since it was copied.
    bool isOutdated(const Editor& original) const { return original.level().assets() != m_assetsAtFirst; }

    /// The original's listener hears nothing: pass it `changes`.
    void giveLevelTo(Editor& original) const;
    /// Tells the original's listeners of the steps that were made.
    void giveStepsTo(const Editor& original);

private:
    Assets m_assetsAtFirst;
    LevelStore m_store;
    Editor m_editor;
    ChangeSet m_changes;
    std::vector<Deed> m_deeds;
    std::vector<Step> m_steps;
};

} // namespace rehearsal
