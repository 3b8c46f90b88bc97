#include "core/base/Parallel.h"
#include "core/formats/syntax/JsonOutline.h"
#include "core/formats/syntax/NodeWriter.h"

#include <nlohmann/json.hpp>

namespace rehearsal {
namespace {

/// Tiled spells a string in ASCII, with slashes escaped.
std::string jsonString(std::string_view text, const WriteContext& context)
{
    if (context.isOwnStyle())
        return nlohmann::json(text).dump(-1, ' ', context.asciiOnly(), nlohmann::json::error_handler_t::replace);
    const auto plain = [](char c) { return c >= ' ' && c < 127 && c != '"' && c != '\\' && c != '/'; };
    if (std::ranges::all_of(text, plain))
        return std::string("\"").append(text) + '"';
    std::string result;
    for (const char c : nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace))
        result += c == '/' ? std::string_view("\\/") : std::string_view(&c, 1);
    return result;
}

std::string unquoted(std::string_view key)
{
    if (key.find('\\') == std::string_view::npos)
        return std::string(key.substr(1, key.size() - 2));
    return nlohmann::json::parse(key).get<std::string>();
}

/// An object or array of the source, and the way to join new parts in its style.
class Container {
public:
    Container(const WriteContext& context, std::string_view text, int depth)
        : m_context(context)
        , m_text(text)
        , m_outline(text)
        , m_depth(depth)
    {}

    const std::vector<JsonOutline::Part>& parts() const { return m_outline.parts; }
    std::size_t sourceSize() const { return m_outline.end; }
    int depth() const { return m_depth; }
    std::string_view slice(std::size_t begin, std::size_t end) const { return m_text.substr(begin, end - begin); }
    std::string_view valueOf(int origin) const { return slice(parts()[origin].valueBegin, parts()[origin].end); }

    /// Tiled indents by four for each object and array around a line.
    std::string indent(int depth) const
    {
        return std::string(m_context.newline().empty() ? 0 : (m_context.isOwnStyle() ? 2 : 4) * depth, ' ');
    }
    std::string lineStart(int depth) const { return std::string(m_context.newline()) + indent(depth); }

    /// `originOf(i)` is the position in the source of the i-th part or -1, and `append(i, rope)` adds its text.
    template <typename Origin, typename Append>
    Rope join(std::size_t count, const Origin& originOf, const Append& append) const
    {
        const bool object = m_text[0] == '{';
        if (count == 0)
            return Rope(std::string(parts().empty() ? slice(0, sourceSize()) : object ? "{}" : "[]"));

        if (m_context.isOwnStyle() && !isSpread())
            return layOut(count, append);

        const std::string ownLine =
            object ? lineStart(m_depth) + (m_context.newline().empty() ? "" : " ") : lineStart(m_depth + 1);
        std::string separator = (object || ownLine.empty() ? "," : ", ") + ownLine;
        std::string opening = object && m_depth == 0 ? " " : ownLine;
        std::string closing = object ? lineStart(m_depth) : "";
        if (!parts().empty()) {
            opening = slice(1, parts().front().begin);
            closing = slice(parts().back().end, sourceSize() - 1);
            separator = parts().size() > 1 ? std::string(slice(parts()[0].end, parts()[1].begin)) : ',' + opening;
        }

        Rope result(m_text[0] + opening);
        for (std::size_t i = 0; i < count; ++i) {
            if (const int origin = originOf(i); i > 0)
                result.append(origin > 0 ? slice(parts()[origin - 1].end, parts()[origin].begin) : separator);
            append(i, result);
        }
        result.append(closing + (object ? '}' : ']'));
        return result;
    }

private:
    /// Whether the source breaks a line between its parts.
    bool isSpread() const
    {
        for (std::size_t from = 0; const JsonOutline::Part& part : parts()) {
            if (slice(std::exchange(from, part.end), part.begin).find('\n') != std::string_view::npos)
                return true;
        }
        return false;
    }

    template <typename Append>
    Rope layOut(std::size_t count, const Append& append) const
    {
        constexpr std::size_t widest = 100;
        const bool object = m_text[0] == '{';
        std::string oneLine;
        std::string spread;
        for (std::size_t i = 0; i < count; ++i) {
            Rope part;
            append(i, part);
            const std::string text = std::move(part).joined();
            oneLine += (i > 0 ? ", " : "") + text;
            spread += (i > 0 ? "," : "") + lineStart(m_depth + 1) + text;
        }
        const bool fits = oneLine.find('\n') == std::string::npos && indent(m_depth).size() + oneLine.size() <= widest;
        const std::string inside = !fits ? spread + lineStart(m_depth) : object ? ' ' + oneLine + ' ' : oneLine;
        return Rope(m_text[0] + inside + (object ? '}' : ']'));
    }

    const WriteContext& m_context;
    std::string_view m_text;
    JsonOutline m_outline;
    int m_depth;
};

class JsonWriter final : public NodeWriter {
public:
    JsonWriter(WriteContext& context, std::string_view text, int depth)
        : NodeWriter(context)
        , m_source(context, text.starts_with('{') ? text : "{}", depth)
    {
        m_members.reserve(m_source.parts().size() + 12);
        for (const JsonOutline::Part& part : m_source.parts())
            m_members.push_back({unquoted(part.key), static_cast<int>(m_members.size())});
    }

    std::size_t sourceSize() const { return m_source.sourceSize(); }

    std::optional<std::string_view> spelling(std::string_view name) const override
    {
        const auto found = std::ranges::find(m_members, name, &Member::name);
        return found != m_members.end() && found->origin >= 0 ? std::optional(m_source.valueOf(found->origin))
                                                              : std::nullopt;
    }

    std::vector<std::string_view> itemTexts(const ListName& list) const override
    {
        const Container array = arrayOf(list);
        std::vector<std::string_view> texts;
        texts.reserve(array.parts().size());
        for (int origin = 0; origin < std::ssize(array.parts()); ++origin)
            texts.push_back(array.valueOf(origin));
        return texts;
    }

    std::unique_ptr<const NodeWriter> lookInto(std::string_view text) const override
    {
        return std::make_unique<JsonWriter>(context(), text, 0);
    }

    void set(std::string_view name, const Token& value) override
    {
        member(name).value = Rope(value.quoted ? jsonString(value.text, context()) : value.text);
    }

    void unset(std::string_view name) override
    {
        std::erase_if(m_members, [&](const Member& each) { return each.name == name; });
    }

    void setChild(std::string_view name, const Body& body) override
    {
        const std::optional<std::string_view> old = spelling(name);
        Rope value(old || context().isOwnStyle() ? "" : m_source.lineStart(m_source.depth() + 1));
        value.append(edited(old.value_or(""), m_source.depth() + 1, body));
        member(name).value = std::move(value);
    }

    void unsetChild(std::string_view name) override { unset(name); }

    void setList(const ListName& list, std::span<const ListItem> items, std::size_t grain,
                 const ItemBody& body) override
    {
        if (items.empty() && !list.alwaysInJson) {
            unset(list.json);
            return;
        }
        const Container array = arrayOf(list);
        std::vector<Rope> texts(items.size());
        inParallel(items.size(), grain, [&](std::size_t first, std::size_t last) {
            for (std::size_t index = first; index < last; ++index) {
                const ListItem& item = items[index];
                const std::string_view old = item.origin < 0 ? item.source : array.valueOf(item.origin);
                if (item.changed)
                    texts[index] = edited(old, array.depth() + 1, [&](NodeWriter& out) { body(out, index); });
                else
                    texts[index].borrow(old);
            }
        });
        member(list.json).value = array.join(
            items.size(), [&](std::size_t i) { return items[i].origin; },
            [&](std::size_t i, Rope& out) { out.append(std::move(texts[i])); });
    }

    void setRaw(std::string_view jsonName, const Raw& raw) override
    {
        Rope value = raw(spelling(jsonName).value_or(""), m_source.indent(m_source.depth() + 1));
        member(jsonName).value = std::move(value);
    }

    void setText(std::string_view jsonName, std::string_view text) override
    {
        set(jsonName, {std::string(text), true});
    }

    void keep(std::string_view name) override
    {
        // Tiled sorts its keys, so there the order of calls does not matter.
        if (context().isOwnStyle() && std::ranges::count(m_members, name, &Member::name) > 0)
            m_lastNamed = name;
    }
    void keepChild(std::string_view name) override { keep(name); }
    void keepList(const ListName& list) override { keep(list.json); }

    Rope finish()
    {
        return m_source.join(
            m_members.size(), [&](std::size_t i) { return m_members[i].origin; },
            [&](std::size_t i, Rope& out) { appendMember(m_members[i], out); });
    }

private:
    struct Member {
        std::string name;
        int origin = -1;
        /// Empty while the source's value stands.
        Rope value;
    };

    Container arrayOf(const ListName& list) const
    {
        const std::string_view text = spelling(list.json).value_or("");
        return {context(), text.starts_with('[') ? text : "[]", m_source.depth() + 1};
    }

    Member& member(std::string_view name)
    {
        const auto found = std::ranges::find(m_members, name, &Member::name);
        Member& named = found != m_members.end() ? *found : *m_members.insert(placeFor(name), {std::string(name)});
        keep(name);
        return named;
    }

    std::vector<Member>::iterator placeFor(std::string_view name)
    {
        if (!context().isOwnStyle())
            return std::ranges::find_if(m_members, [&](const Member& other) { return other.name > name; });
        const auto last = std::ranges::find(m_members, m_lastNamed, &Member::name);
        return last == m_members.end() ? last : last + 1;
    }

    void appendMember(Member& each, Rope& out) const
    {
        if (each.origin < 0) {
            out.append(jsonString(each.name, context()));
            out.append(context().isOwnStyle() ? ": " : ":");
        } else {
            const JsonOutline::Part& part = m_source.parts()[each.origin];
            out.borrow(m_source.slice(part.begin, each.value.empty() ? part.end : part.valueBegin));
        }
        out.append(std::move(each.value));
    }

    Rope edited(std::string_view text, int depth, const Body& body) const
    {
        JsonWriter writer(context(), text, depth);
        body(writer);
        return writer.finish();
    }

    Container m_source;
    std::vector<Member> m_members;
    std::string m_lastNamed;
};

} // namespace

std::string writeJson(WriteContext& context, const SourceText* source, const NodeWriter::Body& body)
{
    const std::string_view text = source ? std::string_view(source->text) : "{}";
    const std::size_t root = source ? source->start() : 0;
    JsonWriter writer(context, text.substr(root), 0);
    body(writer);
    Rope file;
    file.borrow(text.substr(0, root));
    file.append(writer.finish());
    file.borrow(text.substr(root + writer.sourceSize()));
    return std::move(file).joined();
}

} // namespace rehearsal
