#pragma once

#include "core/sim/components/Units.h"

namespace rehearsal {

struct Sight {
    double range = 5;
    double angle = 90;
    double direction = 0;
    bool fixed = false;
    bool enabled = true;

    bool operator==(const Sight&) const = default;

    static constexpr std::string_view name = "Sight";
    static constexpr Phrase help = phrase("Components", "A cone of view, which walls block.");

    static Fields<Sight> fields()
    {
        FieldInfo direction = amount("direction", phrase("Components", "Direction"), units::degrees, 360,
                                     phrase("Components", "Where it looks at first: 0 is right and 90 is down"));
        direction.minimum = -360;
        return {
            field<&Sight::range>(amount("range", phrase("Components", "Range"), units::tiles, 1e4,
                                        phrase("Components", "How far it sees"))),
            field<&Sight::angle>(amount("angle", phrase("Components", "Angle"), units::degrees, 360,
                                        phrase("Components", "How wide it sees; 360 is all round"))),
            field<&Sight::direction>(direction),
            field<&Sight::fixed>(setting("fixed", phrase("Components", "Fixed"),
                                         phrase("Components", "Keeps looking that way, wherever it goes"))),
            field<&Sight::enabled>(setting("enabled", phrase("Components", "Enabled"),
                                           phrase("Components", "Whether it sees at the start"))),
        };
    }
};

} // namespace rehearsal
