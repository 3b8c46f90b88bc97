#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Health {
    double max = 3;
    double recovery = 0.5;

    bool operator==(const Health&) const = default;

    static constexpr std::string_view name = "Health";
    static constexpr Phrase help =
        phrase("Components", "Takes damage. At 0 a player loses, and anything else is removed.");

    static Fields<Health> fields()
    {
        return {
            field<&Health::max>(
                amount("max", phrase("Components", "Maximum"), {}, 1e9, phrase("Components", "What it starts with"))),
            field<&Health::recovery>(amount("recovery", phrase("Components", "Recovery"), units::seconds, 3600,
                                            phrase("Components", "How long it cannot be hurt again"))),
        };
    }
};

} // namespace rehearsal
