#pragma once

#include "core/formats/syntax/ListName.h"
#include "core/formats/syntax/ReadContext.h"

#include <functional>

namespace rehearsal {

/// Reads one XML element or JSON object, and keeps track of the parts that nobody asked for.
class NodeReader {
public:
    NodeReader(ReadContext& context, const Node& node, int nesting = 0);

    ReadContext& context() const { return m_context; }
    const Node& node() const { return m_node; }
    bool isXml() const { return m_context.isXml(); }
    int line() const { return m_context.lineOf(m_node); }
    [[noreturn]] void fail(Message cause) const { m_context.fail(m_node, std::move(cause)); }

    /// An attribute, or a member that is neither null nor a container.
    const Node* scalar(std::string_view name);
    std::string_view text(std::string_view name);
    /// A child element, or a member of any kind but null.
    const Node* part(std::string_view name);
    /// A part that must be there.
    const Node& required(std::string_view name);
    /// Every part, all of which then count as understood.
    std::span<const Node> parts();
    /// The objects of a map's layer may come in batches.
    std::vector<Node> items(const ListName& list);
    /// Calls `visit` for one of those, or for each in it if it is a batch.
    void forEachItemIn(const Node& item, const ListName& list, const std::function<void(const Node&)>& visit) const;
    /// The text inside an XML element.
    Node content();

    /// Counts one more level against the limit for groups, classes, lists and states.
    void nest();

    /// Runs `read` on a reader for `node`, and returns what it does.
    template <typename Read>
    auto with(const Node& node, const Read& read) const
    {
        NodeReader inner(m_context, node, m_nesting);
        if constexpr (std::is_void_v<decltype(read(inner))>) {
            read(inner);
            inner.finish();
        } else {
            auto result = read(inner);
            inner.finish();
            return result;
        }
    }

    template <typename Read>
    void child(std::string_view name, const Read& read)
    {
        if (const Node* found = part(name))
            with(*found, read);
    }

    template <typename Read>
    auto list(const ListName& name, const Read& read)
    {
        const std::vector<Node> nodes = items(name);
        std::vector<std::invoke_result_t<Read, NodeReader&>> result;
        result.reserve(nodes.size());
        for (const Node& item : nodes)
            result.push_back(with(item, read));
        return result;
    }

    /// Notes the parts that were not understood.
    void finish();

private:
    Node* find(std::string_view name, bool attribute);

    ReadContext& m_context;
    Node m_node;
    std::vector<Node> m_parts;
    int m_nesting;
    std::string m_joinedContent;
};

/// Parses a text and runs `read` on its root. Paths in it are taken to be relative to `folder`.
Result<ReadNotes> readTree(SourceText& source, const std::string& folder, const PropertyTypes& types,
                           const std::function<void(NodeReader&)>& read);

} // namespace rehearsal
