#pragma once

#include "core/behavior/Behavior.h"
#include "core/sim/Actor.h"
#include "core/sim/brain/Machine.h"

#include <functional>

namespace rehearsal {

using BehaviorSource = std::function<Result<Behavior>(const std::string& path)>;

/// Why a character does not do all that its level says.
struct CastingNote {
    ObjectId object{};
    /// With no file, it is about the level.
    Error error;
    /// A broken character stands still. Otherwise this is only a notice.
    bool broken = true;

    /// The cause, with the object that it is about.
    Message message() const
    {
        return object == ObjectId::None ? error.cause
                                        : say("Simulation", "object %1: %2").arg(number(object)).arg(error.cause);
    }
};

/// All that a run takes from a level. It never changes, and the worlds of a run share it.
struct Stage {
    /// Level pixels in a tile.
    Vec2 unit;
    Solids solids;
    /// Everything with a Mover or a Brain, sorted by id.
    std::vector<Role> roles;
    std::vector<std::unique_ptr<const Machine>> machines;
    std::size_t timerCount = 0;
    std::vector<CastingNote> notes;

    static Result<std::shared_ptr<const Stage>> of(const Level& level, const BehaviorSource& behaviors);

    /// The position in `roles`, or -1.
    int indexOf(ObjectId id) const;
};

} // namespace rehearsal
