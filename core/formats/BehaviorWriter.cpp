#include "core/base/Text.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/syntax/JsonOutline.h"
#include "core/formats/tiled/ListCodec.h"

#include <deque>

namespace rehearsal {
namespace {

/// States are few, and the writer keeps texts of its own, so one thread writes them all.
constexpr std::size_t oneTask = SIZE_MAX / 2;

Token tokenOf(const Value& value)
{
    return {formatValue(value),
            !numberIn(value) && !std::holds_alternative<bool>(value) && !std::holds_alternative<ObjectId>(value)};
}

/// An unset value has no key.
void writeValue(NodeWriter& out, std::string_view key, const Value& old, const Value& now)
{
    if (old == now)
        out.keep(key);
    else if (now == Value())
        out.unset(key);
    else
        out.set(key, tokenOf(now));
}

Value unlessEmpty(const std::string& text)
{
    return text.empty() ? Value() : Value(text);
}

/// Writes the members of a JSON object that are named by `nameOf`, with `write(oldItem, item)`.
template <typename T, typename Name, typename Write>
void writeMembers(NodeWriter& out, const std::vector<T>& old, const std::vector<T>& now, const Name& nameOf,
                  const Write& write)
{
    for (const T& item : old) {
        if (std::ranges::count(now, item.*nameOf, nameOf) == 0)
            out.unset(item.*nameOf);
    }
    for (const T& item : now) {
        const auto before = std::ranges::find(old, item.*nameOf, nameOf);
        if (before != old.end() && *before == item)
            out.keep(item.*nameOf);
        else
            write(before == old.end() ? T() : *before, item);
    }
}

void writeCalls(NodeWriter& out, std::string_view key, const std::vector<Call>* old, const std::vector<Call>& now,
                std::string_view verb);

void writeCall(NodeWriter& out, const Call& old, const Call& now, std::string_view verb)
{
    writeValue(out, verb, unlessEmpty(old.name), now.name);
    // To a game's own condition "of" is an argument like any other.
    std::vector<Argument> arguments = old.arguments;
    std::erase_if(arguments, [&](const Argument& each) { return each.name == "of" && !now.operands.empty(); });
    writeMembers(out, arguments, now.arguments, &Argument::name, [&](const Argument&, const Argument& argument) {
        out.set(argument.name, !argument.json.empty()        ? Token{argument.json}
                               : !argument.parameter.empty() ? Token{'$' + argument.parameter, true}
                                                             : tokenOf(argument.value));
    });
    const bool wasList = !old.find("of") && out.spelling("of").value_or("").starts_with('[');
    if (old.operands == now.operands || now.find("of"))
        return;
    if (now.name == "not" && now.operands.size() == 1 && !wasList && !old.find("of"))
        out.setChild("of", [&](NodeWriter& inner) {
            writeCall(inner, old.operands.empty() ? Call() : old.operands[0], now.operands[0], verb);
        });
    else
        writeCalls(out, "of", wasList ? &old.operands : nullptr, now.operands, verb);
}

void writeCalls(NodeWriter& out, std::string_view key, const std::vector<Call>* old, const std::vector<Call>& now,
                std::string_view verb)
{
    writeList(
        out, {key}, old, now, [](const Call& call) { return call.name; },
        [verb](NodeWriter& item, const Call* before, const Call& call) {
            writeCall(item, before ? *before : Call(), call, verb);
        },
        oneTask);
}

void writeTransitions(NodeWriter& out, std::string_view key, const State& old, const State& now)
{
    const auto write = [](NodeWriter& item, const Transition* known, const Transition& transition) {
        const Transition before = known ? *known : Transition();
        writeValue(item, "to", unlessEmpty(before.to), transition.to);
        if (before.when != transition.when)
            item.setChild("when", [&](NodeWriter& when) { writeCall(when, before.when, transition.when, "if"); });
    };
    writeList(
        out, {key}, &old.transitions, now.transitions, [](const Transition& each) { return each.origin; }, write,
        oneTask);
}

void writePosition(NodeWriter& out, const State& old, const State& now)
{
    for (const auto& [key, axis] : {std::pair("x", &Vec2::x), std::pair("y", &Vec2::y)}) {
        const auto valueIn = [axis = axis](const State& state) {
            return state.position ? Value(*state.position.*axis) : Value();
        };
        writeValue(out, key, valueIn(old), valueIn(now));
    }
}

/// Writes a JSON object whose members are a list of the model's. With none it is left out.
template <typename T, typename Name, typename Write>
void writeSection(NodeWriter& out, std::string_view key, const std::vector<T>& old, const std::vector<T>& now,
                  const Name& nameOf, const Write& write)
{
    if (old == now)
        out.keepChild(key);
    else if (now.empty())
        out.unsetChild(key);
    else
        out.setChild(key, [&](NodeWriter& inner) {
            writeMembers(inner, old, now, nameOf, [&](const T& before, const T& item) { write(inner, before, item); });
        });
}

void writeParameter(NodeWriter& out, const Parameter& old, const Parameter& now)
{
    out.setChild(now.name, [&](NodeWriter& inner) {
        inner.set("type", {std::string(valueTypeNames[static_cast<int>(now.type)]), true});
        writeValue(inner, "default", old.defaultValue, now.defaultValue);
    });
}

class Writer {
public:
    Writer(const SourceText& source, const Behavior& old) : m_source(source), m_old(old) { remember(old.root, 0); }

    void write(NodeWriter& out, const Behavior& now)
    {
        using Variable = std::pair<std::string, double>;
        out.keep("format");
        out.keep("version");
        writeSection(out, "parameters", m_old.parameters, now.parameters, &Parameter::name, writeParameter);
        writeSection(out, "variables", m_old.variables, now.variables, &Variable::first,
                     [](NodeWriter& inner, const Variable& /*old*/, const Variable& variable) {
                         inner.set(variable.first, tokenOf(variable.second));
                     });
        writePosition(out, m_old.root, now.root);
        writeTransitions(out, "any", m_old.root, now.root);
        writeInner(out, m_old.root, now.root, 0);
    }

private:
    void remember(const State& state, int depth)
    {
        for (const State& inner : state.states) {
            m_states[inner.origin] = {&inner, depth};
            remember(inner, depth + 1);
        }
    }

    /// A state that has moved into or out of another takes its text along, indented for its new place.
    Stray<State> strayFor(const State& state, int depth)
    {
        const auto found = m_states.find(state.origin);
        if (found == m_states.end())
            return {};
        constexpr int indentPerState = 4;
        const int shift = indentPerState * (depth - found->second.second);
        const std::string_view rest = std::string_view(m_source.text).substr(state.origin);
        std::string& text = m_moved.emplace_back();
        for (const std::string_view line : split(rest.substr(0, JsonOutline(rest).end), '\n')) {
            const int indent = static_cast<int>(std::min(line.size(), line.find_first_not_of(' ')));
            text += text.empty() ? "" : '\n' + std::string(std::max(0, indent + shift), ' ');
            text += line.substr(indent);
        }
        return {found->second.first, text};
    }

    void writeInner(NodeWriter& out, const State& old, const State& now, int depth)
    {
        writeValue(out, "initial", unlessEmpty(old.initial), unlessEmpty(now.initial));
        writeList(
            out, {.json = "states", .alwaysInJson = depth == 0}, &old.states, now.states,
            [](const State& state) { return state.origin; },
            [&](NodeWriter& item, const State* before, const State& state) {
                writeState(item, before ? *before : State(), state, depth + 1);
            },
            oneTask, [&](const State& state) { return strayFor(state, depth); });
    }

    void writeState(NodeWriter& out, const State& old, const State& now, int depth)
    {
        const auto colorOf = [](const State& state) { return state.color ? Value(state.color->name()) : Value(); };
        writeValue(out, "name", unlessEmpty(old.name), now.name);
        writeValue(out, "color", colorOf(old), colorOf(now));
        writePosition(out, old, now);
        writeCalls(out, "enter", &old.enter, now.enter, "do");
        writeCalls(out, "tick", &old.tick, now.tick, "do");
        writeCalls(out, "exit", &old.exit, now.exit, "do");
        writeTransitions(out, "transitions", old, now);
        writeInner(out, old, now, depth);
    }

    const SourceText& m_source;
    const Behavior& m_old;
    /// The old states by their origins, with their depths.
    std::map<int, std::pair<const State*, int>> m_states;
    std::deque<std::string> m_moved;
};

} // namespace

std::string emptyBehaviorText()
{
    return "{\n  \"format\": \"" + std::string(behaviorFormat)
           + "\",\n  \"version\": " + std::to_string(behaviorVersion) + ",\n  \"states\": []\n}\n";
}

Result<std::string> rewriteBehavior(std::string bytes, const Behavior& old, const Behavior& now)
{
    return SourceText::decode(std::move(bytes), old.path).and_then([&](const SourceText& source) {
        const PropertyTypes types;
        WriteContext context(Syntax::Json, &source, types, JsonStyle::Own);
        Writer writer(source, old);
        return source.encode(writeJson(context, &source, [&](NodeWriter& out) { writer.write(out, now); }));
    });
}

std::string movedBehavior(const std::string& text, const std::string& path, const std::string& folder)
{
    if (folderOf(path) == folder)
        return text;
    const auto respell = [&](const Behavior& old) {
        Behavior moved = old;
        for (Parameter& parameter : moved.parameters) {
            if (auto* file = std::get_if<FileRef>(&parameter.defaultValue))
                *file = file->spelling() == file->target() && isBuiltIn(path) ? FileRef::to(file->target(), folder)
                                                                              : file->seenFrom(folder);
        }
        return moved == old ? text : rewriteBehavior(text, old, moved);
    };
    return readBehavior(text, path).and_then(respell).value_or(text);
}

std::string writeBehavior(const Behavior& behavior)
{
    return rewriteBehavior(emptyBehaviorText(), {}, behavior).value();
}

} // namespace rehearsal
