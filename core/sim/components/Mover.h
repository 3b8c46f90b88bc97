#pragma once

#include "core/level/Field.h"

namespace rehearsal {

/// Lets an object move. Its body is the object's box.
struct Mover {
    enum class Mode : std::uint8_t { TopDown };

    double speed = 3;
    Mode mode = Mode::TopDown;

    static constexpr std::string_view name = "Mover";

    static const Fields<Mover>& fields()
    {
        static constexpr std::array<std::string_view, 1> modes{"topDown"};
        static const Fields<Mover> table{
            field<&Mover::speed>({.name = "speed",
                                  .unit = phrase("Components", "tiles/s"),
                                  .help = phrase("Components", "Top speed"),
                                  .minimum = 0,
                                  .maximum = 1000}),
            field<&Mover::mode>({.name = "mode", .help = phrase("Components", "How it gets about"), .choices = modes}),
        };
        return table;
    }
};

} // namespace rehearsal
