#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Goal {
    std::string item;

    bool operator==(const Goal&) const = default;

    static constexpr std::string_view name = "Goal";
    static constexpr Phrase help = phrase("Components", "A player who touches it wins.");

    static Fields<Goal> fields()
    {
        return {field<&Goal::item>(setting("needs", phrase("Components", "Needs"),
                                           phrase("Components", "An item that the player must have, if any")))};
    }
};

} // namespace rehearsal
