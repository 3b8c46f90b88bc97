#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace rehearsal {
namespace {

template <typename Number>
std::optional<Number> parseAll(std::string_view text)
{
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    return parts;
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = asciiLower(c);
    return lower;
}

int lineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<double> parseNumber(std::string_view text)
{
    const std::optional<double> number = parseAll<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    if (const auto integer = parseAll<std::int64_t>(text))
        return integer;
    const std::optional<double> number = parseNumber(text);
    if (!number || *number != std::trunc(*number) || std::abs(*number) > 0x1p53)
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<bool> parseBool(std::string_view text)
{
    const std::string word = asciiLower(trimmed(text));
    if (word == "1" || word == "true")
        return true;
    if (word == "0" || word == "false")
        return false;
    return std::nullopt;
}

std::string formatNumber(double number)
{
    const double size = std::abs(number);
    if (size < 1e15 && number == std::trunc(number))
        return std::to_string(static_cast<std::int64_t>(number));
    std::array<char, 40> buffer{};
    const auto format = size >= 1e-5 && size < 1e15 ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr};
}

double decimalSum(double a, double b)
{
    if (b == 0)
        return a;
    const double sum = a + b;
    const double tidy = std::round(sum * 1e9) / 1e9;
    const double noise = std::max(std::abs(a), std::abs(b)) * 0x1p-50;
    return std::abs(tidy - sum) <= noise ? tidy : sum;
}

} // namespace rehearsal
