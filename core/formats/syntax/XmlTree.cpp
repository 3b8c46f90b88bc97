#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/syntax/Tree.h"

#include <pugixml.hpp>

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
    Result<> parse(const SourceText& source)
    {
        const std::string& text = source.text;
        const auto refuse = [&](Message cause, std::size_t offset) {
            return failure(std::move(cause), source.path, lineAt(text, offset));
        };
        if (const std::size_t offset = firstObjectPastLimit(text); offset != std::string::npos)
            return refuse(tooManyObjects(), offset);

        m_buffer = text;
        constexpr unsigned options =
            pugi::parse_default | pugi::parse_comments | pugi::parse_doctype | pugi::parse_ws_pcdata_single;
        const pugi::xml_parse_result result =
            m_document.load_buffer_inplace(m_buffer.data(), m_buffer.size(), options, pugi::encoding_utf8);
        const auto offset = static_cast<std::size_t>(result.offset);
        if (result.status == pugi::status_out_of_memory)
            throw std::bad_alloc();
        if (!result && text.find('>', offset + 1) == std::string::npos)
            return refuse(endsTooSoon(), offset);
        if (!result)
            return refuse(say("Formats", "the XML is not well formed: %1").arg(result.description()), offset);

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

private:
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
        return {.text = node.value(),
                .offset = offsetOf(node.value()),
                .kind = type == pugi::node_comment ? Node::Kind::Comment : Node::Kind::Text};
    }

    std::string m_buffer;
    pugi::xml_document m_document;
};

} // namespace

Result<std::unique_ptr<Tree>> parseXml(const SourceText& source)
{
    auto tree = std::make_unique<XmlTree>();
    if (const Result<> parsed = tree->parse(source); !parsed)
        return failure(parsed.error());
    return tree;
}

} // namespace rehearsal
