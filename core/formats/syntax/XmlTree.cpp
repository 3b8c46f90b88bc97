#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/syntax/Tree.h"
#include "core/formats/syntax/XmlOutline.h"

#include <pugixml.hpp>

#include <map>

namespace rehearsal {
namespace {

/// Counted before parsing, because the tree of such a file would not fit in memory.
std::size_t firstObjectPastLimit(std::string_view text)
{
    constexpr std::string_view tag = "<object";
    if (text.size() < limits::objects * (tag.size() + 2))
        return std::string_view::npos;
    std::int64_t count = 0;
    std::size_t at = text.find(tag);
    for (; at != std::string_view::npos; at = text.find(tag, at + tag.size())) {
        if (!text.substr(at + tag.size()).starts_with('g') && ++count > limits::objects)
            break;
    }
    return at;
}

class XmlTree final : public Tree {
public:
    explicit XmlTree(const SourceText& source) : m_source(source) {}

    Result<> parse()
    {
        const std::string& text = m_source.text;
        if (const std::size_t offset = firstObjectPastLimit(text); offset != std::string::npos)
            return refuse(tooManyObjects(), offset);

        m_buffer = text;
        for (const std::string_view batch : findObjectBatches(text, objectsPerBatch))
            hide(batch);
        if (Result<> parsed = parseInto(m_document, text, pugi::parse_doctype); !parsed)
            return parsed;

        for (const pugi::xml_node node : m_document) {
            if (node.type() == pugi::node_element && node != m_document.document_element())
                return refuse(say("Formats", "there is more after the end of the document"), offsetOf(node.name()));
            if (node.type() == pugi::node_doctype
                && std::string_view(node.value()).find("<!ENTITY") != std::string::npos)
                return refuse(say("Formats", "entity declarations are not supported"), offsetOf(node.value()));
        }
        return {};
    }

    Node root() const override { return nodeOf(m_document.document_element()); }

    std::vector<Node> children(const Node& node) const override
    {
        std::vector<Node> nodes;
        if (node.kind != Node::Kind::Element)
            return nodes;
        nodes.reserve(12);
        const pugi::xml_node element(static_cast<pugi::xml_node_struct*>(const_cast<void*>(node.handle)));
        for (auto attribute = element.first_attribute(); !attribute.empty(); attribute = attribute.next_attribute()) {
            const char* name = attribute.name();
            nodes.push_back(
                {.name = name, .text = attribute.value(), .offset = offsetOf(name), .kind = Node::Kind::Attribute});
        }
        for (auto child = element.first_child(); !child.empty(); child = child.next_sibling())
            nodes.push_back(nodeOf(child));
        if (element == m_document.document_element()) {
            for (const pugi::xml_node outside : m_document) {
                if (outside.type() == pugi::node_comment)
                    nodes.push_back(nodeOf(outside));
            }
        }
        return nodes;
    }

    Result<> unpack(const Node& batch, const std::function<void(const Node&)>& read) const override
    {
        std::ranges::copy(batch.text, m_buffer.begin() + batch.offset);
        pugi::xml_document objects;
        return parseInto(objects, batch.text, pugi::parse_fragment).map([&] {
            read({.handle = objects.internal_object(), .offset = batch.offset, .kind = Node::Kind::Element});
        });
    }

private:
    static constexpr std::string_view commentStart = "<!--";

    tl::unexpected<Error> refuse(Message cause, std::size_t offset) const
    {
        return failure(std::move(cause), m_source.path, lineAt(m_source.text, offset));
    }

    /// Turns it into a comment in the buffer, until it is unpacked.
    void hide(std::string_view batch)
    {
        const std::span place(m_buffer.data() + (batch.data() - m_source.text.data()), batch.size());
        std::ranges::fill(place, ' ');
        std::ranges::copy(commentStart, place.begin());
        std::ranges::copy(std::string_view("-->"), place.end() - 3);
        m_batches[place.data() + commentStart.size()] = batch;
    }

    /// Parses the buffer's copy of a part of the source.
    Result<> parseInto(pugi::xml_document& document, std::string_view part, unsigned options) const
    {
        const std::size_t start = part.data() - m_source.text.data();
        const pugi::xml_parse_result result = document.load_buffer_inplace(
            m_buffer.data() + start, part.size(),
            options | pugi::parse_default | pugi::parse_comments | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
        const std::size_t offset = start + result.offset;
        if (result.status == pugi::status_out_of_memory)
            throw std::bad_alloc();
        if (!result && m_source.text.find('>', offset + 1) == std::string::npos)
            return refuse(endsTooSoon(), offset);
        if (!result)
            return refuse(say("Formats", "the XML is not well formed: %1").arg(result.description()), offset);
        return {};
    }
    /// The parser works in place, so what it returns points into the buffer. Empty text may not.
    std::uint32_t offsetOf(const char* text) const
    {
        return *text == '\0' ? 0 : static_cast<std::uint32_t>(text - m_buffer.data());
    }

    Node nodeOf(pugi::xml_node node) const
    {
        const pugi::xml_node_type type = node.type();
        if (type == pugi::node_element) {
            const char* name = node.name();
            return {
                .name = name, .handle = node.internal_object(), .offset = offsetOf(name), .kind = Node::Kind::Element};
        }
        if (const auto batch = type == pugi::node_comment ? m_batches.find(node.value()) : m_batches.end();
            batch != m_batches.end())
            return {.name = "object",
                    .text = batch->second,
                    .offset = static_cast<std::uint32_t>(batch->second.data() - m_source.text.data()),
                    .kind = Node::Kind::Batch};
        return {.text = node.value(),
                .offset = offsetOf(node.value()),
                .kind = type == pugi::node_comment ? Node::Kind::Comment : Node::Kind::Text};
    }

    const SourceText& m_source;
    /// Unpacking a batch changes only its own part.
    mutable std::string m_buffer;
    pugi::xml_document m_document;
    /// By the text of the comment that stands in for each.
    std::map<const char*, std::string_view> m_batches;
};

} // namespace

Result<std::unique_ptr<Tree>> parseXml(const SourceText& source)
{
    auto tree = std::make_unique<XmlTree>(source);
    if (const Result<> parsed = tree->parse(); !parsed)
        return failure(parsed.error());
    return tree;
}

} // namespace rehearsal
