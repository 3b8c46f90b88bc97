#include "core/formats/syntax/ReadContext.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace rehearsal {

ReadContext::ReadContext(const SourceText& source, const Tree& tree, std::string folder, const PropertyTypes& types)
    : m_source(source)
    , m_tree(tree)
    , m_folder(std::move(folder))
    , m_types(types)
    , m_xml(source.syntax() == Syntax::Xml)
{}

int ReadContext::lineOf(const Node& node) const
{
    const Place last = m_lastPlace;
    const auto [from, to] = std::minmax(last.offset, node.offset);
    const int breaks =
        lineAt(std::string_view(m_source.text).substr(std::min<std::size_t>(from, m_source.text.size())), to - from)
        - 1;
    const int line = last.line + (node.offset < last.offset ? -breaks : breaks);
    m_lastPlace = {node.offset, line};
    return line;
}

void ReadContext::fail(const Node& node, Message cause, int extraLines) const
{
    throw ReadFailure({std::move(cause), m_source.path, lineOf(node) + extraLines});
}

void ReadContext::add(Notes& notes, const Node& node, Message cause)
{
    const std::scoped_lock lock(m_mutex);
    std::string key = cause.text();
    Note& note = notes.try_emplace(std::move(key), Note{node.offset, std::move(cause)}).first->second;
    note.offset = std::min(note.offset, node.offset);
}

void ReadContext::warn(const Node& node, Message cause)
{
    add(m_warnings, node, std::move(cause));
}

void ReadContext::checkDepth(const Node& node, int depth) const
{
    if (depth > limits::nesting)
        fail(node, nestedTooDeep());
    for (const Node& child : m_tree.children(node)) {
        if (child.kind == Node::Kind::Element || child.childCount > 0)
            checkDepth(child, depth + 1);
    }
}

void ReadContext::noteForeign(const Node& node)
{
    checkDepth(node, 1);
    switch (node.kind) {
    case Node::Kind::Attribute:
        add(m_foreign, node, say("Formats", "the unknown attribute \"%1\"").arg(node.name));
        break;
    case Node::Kind::Element:
        add(m_foreign, node, say("Formats", "the unknown element <%1>").arg(node.name));
        break;
    case Node::Kind::Comment:
        add(m_foreign, node, say("Formats", "comments"));
        break;
    case Node::Kind::Text:
        if (!trimmed(node.text).empty())
            add(m_foreign, node, say("Formats", "text between elements"));
        break;
    default:
        add(m_foreign, node, say("Formats", "the unknown key \"%1\"").arg(node.name));
    }
}

FileRef ReadContext::file(std::string_view spelling)
{
    const std::scoped_lock lock(m_mutex);
    auto found = m_files.find(spelling);
    if (found == m_files.end())
        found = m_files.emplace(spelling, FileRef::spelled(spelling, m_folder)).first;
    return found->second;
}

std::vector<Error> ReadContext::inFileOrder(const Notes& notes) const
{
    std::vector<const Note*> sorted;
    for (const auto& [text, note] : notes)
        sorted.push_back(&note);
    std::ranges::stable_sort(sorted, {}, &Note::offset);

    std::vector<Error> errors;
    std::size_t counted = 0;
    int line = 1;
    for (const Note* note : sorted) {
        line += lineAt(std::string_view(m_source.text).substr(counted), note->offset - counted) - 1;
        counted = note->offset;
        errors.push_back({note->cause, m_source.path, line});
    }
    return errors;
}

ReadNotes ReadContext::notes() const
{
    return {inFileOrder(m_warnings), inFileOrder(m_foreign)};
}

} // namespace rehearsal
