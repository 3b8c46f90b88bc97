#pragma once

#include "core/formats/syntax/ListName.h"
#include "core/formats/syntax/Rope.h"
#include "core/formats/syntax/SourceText.h"
#include "core/level/PropertyTypes.h"

#include <functional>
#include <map>
#include <mutex>

namespace rehearsal {

/// Our own files are for people to read: keys stay in the order given, and what fits on a line is on one.
enum class JsonStyle : std::uint8_t { Tiled, Own };

/// What the writers of one file share. Several threads may use it at once.
class WriteContext {
public:
    /// Takes line ends and encoding from `source`, which is null for a new file.
    WriteContext(Syntax syntax, const SourceText* source, const PropertyTypes& types,
                 JsonStyle style = JsonStyle::Tiled);

    bool isXml() const { return m_syntax == Syntax::Xml; }
    bool isOwnStyle() const { return m_style == JsonStyle::Own; }
    /// Empty for JSON that is all on one line.
    std::string_view newline() const { return m_newline; }
    /// Whether the file's encoding may lack characters beyond ASCII.
    bool asciiOnly() const { return m_asciiOnly; }
    const PropertyTypes& types() const { return m_types; }

    /// Notes something that this syntax cannot hold.
    void lose(const Message& what);
    std::vector<Message> losses() const;

private:
    Syntax m_syntax;
    JsonStyle m_style;
    std::string_view m_newline = "\n";
    bool m_asciiOnly = false;
    const PropertyTypes& m_types;
    std::mutex m_mutex;
    std::map<std::string, Message> m_losses;
};

/// A value to write.
struct Token {
    std::string text;
    /// Whether JSON puts it in quotes.
    bool quoted = false;
};

struct ListItem {
    /// The item's position in the list as the source has it, or -1 if it is new.
    int origin = -1;
    bool changed = true;
    /// The element for a new item in XML.
    std::string_view tag;
    /// For an item that is new to this list, the text that it has elsewhere in the source.
    std::string_view source;
};

/// Edits the text of one XML element or JSON object, and leaves every byte that it is not asked to change.
/// A new element is an empty one being edited, so there is one way of writing for both.
///
/// Call its functions in the order that Tiled writes things: XML puts a new part after the one named last.
class NodeWriter {
public:
    using Body = std::function<void(NodeWriter&)>;
    /// May run on several threads at once.
    using ItemBody = std::function<void(NodeWriter&, std::size_t index)>;
    /// Makes raw text from the old text and the indent of its lines.
    using Raw = std::function<Rope(std::string_view old, std::string_view indent)>;

    explicit NodeWriter(WriteContext& context) : m_context(context) {}
    NodeWriter(const NodeWriter&) = delete;
    NodeWriter& operator=(const NodeWriter&) = delete;
    virtual ~NodeWriter() = default;

    WriteContext& context() const { return m_context; }
    bool isXml() const { return m_context.isXml(); }

    /// The source's text for an attribute or member, as it is spelled there.
    virtual std::optional<std::string_view> spelling(std::string_view name) const = 0;

    /// The source's text for each item of a list that has no wrapper.
    virtual std::vector<std::string_view> itemTexts(const ListName& list) const = 0;
    /// A writer on one of those texts, only to look into it.
    virtual std::unique_ptr<const NodeWriter> lookInto(std::string_view text) const = 0;

    virtual void set(std::string_view name, const Token& value) = 0;
    virtual void unset(std::string_view name) = 0;
    virtual void keep(std::string_view name) = 0;

    virtual void setChild(std::string_view name, const Body& body) = 0;
    virtual void unsetChild(std::string_view name) = 0;
    virtual void keepChild(std::string_view name) = 0;

    /// Items of the source that `items` does not name are removed. `grain` items make one task.
    virtual void setList(const ListName& list, std::span<const ListItem> items, std::size_t grain,
                         const ItemBody& body) = 0;
    virtual void keepList(const ListName& list) = 0;

    // These set the content of an XML element, or the member `jsonName`.
    virtual void setRaw(std::string_view jsonName, const Raw& raw) = 0;
    virtual void setText(std::string_view jsonName, std::string_view text) = 0;

private:
    WriteContext& m_context;
};

// These return a whole file: `source` with its root edited by `body`, or with no source a new one.
std::string writeXml(WriteContext& context, const SourceText* source, std::string_view rootTag,
                     const NodeWriter::Body& body);
std::string writeJson(WriteContext& context, const SourceText* source, const NodeWriter::Body& body);

} // namespace rehearsal
