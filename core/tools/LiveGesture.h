#pragma once

#include "core/tools/Workbench.h"

namespace rehearsal {

/// A drag that changes the level as it goes. Each move starts again from the level as it was.
class LiveGesture final : public Gesture {
public:
    struct Change {
        std::vector<Command> commands;
        Message note;
    };
    /// It must not look at what its own commands change.
    using Follower = std::function<Change(const Pointer& now)>;

    /// `click` runs if the pointer never goes far enough to mean a drag.
    LiveGesture(Workbench& bench, const Pointer& start, Follower follow, std::function<void()> click = {})
        : m_start(start)
        , m_follow(std::move(follow))
        , m_click(std::move(click))
        , m_transaction(bench.editor())
    {}

    void update(const Pointer& pointer) override
    {
        if (!m_dragged && !pointer.hasLeft(m_start))
            return;
        m_dragged = true;
        const Change change = m_follow(pointer);
        const Result<> ran = m_transaction.runInstead(change.commands);
        m_note = ran ? change.note : ran.error().cause;
    }

    void finish() override
    {
        m_transaction.commit();
        if (!m_dragged && m_click)
            m_click();
    }

    Sketch sketch() const override { return {.note = m_note}; }

private:
    Pointer m_start;
    Follower m_follow;
    std::function<void()> m_click;
    bool m_dragged = false;
    Message m_note;
    Transaction m_transaction;
};

} // namespace rehearsal
