#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Inventory {
    std::string items;

    bool operator==(const Inventory&) const = default;

    static constexpr std::string_view name = "Inventory";
    static constexpr Phrase help =
        phrase("Components", "Carries items, picks them up and opens doors, as a player does anyway.");

    static Fields<Inventory> fields()
    {
        return {field<&Inventory::items>(setting("items", phrase("Components", "Items"),
                                                 phrase("Components", "What it starts with, between commas")))};
    }
};

} // namespace rehearsal
