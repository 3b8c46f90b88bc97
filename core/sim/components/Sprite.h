#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

/// Each field names a tile as "Tileset:id".
struct Sprite {
    std::string stand;
    std::string right;
    std::string left;
    std::string up;
    std::string down;

    bool operator==(const Sprite&) const = default;

    static constexpr std::string_view name = "Sprite";
    static constexpr Phrase help =
        phrase("Components", "Shows other tiles while it walks or is in a state. Animated tiles play.");
    /// "Sprite.state.NAME" is the tile for a state.
    static constexpr std::string_view family = "Sprite.state.";

    static Fields<Sprite> fields()
    {
        constexpr Phrase how = phrase("Components", "A tileset's name and a tile's id, as in Characters:4");
        return {
            field<&Sprite::stand>(setting("stand", phrase("Components", "Standing"), how)),
            field<&Sprite::right>(setting("right", phrase("Components", "Walking right"), how)),
            field<&Sprite::left>(setting("left", phrase("Components", "Walking left"),
                                         phrase("Components", "Without it, the other tiles are mirrored"))),
            field<&Sprite::up>(setting("up", phrase("Components", "Walking up"), how)),
            field<&Sprite::down>(setting("down", phrase("Components", "Walking down"), how)),
        };
    }
};

} // namespace rehearsal
