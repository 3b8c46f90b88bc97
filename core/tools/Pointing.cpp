#include "core/level/CellSearch.h"
#include "core/tools/Picking.h"
#include "core/tools/Workbench.h"

namespace rehearsal {

// The members of `Workbench` that lead a gesture from its first press to its end.

void Workbench::press(const Pointer& pointer, Button button)
{
    m_pointer = pointer;
    if (m_gesture) {
        // The other button during a drag means "never mind".
        const bool held = m_gestureButton.has_value();
        if (!held)
            m_gesture->update(pointer);
        proceed(!held                     ? m_gesture->pressed(button)
                : button == Button::Right ? Gesture::Next::Cancel
                                          : Gesture::Next::GoOn);
        return;
    }
    Begun gesture = infoOf(m_tool).begin(*this, pointer, button);
    if (!gesture) {
        refuse(gesture.error());
    } else if (*gesture) {
        start(std::move(*gesture), pointer);
        m_gestureButton = button;
    }
}

void Workbench::start(std::unique_ptr<Gesture> gesture, const Pointer& pointer)
{
    finishGesture();
    m_gesture = std::move(gesture);
    m_gestureButton.reset();
    m_gesture->update(pointer);
}

void Workbench::move(const Pointer& pointer)
{
    m_pointer = pointer;
    if (m_gesture)
        m_gesture->update(pointer);
}

void Workbench::release(Button button)
{
    if (!m_gesture || m_gestureButton != button)
        return;
    m_gestureButton.reset();
    proceed(m_gesture->released());
}

void Workbench::proceed(Gesture::Next next)
{
    if (next == Gesture::Next::Finish)
        finishGesture();
    else if (next == Gesture::Next::Cancel)
        cancelGesture();
}

void Workbench::finishGesture()
{
    std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture)
        return;
    // What the gesture has changed needs no more work, but a step may have to wait for its journal.
    if (m_focusBefore && !waitFor([] { return Result<>(); })) {
        m_gesture = std::move(gesture);
        cancelGesture();
        return;
    }
    gesture->finish();
    m_focusBefore.reset();
}

void Workbench::cancelGesture()
{
    if (!std::exchange(m_gesture, nullptr))
        return;
    if (const std::optional<Focus> before = std::exchange(m_focusBefore, std::nullopt)) {
        m_focus = *before;
        dropWhatIsGone();
        enter(m_focus.layers);
    }
    announceChoice();
}

bool Workbench::stepBack()
{
    const bool took = m_gesture && m_gesture->stepBack();
    announceChoice();
    return took;
}

void Workbench::escape()
{
    if (m_gesture)
        cancelGesture();
    else if (m_tool == Tool::Link)
        finishLink(ObjectId::None);
    else if (infoOf(m_tool).scope != Scope::Tiles && m_tool != Tool::Select)
        chooseTool(scope() == Scope::Tiles ? m_lastTileTool : Tool::Select);
    else if (!selection().empty())
        select({});
    else
        selectCells({});
}

Sketch Workbench::sketch() const
{
    if (m_gesture)
        return m_gesture->sketch();
    const ToolInfo& info = infoOf(m_tool);
    const bool able = info.scope != Scope::Tiles || paintableLayer(*this).has_value();
    return m_pointer && info.preview && able ? info.preview(*this, *m_pointer) : Sketch();
}

const CellSet& Workbench::areaAround(Cell cell) const
{
    if (const Layer* layer = level().findLayer(currentLayer()); layer && !m_area.contains(cell)) {
        const CellRect limit = level().fillLimitOf(*layer);
        m_area = limit.area() > limits::cells ? CellSet() : rehearsal::areaAround(*layer, level().grid(), limit, cell);
    }
    return m_area;
}

} // namespace rehearsal
