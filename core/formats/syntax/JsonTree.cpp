#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/formats/syntax/Tree.h"

#include <simdjson.h>

#include <memory_resource>

namespace rehearsal {
namespace {

namespace json = simdjson::ondemand;

/// A group is an object in an array, and so is an item of a list; both kinds of nesting may be at their limit.
constexpr int deepestJson = 4 * limits::nesting + 20;

/// simdjson finds bad strings before it tracks positions.
std::size_t firstBadString(std::string_view text)
{
    bool inside = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (inside && static_cast<unsigned char>(text[i]) < ' ')
            return i;
        inside = inside != (text[i] == '"');
        i += text[i] == '\\' ? 1 : 0;
    }
    return text.size();
}

class JsonTree final : public Tree {
public:
    Result<> parse(SourceText& source)
    {
        source.text.reserve(source.text.size() + simdjson::SIMDJSON_PADDING);
        m_text = source.text;
        const std::size_t start = source.start();
        m_position = start;
        Message cause = say("Formats", "this is neither XML nor a JSON object");
        if (start == m_text.size())
            cause = say("Formats", "the file is empty");
        else if (m_text[start] == '{')
            cause = build(simdjson::padded_string_view(m_text.data() + start, m_text.size() - start,
                                                       source.text.capacity() - start));
        if (!cause.empty())
            return failure(cause, source.path, lineAt(m_text, m_position));
        return {};
    }

    Node root() const override { return m_root; }

    std::vector<Node> children(const Node& node) const override
    {
        const auto* first = static_cast<const Node*>(node.handle);
        return {first, first + node.childCount};
    }

private:
    /// Returns what is wrong, if anything is, and leaves its place in `m_position`.
    Message build(simdjson::padded_string_view text)
    {
        simdjson::error_code error = m_parser.allocate(text.size(), deepestJson + 2);
        json::document document;
        error = error != simdjson::SUCCESS ? error : m_parser.iterate(text).get(document);
        if (error == simdjson::MEMALLOC)
            throw std::bad_alloc();
        if (error != simdjson::SUCCESS) {
            m_position = firstBadString(m_text);
            return m_position == m_text.size() ? endsTooSoon() : say("Formats", "a string is not closed on its line");
        }
        try {
            m_root = {.offset = static_cast<std::uint32_t>(m_position), .kind = Node::Kind::Object};
            addMembers(document.get_object(), 1);
            adopt(m_root, 0);
            return locate(document) ? say("Formats", "there is more after the end of the document") : Message();
        } catch (const simdjson::simdjson_error& problem) {
            if (problem.error() == simdjson::DEPTH_ERROR)
                return nestedTooDeep();
            if (problem.error() == simdjson::CAPACITY)
                return tooManyObjects();
            if (problem.error() != simdjson::INCOMPLETE_ARRAY_OR_OBJECT && locate(document))
                return say(
                    "Formats",
                    "the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few");
            m_position = m_text.find_last_not_of(" \t\r\n");
            return m_text.substr(m_text.rfind('}') + 1).find_first_of(",:]\"") == std::string_view::npos
                           && m_text[m_position] != '}' && m_text.find('}') != std::string_view::npos
                       ? say("Formats", "there is more after the end of the document")
                       : endsTooSoon();
        }
    }

    bool locate(json::document& document)
    {
        const char* at = nullptr;
        if (document.current_location().get(at) != simdjson::SUCCESS || at >= m_text.data() + m_text.size())
            return false;
        m_position = at - m_text.data();
        return true;
    }

    void addMembers(json::object object, int depth)
    {
        for (auto member : object) {
            const std::string_view name = member.unescaped_key();
            add(name, member.value(), depth);
        }
    }

    void addItems(std::string_view name, json::array array, int depth)
    {
        if (name == "objects" && m_text.size() > 3 * limits::objects) {
            m_objects += static_cast<std::int64_t>(array.count_elements().value());
            if (m_objects > limits::objects)
                throw simdjson::simdjson_error(simdjson::CAPACITY);
        }
        for (auto item : array)
            add({}, item.value(), depth);
    }

    void add(std::string_view name, json::value value, int depth)
    {
        if (depth > deepestJson)
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        const std::string_view token = value.raw_json_token();
        m_position = token.data() - m_text.data();
        Node node{.name = name, .text = trimmed(token), .offset = static_cast<std::uint32_t>(m_position)};
        const std::size_t firstChild = m_open.size();

        switch (value.type().value()) {
        case json::json_type::object:
            node.kind = Node::Kind::Object;
            addMembers(value.get_object(), depth + 1);
            break;
        case json::json_type::array:
            if (const char first = *(m_text.data() + m_position + token.size());
                name == "data" && (isDigit(first) || first == '-')) {
                node.kind = Node::Kind::Numbers;
                node.text = m_text.substr(m_position + 1, m_text.find(']', m_position) - m_position - 1);
            } else {
                node.kind = Node::Kind::Array;
                addItems(name, value.get_array(), depth + 1);
            }
            break;
        case json::json_type::string:
            node.kind = Node::Kind::String;
            node.text = value.get_string();
            break;
        case json::json_type::number:
            node.kind = Node::Kind::Number;
            value.get_double().value();
            break;
        case json::json_type::boolean:
            node.kind = Node::Kind::Bool;
            value.get_bool().value();
            break;
        case json::json_type::null:
            if (node.text != "null")
                throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
            break;
        }
        adopt(node, firstChild);
        m_open.push_back(node);
    }

    /// Moves the nodes that were read since `firstChild` to their parent.
    void adopt(Node& parent, std::size_t firstChild)
    {
        parent.childCount = static_cast<std::uint32_t>(m_open.size() - firstChild);
        if (parent.childCount == 0)
            return;
        Node* children = std::pmr::polymorphic_allocator<Node>(&m_arena).allocate(parent.childCount);
        std::uninitialized_copy_n(m_open.data() + firstChild, parent.childCount, children);
        m_open.resize(firstChild);
        parent.handle = children;
    }

    std::string_view m_text;
    /// Holds the unescaped strings.
    json::parser m_parser;
    std::pmr::monotonic_buffer_resource m_arena;
    /// Nodes whose parent has not ended yet.
    std::vector<Node> m_open;
    Node m_root;
    std::size_t m_position = 0;
    std::int64_t m_objects = 0;
};

} // namespace

Result<std::unique_ptr<Tree>> parseJson(SourceText& source)
{
    auto tree = std::make_unique<JsonTree>();
    if (const Result<> parsed = tree->parse(source); !parsed)
        return failure(parsed.error());
    return tree;
}

} // namespace rehearsal
