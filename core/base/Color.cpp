#include "core/base/Color.h"

#include "core/base/Text.h"

#include <charconv>

namespace rehearsal {

std::optional<Color> Color::parse(std::string_view text)
{
    text = trimmed(text);
    std::string digits(text.substr(text.starts_with('#') ? 1 : 0));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6)
        digits.insert(0, "ff");
    Color color;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, color.argb, 16).ptr != end)
        return std::nullopt;
    return color;
}

std::string Color::longName() const
{
    std::string text = "#";
    for (int shift = 28; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[argb >> shift & 15];
    return text;
}

std::string Color::name() const
{
    return argb >> 24 == 0xff ? longName().erase(1, 2) : longName();
}

Color Color::operator*(Color other) const
{
    Color product{0};
    for (int shift = 0; shift < 32; shift += 8)
        product.argb |= ((argb >> shift & 255) * (other.argb >> shift & 255) + 127) / 255 << shift;
    return product;
}

} // namespace rehearsal
