#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Hazard {
    double damage = 1;
    bool safeOnTop = false;

    bool operator==(const Hazard&) const = default;

    static constexpr std::string_view name = "Hazard";
    static constexpr Phrase help =
        phrase("Components", "Hurts a player who touches it. A player with no Health loses at once.");

    static Fields<Hazard> fields()
    {
        return {
            field<&Hazard::damage>(amount("damage", phrase("Components", "Damage"), {}, 1e9,
                                          phrase("Components", "The health that a touch takes"))),
            field<&Hazard::safeOnTop>(setting("safeOnTop", phrase("Components", "Safe on top"),
                                              phrase("Components", "A platformer who lands on it bounces off unhurt"))),
        };
    }
};

} // namespace rehearsal
