#include "core/formats/syntax/XmlEscaping.h"

#include <algorithm>
#include <bit>

namespace rehearsal {
namespace {

/// Removes the first UTF-8 sequence from `text` and returns its code point.
unsigned takeCodePoint(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = std::clamp<std::size_t>(std::countl_one(lead), 1, text.size());
    unsigned point = size == 1 ? lead : lead & (0x7fU >> size);
    for (const char next : text.substr(1, size - 1))
        point = point << 6 | (next & 0x3fU);
    text.remove_prefix(size);
    return point;
}

} // namespace

std::string escapedForXml(std::string_view text, char quote, WriteContext& context)
{
    std::string result;
    while (!text.empty()) {
        const std::string_view rest = text;
        const unsigned point = takeCodePoint(text);
        if (point == '&' || point == '<' || point == '>')
            result += point == '&' ? "&amp;" : point == '<' ? "&lt;" : "&gt;";
        else if (quote != 0 && point == static_cast<unsigned>(quote))
            result += quote == '"' ? "&quot;" : "&apos;";
        else if (quote == 0 && (point == '\n' || point == '\t'))
            result += point == '\n' ? context.newline() : "\t";
        else if (point == '\n' || point == '\t' || point == '\r' || (point > 127 && context.asciiOnly()))
            result += "&#" + std::to_string(point) + ';';
        else if (point < ' ' || point == 0xfffe || point == 0xffff)
            context.lose(say("Formats", "control characters in text"));
        else
            result += rest.substr(0, rest.size() - text.size());
    }
    return result;
}

} // namespace rehearsal
