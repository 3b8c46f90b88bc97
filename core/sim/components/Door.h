#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Door {
    std::string item;
    std::string signal;

    bool operator==(const Door&) const = default;

    static constexpr std::string_view name = "Door";
    static constexpr Phrase help =
        phrase("Components", "Is solid until it opens. With no item and no signal, a touch opens it.");

    static Fields<Door> fields()
    {
        return {
            field<&Door::item>(setting("needs", phrase("Components", "Needs"),
                                       phrase("Components", "Opens when touched by one who has this item"))),
            field<&Door::signal>(setting("signal", phrase("Components", "Signal"),
                                         phrase("Components", "Opens when this signal reaches it"))),
        };
    }
};

} // namespace rehearsal
