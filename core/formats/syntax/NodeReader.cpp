#include "core/formats/syntax/NodeReader.h"

#include "core/base/Limits.h"

namespace rehearsal {

using enum Node::Kind;

NodeReader::NodeReader(ReadContext& context, const Node& node, int nesting)
    : m_context(context)
    , m_node(node)
    , m_parts(context.tree().children(node))
    , m_nesting(nesting)
{
    // Some writers cannot tell an empty object from an empty array.
    if (node.kind != Element && node.kind != Object && (node.kind != Array || node.childCount > 0))
        fail(say("Formats", "an object in braces is expected here"));
}

Node* NodeReader::find(std::string_view name, bool attribute)
{
    const bool xml = isXml();
    Node* found = nullptr;
    for (Node& candidate : m_parts) {
        if (xml && attribute && candidate.kind != Attribute)
            break;
        if (candidate.name != name || (xml && !attribute && candidate.kind != Element))
            continue;
        if (found)
            m_context.fail(candidate, say("Formats", "\"%1\" is given twice").arg(name));
        found = &candidate;
        found->used = true;
    }
    return found && found->kind != Null ? found : nullptr;
}

const Node* NodeReader::scalar(std::string_view name)
{
    const Node* found = find(name, true);
    if (found && found->kind >= Object)
        m_context.fail(*found, say("Formats", "\"%1\" must be a single value").arg(name));
    return found;
}

std::string_view NodeReader::text(std::string_view name)
{
    const Node* found = scalar(name);
    return found ? found->text : std::string_view();
}

const Node* NodeReader::part(std::string_view name)
{
    return find(name, false);
}

const Node& NodeReader::required(std::string_view name)
{
    const Node* found = part(name);
    if (!found)
        fail(say("Formats", "\"%1\" is missing").arg(name));
    return *found;
}

std::span<const Node> NodeReader::parts()
{
    for (Node& each : m_parts)
        each.used = true;
    return m_parts;
}

std::vector<Node> NodeReader::items(const ListName& list)
{
    if (!isXml()) {
        const Node* array = part(list.json);
        if (array && array->kind != Array && (array->kind != Object || array->childCount > 0))
            m_context.fail(*array, say("Formats", "\"%1\" must be a list").arg(list.json));
        return array ? m_context.tree().children(*array) : std::vector<Node>();
    }

    std::vector<Node> found;
    for (Node& each : m_parts) {
        if ((each.kind != Element && each.kind != Batch)
            || !(list.xmlWrapper.empty() ? list.hasTag(each.name) : each.name == list.xmlWrapper))
            continue;
        each.used = true;
        if (list.xmlWrapper.empty()) {
            found.push_back(each);
            continue;
        }
        std::vector<Node> inner = with(each, [&](NodeReader& wrapper) { return wrapper.items(list.unwrapped()); });
        inner.insert(inner.begin(), found.begin(), found.end());
        found = std::move(inner);
    }
    return found;
}

void NodeReader::forEachItemIn(const Node& item, const ListName& list,
                               const std::function<void(const Node&)>& visit) const
{
    if (item.kind != Batch) {
        visit(item);
        return;
    }
    const Result<> unpacked = m_context.tree().unpack(item, [&](const Node& holder) {
        with(holder, [&](NodeReader& batch) { std::ranges::for_each(batch.items(list), visit); });
    });
    if (!unpacked)
        throw ReadFailure(unpacked.error());
}

Node NodeReader::content()
{
    Node whole{.offset = m_node.offset, .kind = Text};
    for (Node& each : m_parts) {
        if (each.kind != Text)
            continue;
        each.used = true;
        if (whole.text.empty()) {
            whole = each;
        } else {
            m_joinedContent = std::string(whole.text).append(each.text);
            whole.text = m_joinedContent;
        }
    }
    return whole;
}

void NodeReader::nest()
{
    if (++m_nesting > limits::nesting)
        fail(nestedTooDeep());
}

void NodeReader::finish()
{
    for (const Node& each : m_parts) {
        if (!each.used)
            m_context.noteForeign(each);
    }
}

Result<ReadNotes> readTree(SourceText& source, const std::string& folder, const PropertyTypes& types,
                           const std::function<void(NodeReader&)>& read)
{
    try {
        const auto tree = source.syntax() == Syntax::Xml ? parseXml(source) : parseJson(source);
        if (!tree)
            return failure(tree.error());
        ReadContext context(source, **tree, folder, types);
        NodeReader root(context, (*tree)->root());
        read(root);
        root.finish();
        return context.notes();
    } catch (const ReadFailure& problem) {
        return failure(problem.error);
    } catch (const std::bad_alloc&) {
        return failure(say("Formats", "there is not enough memory to read this file"), source.path);
    }
}

} // namespace rehearsal
