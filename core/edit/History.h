#pragma once

#include "core/edit/Editor.h"
#include "core/edit/journal/Records.h"

namespace rehearsal {

/// Undo and redo without Qt. While it lives, it keeps the editor's steps.
class History {
public:
    explicit History(Editor& editor) : m_editor(editor)
    {
        editor.onStep = [this](Step step) {
            m_steps.resize(m_done++);
            m_steps.push_back(std::move(step));
        };
    }

    History(const History&) = delete;
    History& operator=(const History&) = delete;
    ~History() { m_editor.onStep = nullptr; }

    const std::vector<Step>& steps() const { return m_steps; }
    std::size_t done() const { return m_done; }

    /// Returns whether there was a step to undo.
    bool undo()
    {
        if (m_done == 0)
            return false;
        m_editor.toggle(m_steps[--m_done]);
        return true;
    }

    bool redo()
    {
        if (m_done == m_steps.size())
            return false;
        m_editor.toggle(m_steps[m_done++]);
        return true;
    }

private:
    Editor& m_editor;
    std::vector<Step> m_steps;
    std::size_t m_done = 0;
};

} // namespace rehearsal
