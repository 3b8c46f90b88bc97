#pragma once

#include "core/sim/components/Mover.h"

namespace rehearsal {

struct Route {
    enum class Mode : std::uint8_t { ByShape, Loop, BackAndForth, Once };

    ObjectId path{};
    Mode mode = Mode::ByShape;
    double wait = 0;

    bool operator==(const Route&) const = default;

    static constexpr std::string_view name = "Route";
    static constexpr Phrase help = phrase("Components", "A line to patrol. Without a Brain, it just follows it.");
    static constexpr std::string_view needs = Mover::name;

    static Fields<Route> fields()
    {
        static constexpr std::array<std::string_view, 4> modes{"byShape", "loop", "backAndForth", "once"};
        return {
            field<&Route::path>(setting("path", phrase("Components", "Path"),
                                        phrase("Components", "The id of a polyline or polygon; 0 to stand at home"))),
            field<&Route::mode>(
                setting("mode", phrase("Components", "Mode"),
                        phrase("Components", "By shape, a polygon loops and a polyline goes back and forth"), modes)),
            field<&Route::wait>(amount("wait", phrase("Components", "Wait"), units::seconds, 3600,
                                       phrase("Components", "How long it stands at each point"))),
        };
    }
};

} // namespace rehearsal
