#include "core/formats/syntax/NodeWriter.h"

#include "core/base/Text.h"

namespace rehearsal {

WriteContext::WriteContext(Syntax syntax, const SourceText* source, const PropertyTypes& types, JsonStyle style)
    : m_syntax(syntax)
    , m_style(style)
    , m_types(types)
{
    if (!source)
        return;
    m_asciiOnly = !source->encoding.empty();
    const std::string_view text = trimmed(source->text);
    const std::size_t lineEnd = text.find('\n');
    if (lineEnd == std::string_view::npos)
        m_newline = isXml() ? "\n" : "";
    else if (text[lineEnd - 1] == '\r')
        m_newline = "\r\n";
}

void WriteContext::lose(const Message& what)
{
    const std::scoped_lock lock(m_mutex);
    m_losses.try_emplace(what.text(), what);
}

std::vector<Message> WriteContext::losses() const
{
    std::vector<Message> all;
    all.reserve(m_losses.size());
    for (const auto& [text, message] : m_losses)
        all.push_back(message);
    return all;
}

} // namespace rehearsal
