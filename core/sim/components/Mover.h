#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Mover {
    enum class Mode : std::uint8_t { TopDown, Platformer, Flying };

    static constexpr int dashTicks = 9;

    Mode mode = Mode::TopDown;
    double speed = 3;
    double dashDistance = 2.5;
    double dashCooldown = 1;
    double jumpHeight = 3;
    double gravity = 40;
    double acceleration = 60;
    double coyoteTime = 0.1;

    bool operator==(const Mover&) const = default;

    static constexpr std::string_view name = "Mover";
    static constexpr Phrase help = phrase("Components", "Moves, dashes and jumps. The object's box is its body.");

    static Fields<Mover> fields()
    {
        static constexpr std::array<std::string_view, 3> modes{"topDown", "platformer", "flying"};
        Fields<Mover> all{
            field<&Mover::mode>(
                setting("mode", phrase("Components", "Mode"),
                        phrase("Components", "A platformer falls and jumps. A flyer passes over walkers."), modes)),
            field<&Mover::speed>(
                amount("speed", phrase("Components", "Speed"), units::speed, 1000, phrase("Components", "Top speed"))),
            field<&Mover::dashDistance>(amount("dashDistance", phrase("Components", "Dash"), units::tiles, 100,
                                               phrase("Components", "How far a dash goes; 0 for no dash"))),
            field<&Mover::dashCooldown>(amount("dashCooldown", phrase("Components", "Dash cooldown"), units::seconds,
                                               3600, phrase("Components", "The time from one dash to the next"))),
            field<&Mover::jumpHeight>(amount("jumpHeight", phrase("Components", "Jump height"), units::tiles, 1000,
                                             phrase("Components", "Platformer: how high a full jump lifts the body"))),
            field<&Mover::gravity>(amount("gravity", phrase("Components", "Gravity"), units::acceleration, 1000,
                                          phrase("Components", "Platformer: how fast a fall gains speed"))),
            field<&Mover::acceleration>(amount("acceleration", phrase("Components", "Acceleration"),
                                               units::acceleration, 1e5,
                                               phrase("Components", "Platformer: how fast it starts and stops"))),
            field<&Mover::coyoteTime>(
                amount("coyoteTime", phrase("Components", "Coyote time"), units::seconds, 10,
                       phrase("Components", "Platformer: how long it can still jump after leaving a ledge"))),
        };
        for (Field<Mover>& jumping : std::span(all).last(4))
            jumping.onlyInMode = modes[1];
        return all;
    }
};

} // namespace rehearsal
