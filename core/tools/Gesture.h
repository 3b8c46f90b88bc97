#pragma once

#include "core/base/Geometry.h"
#include "core/base/Result.h"

#include <memory>

namespace rehearsal {

enum class Button : std::uint8_t { Left, Right };

/// The mouse as a tool sees it.
struct Pointer {
    /// In screen pixels at scale 1.
    Vec2 position;
    bool shift = false;
    bool control = false;
    /// The size of one of the view's pixels, for distances that should feel the same at any zoom.
    double pixel = 1;
    /// For parallax.
    Vec2 viewCentre;
};

/// One drag, from press to release. Destroying one that has not finished cancels it.
class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    /// Also called once for the press.
    virtual void update(const Pointer& pointer) = 0;
    virtual void finish() = 0;
    /// A box to show while the gesture lasts, or an invalid one.
    virtual Rect band() const { return {}; }
};

class Workbench;

/// Starts a tool's gesture, or says why it cannot act. Null if the press means nothing to the tool.
using BeginGesture = Result<std::unique_ptr<Gesture>>(Workbench& bench, const Pointer& pointer, Button button);

BeginGesture beginSelect;
BeginGesture beginStamp;
BeginGesture beginErase;
BeginGesture beginFill;

} // namespace rehearsal
