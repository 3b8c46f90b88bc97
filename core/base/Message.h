#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace rehearsal {

/// Text for people, kept as its English source and arguments so that it is translated when it is shown.
class Message {
public:
    Message() = default;
    Message(const char* context, const char* source) : m_context(context ? context : ""), m_text(source) {}

    /// Text that is never translated or expanded, such as a name that a user typed.
    static Message literal(std::string text);

    /// Each call fills the next of %1 to %9.
    Message arg(Message message) &&;
    Message arg(std::string_view text) && { return std::move(*this).arg(literal(std::string(text))); }
    Message arg(std::integral auto number) && { return std::move(*this).arg(std::to_string(number)); }

    /// Fills %n and chooses the plural form.
    Message count(std::size_t count) &&;

    /// Returns the translated pattern, or the source where there is none. The count is -1 without a plural.
    using Translator = std::string (*)(const char* context, const char* source, int count);

    std::string text(Translator translator = nullptr) const;
    bool empty() const { return m_text.empty(); }

    bool operator==(const Message&) const = default;

    /// For storing it.
    static auto membersOf(auto& self) { return std::tie(self.m_context, self.m_text, self.m_arguments, self.m_count); }

private:
    /// Empty for a literal.
    std::string m_context;
    std::string m_text;
    std::vector<Message> m_arguments;
    int m_count = -1;
};

/// A translatable text that can stand in a constant table.
struct Phrase {
    const char* context = nullptr;
    const char* source = "";

    Message message() const { return {context, source}; }
};

// lupdate is told to look for these three names.

inline Message say(const char* context, const char* source)
{
    return {context, source};
}

/// For a text with %n. In English, "(s)" stands for the plural ending.
inline Message sayCounted(const char* context, const char* source)
{
    return {context, source};
}

constexpr Phrase phrase(const char* context, const char* source)
{
    return {context, source};
}

} // namespace rehearsal
