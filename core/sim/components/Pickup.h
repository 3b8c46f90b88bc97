#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Pickup {
    std::string item = "key";
    double heals = 0;

    bool operator==(const Pickup&) const = default;

    static constexpr std::string_view name = "Pickup";
    static constexpr Phrase help =
        phrase("Components", "Is taken by a player, or anyone with an Inventory, who touches it.");

    static Fields<Pickup> fields()
    {
        return {
            field<&Pickup::item>(
                setting("item", phrase("Components", "Item"), phrase("Components", "What the taker then has"))),
            field<&Pickup::heals>(amount("heals", phrase("Components", "Heals"), {}, 1e9,
                                         phrase("Components", "The health that it gives back"))),
        };
    }
};

} // namespace rehearsal
