#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rehearsal {

struct Color {
    std::uint32_t argb = 0xffffffff;

    /// Reads "#rgb", "#rrggbb" or "#aarrggbb", with or without the "#".
    static std::optional<Color> parse(std::string_view text);

    /// "#aarrggbb", as properties spell it.
    std::string longName() const;
    /// "#rrggbb" where the colour is opaque, as attributes spell it.
    std::string name() const;

    /// Multiplies channel by channel, as nested tints do.
    Color operator*(Color other) const;
    bool operator==(const Color&) const = default;
};

} // namespace rehearsal
