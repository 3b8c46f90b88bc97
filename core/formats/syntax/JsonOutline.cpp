#include "core/formats/syntax/JsonOutline.h"

#include <cstring>

namespace rehearsal {
namespace {

const char* pastGap(const char* at)
{
    return at + std::strspn(at, " \t\r\n,:");
}

const char* stringEnd(const char* at)
{
    for (++at; *at != '"'; ++at)
        at += *at == '\\' ? 1 : 0;
    return at + 1;
}

const char* valueEnd(const char* at)
{
    if (*at == '"')
        return stringEnd(at);
    if (*at != '{' && *at != '[')
        return at + std::strcspn(at, " \t\r\n,]}");
    int depth = 0;
    do {
        at += std::strcspn(at, "\"{}[]");
        if (*at == '"') {
            at = stringEnd(at);
        } else {
            depth += *at == '{' || *at == '[' ? 1 : -1;
            ++at;
        }
    } while (depth > 0);
    return at;
}

} // namespace

JsonOutline::JsonOutline(std::string_view container)
{
    const char* start = container.data();
    const auto offset = [start](const char* at) { return static_cast<std::size_t>(at - start); };
    const char* at = pastGap(start + 1);
    while (*at != '}' && *at != ']') {
        const std::string_view key(at, *start == '{' ? stringEnd(at) : at);
        const char* value = pastGap(at + key.size());
        const char* past = valueEnd(value);
        parts.push_back({key, offset(at), offset(value), offset(past)});
        at = pastGap(past);
    }
    end = offset(at) + 1;
}

} // namespace rehearsal
