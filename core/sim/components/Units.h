#pragma once

#include "core/level/Field.h"

namespace rehearsal::units {

constexpr Phrase tiles = phrase("Components", "tiles");
constexpr Phrase speed = phrase("Components", "tiles/s");
constexpr Phrase acceleration = phrase("Components", "tiles/s²");
constexpr Phrase seconds = phrase("Components", "s");
constexpr Phrase degrees = phrase("Components", "degrees");

} // namespace rehearsal::units

namespace rehearsal {

/// A field of a component that is a number from 0 up.
inline FieldInfo amount(std::string_view name, Phrase label, Phrase unit, double maximum, Phrase help)
{
    return {.name = name, .label = label, .unit = unit, .help = help, .minimum = 0, .maximum = maximum};
}

/// Any other field of a component.
inline FieldInfo setting(std::string_view name, Phrase label, Phrase help,
                         std::span<const std::string_view> choices = {})
{
    return {.name = name, .label = label, .help = help, .choices = choices};
}

} // namespace rehearsal
