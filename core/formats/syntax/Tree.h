#pragma once

#include "core/formats/syntax/SourceText.h"

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

namespace rehearsal {

/// One part of a parsed XML or JSON file. It lives as long as its tree.
struct Node {
    enum class Kind : std::uint8_t {
        // XML
        Attribute,
        Element,
        Text,
        Comment,
        /// Up to `objectsPerBatch` objects of a layer, which are parsed only when they are read.
        Batch,
        // JSON
        Null,
        Bool,
        Number,
        String,
        Object,
        Array,
        /// A "data" array of numbers. It is left as text, which is CSV, so that cells need no node each.
        Numbers,
    };

    std::string_view name;
    /// The value, without quotes or escapes.
    std::string_view text;
    /// Where the tree finds the children.
    const void* handle = nullptr;
    std::uint32_t childCount = 0;
    /// Where the node is in the source text.
    std::uint32_t offset = 0;
    Kind kind = Kind::Null;
    /// Whether a reader has understood this node.
    bool used = false;
};

/// The tree of all objects at once would take three times the memory of their text.
constexpr std::size_t objectsPerBatch = 512;

/// A parsed file, seen the same way whether it is XML or JSON. Several threads may read it at once.
class Tree {
public:
    Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;
    virtual ~Tree() = default;

    virtual Node root() const = 0;
    /// Attributes, then content; or members; or items.
    virtual std::vector<Node> children(const Node& node) const = 0;
    /// Calls `read` with an element that holds a batch's objects, and that lives only so long. It works once a batch.
    virtual Result<> unpack(const Node& /*batch*/, const std::function<void(const Node&)>& /*read*/) const
    {
        return {};
    }
};

// The source must outlive the tree.
Result<std::unique_ptr<Tree>> parseXml(const SourceText& source);
Result<std::unique_ptr<Tree>> parseJson(SourceText& source);

// Refusals that both syntaxes share.
Message endsTooSoon();
Message nestedTooDeep();
Message tooManyObjects();

} // namespace rehearsal
