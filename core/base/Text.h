#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rehearsal {

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
constexpr char asciiLower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
std::string asciiLower(std::string_view text);
/// The line, counted from 1, that holds the byte at `offset`.
int lineAt(std::string_view text, std::size_t offset);

// Numbers are read and written alike in every locale.

/// A finite number, or nothing.
std::optional<double> parseNumber(std::string_view text);
/// Also takes a whole number that is spelled "3.0" or "3e2".
std::optional<std::int64_t> parseInteger(std::string_view text);
/// "true", "false", "1" or "0".
std::optional<bool> parseBool(std::string_view text);
/// The shortest spelling that reads back as the same number.
std::string formatNumber(double number);

/// The sum as a person would write it: 25.6667 + 16 is 41.6667, not 41.666700000000006.
double decimalSum(double a, double b);

} // namespace rehearsal
