#pragma once

#include "core/sim/components/Mover.h"

namespace rehearsal {

struct Player {
    bool operator==(const Player&) const = default;

    static constexpr std::string_view name = "Player";
    static constexpr Phrase help = phrase("Components", "Takes the keyboard, picks things up, and wins or loses.");
    static constexpr std::string_view needs = Mover::name;

    static Fields<Player> fields() { return {}; }
};

} // namespace rehearsal
