#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Trigger {
    enum class Cause : std::uint8_t { Touch, Interact };

    /// In tiles, between the two bodies.
    static constexpr double interactReach = 1;

    std::string signal = "switch";
    Cause on = Cause::Touch;
    double radius = 0;
    bool once = false;

    bool operator==(const Trigger&) const = default;

    static constexpr std::string_view name = "Trigger";
    static constexpr Phrase help =
        phrase("Components", "Sends a signal when a player steps on it, or someone uses it.");

    static Fields<Trigger> fields()
    {
        static constexpr std::array<std::string_view, 2> causes{"touch", "interact"};
        return {
            field<&Trigger::signal>(setting("signal", phrase("Components", "Signal"),
                                            phrase("Components", "The signals win and lose end the run"))),
            field<&Trigger::on>(setting("on", phrase("Components", "On"),
                                        phrase("Components", "Interacting works from up to a tile away"), causes)),
            field<&Trigger::radius>(amount("radius", phrase("Components", "Radius"), units::tiles, 1e6,
                                           phrase("Components", "How far the signal carries; 0 for everywhere"))),
            field<&Trigger::once>(
                setting("once", phrase("Components", "Once"), phrase("Components", "Works only the first time"))),
        };
    }
};

} // namespace rehearsal
