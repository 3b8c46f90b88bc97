#include "core/formats/syntax/XmlOutline.h"

#include "core/base/Text.h"

namespace rehearsal {
namespace {

constexpr std::string_view cdataStart = "<![CDATA[";

std::size_t after(std::string_view text, std::string_view mark, std::size_t from)
{
    const std::size_t found = text.find(mark, from);
    return found == std::string_view::npos ? text.size() : found + mark.size();
}

bool endsName(char c)
{
    return isSpace(c) || c == '=' || c == '/' || c == '>';
}

std::size_t nameEnd(std::string_view text, std::size_t at)
{
    while (!endsName(text[at]))
        ++at;
    return at;
}

/// The end of the tag, comment or other markup that starts at `at`. In a DOCTYPE, "[" also ends it.
std::size_t markupEnd(std::string_view text, std::size_t at)
{
    if (text[at + 1] == '?')
        return after(text, "?>", at);
    if (text[at + 1] == '!' && text[at + 2] == '-')
        return after(text, "-->", at + 4);
    if (text[at + 1] == '!' && text[at + 2] == '[')
        return after(text, "]]>", at);
    // Nearly every tag ends at its first ">", and counting is quicker than following the quotes.
    const std::string_view tag = text.substr(at, text.find('>', at) - at);
    std::uint8_t quotes = 0;
    std::uint8_t others = 0;
    for (const char c : tag) {
        quotes ^= static_cast<std::uint8_t>(c == '"');
        others |= static_cast<std::uint8_t>(c == '\'') | static_cast<std::uint8_t>(c == '[');
    }
    if ((quotes | others) == 0)
        return at + tag.size() + 1;
    for (char quote = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (quote != 0)
            quote = c == quote ? '\0' : quote;
        else if (c == '"' || c == '\'')
            quote = c;
        else if (c == '>' || c == '[')
            break;
    }
    return at + 1;
}

enum class ElementRole : std::uint8_t { Document, Layers, ObjectLayer, Object, InObject, Other };

struct OpenElement {
    std::string_view tag;
    std::size_t begin = 0;
    ElementRole role = ElementRole::Other;
};

ElementRole roleOf(std::string_view tag, ElementRole parent)
{
    using enum ElementRole;
    if (parent == Object || parent == InObject)
        return InObject;
    if (parent == ObjectLayer && tag == "object")
        return Object;
    if (parent == Layers && tag == "objectgroup")
        return ObjectLayer;
    return (parent == Document && tag == "map") || (parent == Layers && tag == "group") ? Layers : Other;
}

} // namespace

XmlOutline::XmlOutline(std::string_view element) : tag(element.substr(1, nameEnd(element, 1) - 1))
{
    std::size_t at = attributesEnd = tag.size() + 1;
    while (true) {
        while (isSpace(element[at]))
            ++at;
        if (element[at] == '/' || element[at] == '>')
            break;
        const std::string_view name = element.substr(at, nameEnd(element, at) - at);
        for (at += name.size(); element[at] != '"' && element[at] != '\'';)
            ++at;
        const std::size_t close = element.find(element[at], at + 1);
        attributes.reserve(12);
        attributes.push_back({name, attributesEnd, at + 1, close});
        at = attributesEnd = close + 1;
    }
    contentBegin = contentEnd = end = element.find('>', at) + 1;

    for (int depth = element[at] == '/' ? 0 : 1; depth > 0;) {
        contentEnd = element.find('<', end);
        end = markupEnd(element, contentEnd);
        const char kind = element[contentEnd + 1];
        if (kind == '!' || kind == '?')
            continue;
        if (kind != '/' && depth++ == 1) {
            std::size_t gap = contentEnd;
            while (isSpace(element[gap - 1]))
                --gap;
            const std::size_t name = contentEnd + 1;
            children.push_back({element.substr(name, nameEnd(element, name) - name), gap, contentEnd});
        }
        if ((kind == '/' || element[end - 2] == '/') && --depth == 1)
            children.back().end = end;
    }
}

std::size_t findXmlRoot(std::string_view document)
{
    std::size_t at = document.find('<');
    while (document[at + 1] == '?' || document[at + 1] == '!')
        at = document.find('<', markupEnd(document, at));
    return at;
}

std::vector<std::string_view> findObjectBatches(std::string_view document, std::size_t most)
{
    // The parser takes a zero byte for the end.
    document = document.substr(0, document.find('\0'));
    std::vector<std::string_view> batches;
    std::vector<OpenElement> open{{.role = ElementRole::Document}};
    std::size_t inBatch = most;
    for (std::size_t at = document.find('<'), end = 0; at < document.size() && document.size() - at > 3;
         at = document.find('<', end)) {
        end = std::min(markupEnd(document, at), document.size());
        const char kind = document[at + 1];
        if (kind == '!' || kind == '?')
            continue;
        const std::string_view rest = document.substr(at + (kind == '/' ? 2 : 1));
        const std::string_view tag(rest.begin(), std::ranges::find_if(rest, endsName));
        if (kind != '/')
            open.push_back({tag, at, roleOf(tag, open.back().role)});
        if (kind != '/' && document[end - 2] != '/')
            continue;
        // What follows is left for the parser to refuse, at the right line.
        if (open.size() == 1 || open.back().tag != tag)
            break;
        if (open.back().role == ElementRole::Object) {
            const char* const begin = inBatch == most ? &document[open.back().begin] : batches.back().data();
            (inBatch == most ? batches.emplace_back() : batches.back()) = {begin, document.data() + end};
            inBatch = inBatch % most + 1;
        } else if (open.back().role != ElementRole::InObject) {
            inBatch = most;
        }
        open.pop_back();
    }
    return batches;
}

std::string withMarkupBlanked(std::string_view content)
{
    std::string plain(content);
    for (std::size_t at = 0; (at = content.find_first_of("<&]", at)) != std::string_view::npos;) {
        std::size_t end =
            content[at] == '<' ? markupEnd(content, at) : after(content, content[at] == '&' ? ";" : ">", at);
        end = content.substr(at).starts_with(cdataStart) ? at + cdataStart.size() : end;
        plain.replace(at, end - at, end - at, ' ');
        at = end;
    }
    return plain;
}

} // namespace rehearsal
