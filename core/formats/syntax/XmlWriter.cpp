#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/formats/syntax/NodeWriter.h"
#include "core/formats/syntax/XmlEscaping.h"
#include "core/formats/syntax/XmlOutline.h"

namespace rehearsal {
namespace {

class XmlWriter final : public NodeWriter {
public:
    using Part = XmlOutline::Part;

    XmlWriter(WriteContext& context, std::string_view text, std::string_view indent)
        : NodeWriter(context)
        , m_text(text)
        , m_indent(indent)
        , m_outline(text)
        , m_attributeAnchor(m_outline.tag.size() + 1)
        , m_childAnchor(m_outline.contentBegin)
    {}

    static Rope create(WriteContext& context, std::string_view tag, std::string_view indent, const Body& body)
    {
        const std::string empty = '<' + std::string(tag) + "/>";
        XmlWriter writer(context, empty, indent);
        body(writer);
        return writer.finish();
    }

    std::size_t sourceSize() const { return m_outline.end; }

    std::optional<std::string_view> spelling(std::string_view name) const override
    {
        const Part* part = find(m_outline.attributes, name);
        return part ? std::optional(textOf(*part)) : std::nullopt;
    }

    std::vector<std::string_view> itemTexts(const ListName& list) const override
    {
        std::vector<std::string_view> texts;
        for (const Part* child : childrenIn(list))
            texts.push_back(textOf(*child));
        return texts;
    }

    std::unique_ptr<const NodeWriter> lookInto(std::string_view text) const override
    {
        return std::make_unique<XmlWriter>(context(), text, "");
    }

    void set(std::string_view name, const Token& value) override
    {
        keep(name);
        if (const Part* part = find(m_outline.attributes, name))
            splice(part->begin, part->end, Rope(escapedForXml(value.text, m_text[part->end], context())));
        else
            splice(m_attributeAnchor, m_attributeAnchor,
                   Rope(' ' + std::string(name) + "=\"" + escapedForXml(value.text, '"', context()) + '"'));
    }

    void unset(std::string_view name) override
    {
        if (const Part* part = find(m_outline.attributes, name))
            splice(part->gap, part->end + 1, {});
    }

    void keep(std::string_view name) override
    {
        if (const Part* part = find(m_outline.attributes, name))
            m_attributeAnchor = part->end + 1;
    }

    void setChild(std::string_view name, const Body& body) override
    {
        keepChild(name);
        if (const Part* part = find(m_outline.children, name))
            splice(part->begin, part->end, edited(*part, body));
        else
            insertChild(create(context(), name, childIndent(), body));
    }

    void unsetChild(std::string_view name) override
    {
        const auto part = std::ranges::find(m_outline.children, name, &Part::name);
        if (part == m_outline.children.end())
            return;
        removeChild(*part);
        // One that is set after this is new, and takes its place.
        part->name = {};
        m_childAnchor = part->gap;
    }

    void keepChild(std::string_view name) override
    {
        if (const Part* part = find(m_outline.children, name))
            m_childAnchor = part->end;
    }

    void setList(const ListName& list, std::span<const ListItem> items, std::size_t grain,
                 const ItemBody& body) override
    {
        if (!list.xmlWrapper.empty()) {
            setWrappedList(list, items, grain, body);
            return;
        }
        std::vector<const Part*> old = childrenIn(list);
        const std::string indent = childIndent();
        const std::vector<bool> joined = joinedItems(old, items, grain);
        std::vector<Rope> texts(items.size());
        inParallel(items.size(), grain, [&](std::size_t first, std::size_t last) {
            for (std::size_t index = first, head = first; index < last; ++index) {
                const ListItem& item = items[index];
                const Body itemBody = [&](NodeWriter& out) { body(out, index); };
                head = joined[index] ? head : index;
                if (joined[index]) {
                    texts[head].borrow(slice(old[item.origin - 1]->end, old[item.origin]->begin));
                    texts[head].append(edited(*old[item.origin], itemBody));
                } else if (!item.source.empty()) {
                    texts[index] = edited(item.source, indent, itemBody);
                } else if (item.origin < 0) {
                    texts[index] = create(context(), item.tag, indent, itemBody);
                } else if (item.changed) {
                    texts[index] = edited(*old[item.origin], itemBody);
                }
            }
        });
        arrange(old, items, texts, joined);
    }

    void keepList(const ListName& list) override
    {
        for (const Part& child : m_outline.children) {
            if (list.xmlWrapper.empty() ? list.hasTag(child.name) : child.name == list.xmlWrapper)
                m_childAnchor = child.end;
        }
    }

    void setRaw(std::string_view /*jsonName*/, const Raw& raw) override
    {
        Rope content = raw(slice(m_outline.contentBegin, m_outline.contentEnd), m_indent);
        m_emptied = content.empty();
        if (m_outline.selfClosing())
            m_newContent = std::move(content);
        else
            splice(m_outline.contentBegin, m_outline.contentEnd, std::move(content));
    }

    void setText(std::string_view jsonName, std::string_view text) override
    {
        setRaw(jsonName, [&](std::string_view, std::string_view) { return Rope(escapedForXml(text, 0, context())); });
    }

    Rope finish()
    {
        const auto place = [](const Splice& change) { return std::pair(change.begin, change.end); };
        if (!std::ranges::is_sorted(m_splices, {}, place))
            std::ranges::stable_sort(m_splices, {}, place);
        const bool collapses = !m_outline.selfClosing() && (m_emptied || lostAllContent());
        const bool opens = !m_newContent.empty();
        const std::size_t end = collapses || opens ? m_outline.attributesEnd : m_outline.end;

        Rope result;
        std::size_t copied = 0;
        for (Splice& change : m_splices) {
            if (change.end > end)
                break;
            result.borrow(slice(copied, change.begin));
            result.append(std::move(change.text));
            copied = change.end;
        }
        result.borrow(slice(copied, end));
        if (collapses)
            result.append("/>");
        if (opens) {
            result.append(">");
            result.append(std::move(m_newContent));
            result.append((m_addedChildren ? lineStart(m_indent) : "") + "</" + std::string(m_outline.tag) + '>');
        }
        return result;
    }

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        Rope text;
    };

    static const Part* find(const std::vector<Part>& parts, std::string_view name)
    {
        const auto found = std::ranges::find(parts, name, &Part::name);
        return found == parts.end() ? nullptr : &*found;
    }

    std::string_view slice(std::size_t begin, std::size_t end) const { return m_text.substr(begin, end - begin); }
    std::string_view textOf(const Part& part) const { return slice(part.begin, part.end); }
    std::string lineStart(std::string_view indent) const { return std::string(context().newline()).append(indent); }

    std::string_view indentOf(const Part& child) const
    {
        const std::string_view gap = slice(child.gap, child.begin);
        return gap.substr(gap.rfind('\n') + 1);
    }

    std::string childIndent() const
    {
        return m_outline.children.empty() ? std::string(m_indent) + ' ' : std::string(indentOf(m_outline.children[0]));
    }

    std::vector<const Part*> childrenIn(const ListName& list) const
    {
        std::vector<const Part*> found;
        for (const Part& child : m_outline.children) {
            if (list.hasTag(child.name))
                found.push_back(&child);
        }
        return found;
    }

    void splice(std::size_t begin, std::size_t end, Rope text) { m_splices.push_back({begin, end, std::move(text)}); }

    Rope edited(const Part& child, const Body& body) const { return edited(textOf(child), indentOf(child), body); }

    Rope edited(std::string_view element, std::string_view indent, const Body& body) const
    {
        XmlWriter writer(context(), element, indent);
        body(writer);
        return writer.finish();
    }

    void insertChild(Rope element)
    {
        Rope line(lineStart(childIndent()));
        line.append(std::move(element));
        m_addedChildren = true;
        m_emptied = false;
        if (m_outline.selfClosing())
            m_newContent.append(std::move(line));
        else
            splice(m_childAnchor, m_childAnchor, std::move(line));
    }

    void removeChild(const Part& child)
    {
        splice(child.gap, child.end, {});
        m_removedBytes += child.end - child.gap;
    }

    bool lostAllContent() const
    {
        const std::size_t keptFrom = m_outline.contentBegin + m_removedBytes;
        return m_removedBytes > 0 && !m_addedChildren && trimmed(slice(keptFrom, m_outline.contentEnd)).empty();
    }

    /// The items that share one text with the item before: both change where they are, side by side and in one task.
    /// A text and a splice for each would take more memory than the file.
    static std::vector<bool> joinedItems(const std::vector<const Part*>& old, std::span<const ListItem> items,
                                         std::size_t grain)
    {
        std::vector<bool> joined(items.size());
        int lastKept = -1;
        const Part* before = nullptr;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const ListItem& item = items[index];
            const Part* part = item.origin > lastKept && item.changed ? old[item.origin] : nullptr;
            joined[index] = before && part == before + 1 && index % grain != 0;
            lastKept = std::max(lastKept, item.origin);
            before = part;
        }
        return joined;
    }

    /// Items that keep their order stay where they are. The others are taken out and put in again.
    void arrange(std::vector<const Part*>& old, std::span<const ListItem> items, std::vector<Rope>& texts,
                 const std::vector<bool>& joined)
    {
        if (!old.empty())
            m_childAnchor = old.front()->gap;
        int lastKept = -1;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const ListItem& item = items[index];
            if (item.origin > lastKept) {
                const Part* part = std::exchange(old[lastKept = item.origin], nullptr);
                m_childAnchor = part->end;
                if (joined[index])
                    m_splices.back().end = part->end;
                else if (item.changed)
                    splice(part->begin, part->end, std::move(texts[index]));
                continue;
            }
            if (item.origin >= 0 && !item.changed)
                texts[index].borrow(textOf(*old[item.origin]));
            insertChild(std::move(texts[index]));
        }
        for (const Part* part : old) {
            if (part)
                removeChild(*part);
        }
    }

    /// Hand-made files may spread one list over several wrappers. Each keeps its own items.
    void setWrappedList(const ListName& list, std::span<const ListItem> items, std::size_t grain, const ItemBody& body)
    {
        const std::vector<const Part*> wrappers = childrenIn({.xmlTags = {list.xmlWrapper}});
        if (wrappers.empty() && !items.empty())
            setChild(list.xmlWrapper, [&](NodeWriter& out) { out.setList(list.unwrapped(), items, grain, body); });
        std::size_t next = 0;
        int firstOrigin = 0;
        for (const Part* wrapper : wrappers) {
            XmlWriter inner(context(), textOf(*wrapper), indentOf(*wrapper));
            const int count = static_cast<int>(inner.childrenIn(list).size());
            const std::size_t first = next;
            std::vector<ListItem> own;
            for (; next < items.size() && items[next].origin < firstOrigin + count; ++next) {
                own.push_back(items[next]);
                own.back().origin = std::max(-1, own.back().origin - firstOrigin);
            }
            firstOrigin += count;
            inner.setList(list.unwrapped(), own, grain, [&](NodeWriter& out, std::size_t i) { body(out, first + i); });
            if (inner.lostAllContent() && inner.m_outline.attributes.empty())
                removeChild(*wrapper);
            else
                splice(wrapper->begin, wrapper->end, inner.finish());
            m_childAnchor = wrapper->end;
        }
    }

    std::string_view m_text;
    std::string_view m_indent;
    XmlOutline m_outline;
    std::size_t m_attributeAnchor;
    std::size_t m_childAnchor;
    std::vector<Splice> m_splices;
    /// For an element that closed itself in the source.
    Rope m_newContent;
    std::size_t m_removedBytes = 0;
    bool m_addedChildren = false;
    bool m_emptied = false;
};

} // namespace

std::string writeXml(WriteContext& context, const SourceText* source, std::string_view rootTag,
                     const NodeWriter::Body& body)
{
    Rope file;
    if (!source) {
        file.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        file.append(XmlWriter::create(context, rootTag, "", body));
        file.append("\n");
        return std::move(file).joined();
    }
    const std::string_view text = source->text;
    const std::size_t root = findXmlRoot(text);
    XmlWriter writer(context, text.substr(root), "");
    body(writer);
    file.borrow(text.substr(0, root));
    file.append(writer.finish());
    file.borrow(text.substr(root + writer.sourceSize()));
    return std::move(file).joined();
}

} // namespace rehearsal
