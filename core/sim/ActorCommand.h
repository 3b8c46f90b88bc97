#pragma once

#include "core/base/Geometry.h"
#include "core/sim/Ticks.h"

#include <array>
#include <string_view>

namespace rehearsal {

/// What a keyboard, a brain or a recording asks of an actor. None of them has any other power over its body.
struct ActorCommand {
    enum class Kind : std::uint8_t {
        // Presses, which wait a moment for the body to be able to follow them.
        Jump,
        Attack,
        Shoot,
        Special,
        Dash,
        SwapWeapon,
        Interact,

        /// Holds until the next move. A brain's holds for one tick.
        Move,
        Face,
        /// Cuts a jump short.
        EndJump,
        /// Like any command from outside, it silences the actor's brain.
        Nothing,
        /// Hands the actor back to its brain.
        GiveBack,
    };

    Kind kind = Kind::Nothing;
    /// For a move, a direction at a fraction of top speed. For a jump, y is the height, or 0 for all that it can.
    Vec2 vector;

    bool operator==(const ActorCommand&) const = default;
};

/// As recordings spell them, in the order of `Kind`.
constexpr std::array<std::string_view, 12> actorCommandNames{"jump", "attack",     "shoot",    "special",
                                                             "dash", "swapWeapon", "interact", "move",
                                                             "face", "endJump",    "nothing",  "giveBack"};

/// The commands that wait for one actor's components.
struct Orders {
    static constexpr int pressKinds = 7;
    /// How long a press waits, so that none is lost just before landing or the end of a cooldown.
    static constexpr int bufferTicks = 7;

    Vec2 move;
    /// Zero if none waits.
    Vec2 face;
    double jumpHeight = 0;
    std::array<int, pressKinds> pressedAt{longAgo, longAgo, longAgo, longAgo, longAgo, longAgo, longAgo};
    int lastPressAt = longAgo;
    bool jumpHeld = false;
    /// Whether something outside drives the actor in place of its brain.
    bool controlled = false;

    void add(const ActorCommand& command, int tick)
    {
        using enum ActorCommand::Kind;
        if (command.kind < Move)
            lastPressAt = pressedAt[static_cast<int>(command.kind)] = tick;
        if (command.kind == Move)
            move = atMost(command.vector, 1);
        if (command.kind == Face && length(command.vector) > 0)
            face = command.vector / length(command.vector);
        if (command.kind == Jump)
            jumpHeight = command.vector.y;
        if (command.kind == Jump || command.kind == EndJump)
            jumpHeld = command.kind == Jump;
    }

    bool waits(ActorCommand::Kind press, int tick) const
    {
        return pressedAt[static_cast<int>(press)] > tick - bufferTicks;
    }
    bool mayHavePress(int tick) const { return lastPressAt > tick - bufferTicks; }
    void consume(ActorCommand::Kind press) { pressedAt[static_cast<int>(press)] = longAgo; }
};

} // namespace rehearsal
