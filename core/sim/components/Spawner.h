#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Spawner {
    FileRef prefab;
    double every = 3;
    int limit = 10;

    bool operator==(const Spawner&) const = default;

    static constexpr std::string_view name = "Spawner";
    static constexpr Phrase help =
        phrase("Components", "Makes instances of a prefab, by the clock or when its behaviour says so.");

    static Fields<Spawner> fields()
    {
        return {
            field<&Spawner::prefab>(setting("prefab", phrase("Components", "Prefab"),
                                            phrase("Components", "The template file to make instances of"))),
            field<&Spawner::every>(
                amount("every", phrase("Components", "Every"), units::seconds, 1e6,
                       phrase("Components", "The time between two; 0 to leave it to the behaviour"))),
            field<&Spawner::limit>(amount("limit", phrase("Components", "Limit"), {}, 1e9,
                                          phrase("Components", "How many of its own may be there at once"))),
        };
    }
};

} // namespace rehearsal
