#pragma once

#include "core/base/CellSet.h"
#include "core/base/Result.h"
#include "core/base/Text.h"
#include "core/level/Layer.h"

namespace rehearsal {

enum class Button : std::uint8_t { Left, Right };

/// The mouse as a tool sees it.
struct Pointer {
    /// In screen pixels at scale 1.
    Vec2 position;
    bool shift = false;
    bool control = false;
    bool alt = false;
    /// Whether this press is the second of a double click.
    bool again = false;
    /// The size of one of the view's pixels, for distances that should feel the same at any zoom.
    double pixel = 1;
    /// For parallax.
    Vec2 viewCentre;

    /// Whether it has gone far enough from a press to mean a drag.
    bool hasLeft(const Pointer& start) const { return length(position - start.position) >= 4 * pixel; }
};

/// What a tool shows of what it is about to do.
struct Sketch {
    struct Line {
        /// On the screen.
        Polygon points;
        bool closed = false;
        bool operator==(const Line&) const = default;
    };

    /// The map's cells that it acts on, and unless they are very many, the tiles that they get.
    CellSet cells;
    TileGrid tiles;
    bool erases = false;
    /// An object that it would make, and how far its layer is drawn from its place.
    std::optional<Object> object;
    Vec2 shift;
    std::vector<Line> lines;
    Rect band;
    /// A size, an angle or the like.
    Message note;

    bool operator==(const Sketch&) const = default;
};

inline Message sizeNote(Vec2 size)
{
    return say("Tools", "%1 × %2").arg(formatNumber(size.x)).arg(formatNumber(size.y));
}

inline Message pointNote(Vec2 point)
{
    return say("Tools", "%1, %2").arg(formatNumber(point.x)).arg(formatNumber(point.y));
}

/// One use of a tool, usually from press to release. Destroying one that has not finished cancels it.
class Gesture {
public:
    enum class Next : std::uint8_t { GoOn, Finish, Cancel };

    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// Also called for each press.
    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    virtual Sketch sketch() const { return {}; }

    // For those that take several clicks.
    /// The button that began it has come up.
    virtual Next released() { return Next::Finish; }
    virtual Next pressed(Button button) { return button == Button::Right ? Next::Cancel : Next::GoOn; }
    /// Takes back the last click. Returns whether this is a gesture that can.
    virtual bool stepBack() { return false; }
};

/// A gesture, or why the tool cannot act. Null if the press was all there is to it.
using Begun = Result<std::unique_ptr<Gesture>>;

/// What a gesture would do if it ended now.
struct Plan {
    Sketch sketch;
    std::function<void()> act;
};

/// A gesture that shows its plan while it lasts, and changes nothing until it ends.
class PlannedGesture final : public Gesture {
public:
    using Planner = std::function<Plan(const Pointer& start, const Pointer& now)>;
    /// With `DragOrTwoClicks`, a press that does not move waits for a second one.
    enum class Takes : std::uint8_t { Drag, DragOrTwoClicks };

    PlannedGesture(const Pointer& start, Planner planner, Takes takes = Takes::Drag)
        : m_start(start)
        , m_planner(std::move(planner))
        , m_waits(takes == Takes::DragOrTwoClicks)
    {}

    void update(const Pointer& pointer) override
    {
        m_moved = m_moved || pointer.hasLeft(m_start);
        m_plan = m_planner(m_start, pointer);
    }

    void finish() override
    {
        if (m_plan.act)
            m_plan.act();
    }

    Sketch sketch() const override { return m_plan.sketch; }
    Next released() override { return m_waits && !m_moved ? Next::GoOn : Next::Finish; }
    Next pressed(Button button) override
    {
        return button == Button::Right ? Next::Cancel : m_waits ? Next::Finish : Next::GoOn;
    }

private:
    Pointer m_start;
    Planner m_planner;
    Plan m_plan;
    bool m_waits;
    bool m_moved = false;
};

} // namespace rehearsal
