#include "core/base/Message.h"

namespace rehearsal {

Message Message::literal(std::string text)
{
    Message message;
    message.m_text = std::move(text);
    return message;
}

Message Message::arg(Message message) &&
{
    m_arguments.push_back(std::move(message));
    return std::move(*this);
}

Message Message::count(std::size_t count) &&
{
    m_count = static_cast<int>(count);
    return std::move(*this);
}

std::string Message::text(Translator translator) const
{
    if (m_context.empty())
        return m_text;

    // One pass over the pattern, so that a "%1" inside an argument stays as it is.
    const std::string pattern = translator ? translator(m_context.c_str(), m_text.c_str(), m_count) : m_text;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char next = pattern[i + 1];
        if (pattern[i] == '%' && next == 'n' && m_count >= 0) {
            result += std::to_string(m_count);
            ++i;
        } else if (pattern[i] == '%' && next >= '1' && static_cast<std::size_t>(next - '1') < m_arguments.size()) {
            result += m_arguments[next - '1'].text(translator);
            ++i;
        } else if (m_count >= 0 && pattern.compare(i, 3, "(s)") == 0) {
            result += m_count == 1 ? "" : "s";
            i += 2;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace rehearsal
