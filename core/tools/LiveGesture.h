#pragma once

#include "core/tools/DragEdit.h"
#include "core/tools/Picking.h"

namespace rehearsal {

/// A drag that changes the level as it goes.
class LiveGesture final : public Gesture {
public:
    struct Change {
        std::vector<Command> commands;
        Message note;
        /// Where a point of the selection goes on the screen. Its box shows that while the commands are put off.
        std::function<Vec2(Vec2)> carry;
    };
    /// It must not look at what its own commands change.
    using Follower = std::function<Change(const Pointer& now)>;

    /// `click` runs if the pointer never goes far enough to mean a drag.
    LiveGesture(Workbench& bench, const Pointer& start, Follower follow, std::function<void()> click = {})
        : m_bench(bench)
        , m_start(start)
        , m_follow(std::move(follow))
        , m_click(std::move(click))
        , m_edit(bench)
    {}

    void update(const Pointer& pointer) override
    {
        if (!m_dragged && !pointer.hasLeft(m_start))
            return;
        m_dragged = true;
        Change change = m_follow(pointer);
        const Result<> ran = m_edit.replace(std::move(change.commands));
        m_sketch = {.note = ran ? change.note : ran.error().cause};
        if (m_edit.isPutOff() && change.carry) {
            Polygon box = cornersOf(selectionOnScreen(m_bench, pointer));
            std::ranges::transform(box, box.begin(), change.carry);
            m_sketch.lines = {{box, true}};
        }
    }

    void finish() override
    {
        m_edit.finish();
        if (!m_dragged && m_click)
            m_click();
    }

    Sketch sketch() const override { return m_sketch; }

private:
    Workbench& m_bench;
    Pointer m_start;
    Follower m_follow;
    std::function<void()> m_click;
    bool m_dragged = false;
    Sketch m_sketch;
    DragEdit m_edit;
};

} // namespace rehearsal
