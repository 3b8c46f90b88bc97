#include "core/base/Text.h"
#include "core/formats/BehaviorFile.h"
#include "core/formats/syntax/JsonOutline.h"
#include "core/formats/syntax/Versioned.h"
#include "core/formats/tiled/FieldCodec.h"

#include <set>

namespace rehearsal {
namespace {

using Kind = Node::Kind;

Value valueOf(const Node& node)
{
    if (node.kind == Kind::String)
        return std::string(node.text);
    if (node.kind != Kind::Bool && node.kind != Kind::Number)
        return {};
    return parseValue(node.kind == Kind::Bool ? ValueType::Bool : ValueType::Float, node.text, {}).value_or(Value());
}

std::string rawTextOf(const NodeReader& in, const Node& node)
{
    const std::string_view rest = in.context().textFrom(node);
    if (node.kind == Kind::Null)
        return "null";
    return node.kind >= Kind::Object ? std::string(rest.substr(0, JsonOutline(rest).end)) : std::string();
}

/// The members of an object whose keys are the user's.
std::span<const Node> distinctParts(NodeReader& in)
{
    std::set<std::string_view> names;
    for (const Node& node : in.parts()) {
        if (!names.insert(node.name).second)
            in.context().fail(node, say("Formats", "\"%1\" is given twice").arg(node.name));
    }
    return in.parts();
}

/// What a game's own word takes is its business, so a number keeps every digit.
Argument readArgument(const NodeReader& in, const Node& node, bool forGame)
{
    const std::string name(node.name);
    if (node.kind == Kind::String && node.text.size() > 1 && node.text.starts_with('$'))
        return {.name = name, .parameter = std::string(node.text.substr(1))};
    return {.name = name,
            .value = valueOf(node),
            .json = forGame && node.kind == Kind::Number ? std::string(node.text) : rawTextOf(in, node)};
}

std::optional<Vec2> readPosition(NodeReader& in)
{
    constexpr double farthest = 1e6;
    if (!in.part("x") && !in.part("y"))
        return std::nullopt;
    const auto along = [&](std::string_view key) {
        const FieldInfo info{.name = key, .minimum = -farthest, .maximum = farthest, .type = ValueType::Float};
        return std::get<double>(readField(in, info).value_or(0.0));
    };
    return Vec2{along("x"), along("y")};
}

/// One condition, or a list of them.
std::vector<Call> readOperands(NodeReader& in, const Node& node)
{
    in.nest();
    const auto read = [](NodeReader& operand) { return readCall(operand, "if"); };
    return node.kind == Kind::Object ? std::vector{in.with(node, read)} : in.list({"of"}, read);
}

std::vector<std::pair<std::string, double>> readVariables(NodeReader& in)
{
    std::vector<std::pair<std::string, double>> variables;
    for (const Node& node : distinctParts(in)) {
        const std::optional<double> first = node.kind == Kind::Bool ? node.text == "true" : numberIn(valueOf(node));
        if (!first)
            in.context().fail(node,
                              say("Formats", "\"%1\" must be a number, not \"%2\"").arg(node.name).arg(node.text));
        variables.emplace_back(node.name, *first);
    }
    return variables;
}

std::vector<Call> readActions(NodeReader& in, std::string_view key)
{
    return in.list({key}, [](NodeReader& action) { return readCall(action, "do"); });
}

Transition readTransition(NodeReader& in)
{
    return {.to = std::string(in.required("to").text),
            .when = in.with(in.required("when"), [](NodeReader& condition) { return readCall(condition, "if"); }),
            .line = in.line(),
            .origin = static_cast<int>(in.node().offset)};
}

State readState(NodeReader& in)
{
    in.nest();
    State state{.name = std::string(in.required("name").text),
                .position = readPosition(in),
                .enter = readActions(in, "enter"),
                .tick = readActions(in, "tick"),
                .exit = readActions(in, "exit"),
                .transitions = in.list({"transitions"}, readTransition),
                .initial = std::string(in.text("initial")),
                .states = in.list({"states"}, readState),
                .line = in.line(),
                .origin = static_cast<int>(in.node().offset)};
    if (state.name.empty())
        in.fail(say("Formats", "a state needs a name"));
    if (const Node* color = in.scalar("color")) {
        state.color = Color::parse(color->text);
        if (!state.color)
            in.context().fail(*color, say("Formats", "\"%1\" is not a colour; write it as #rrggbb").arg(color->text));
    }
    return state;
}

} // namespace

Call readCall(NodeReader& in, std::string_view verb)
{
    Call call{.name = std::string(in.required(verb).text), .line = in.line()};
    const bool forGame = call.name.starts_with("game.");
    for (const Node& node : distinctParts(in)) {
        if (node.name == "of" && verb == "if" && !forGame)
            call.operands = readOperands(in, node);
        else if (node.name != verb)
            call.arguments.push_back(readArgument(in, node, forGame));
    }
    return call;
}

Parameter readParameter(NodeReader& in, std::string name)
{
    const std::string_view type = in.required("type").text;
    Parameter parameter{std::move(name), valueTypeNamed(type)};
    if (parameter.type >= ValueType::Class)
        in.fail(say("Formats", "\"%1\" is not a type that a parameter can have").arg(type));
    if (const Node* given = in.scalar("default")) {
        const std::optional<Value> value = parseValue(parameter.type, given->text, in.context().folder());
        if (!value)
            in.context().fail(*given,
                              say("Formats", "the default of \"%1\" is not a valid %2").arg(parameter.name).arg(type));
        parameter.defaultValue = *value;
    }
    return parameter;
}

Behavior readBehaviorBody(NodeReader& in)
{
    Behavior behavior;
    in.child("variables", [&](NodeReader& variables) { behavior.variables = readVariables(variables); });
    in.child("parameters", [&](NodeReader& parameters) {
        for (const Node& node : distinctParts(parameters))
            behavior.parameters.push_back(
                parameters.with(node, [&](NodeReader& one) { return readParameter(one, std::string(node.name)); }));
    });
    behavior.root = {.position = readPosition(in),
                     .transitions = in.list({"any"}, readTransition),
                     .initial = std::string(in.text("initial")),
                     .states = in.list({"states"}, readState),
                     .line = in.line()};
    return behavior;
}

Result<Behavior> readBehavior(std::string bytes, const std::string& path)
{
    Behavior behavior;
    const Result<ReadNotes> notes = readVersioned(std::move(bytes), path, behaviorFormat, behaviorVersion,
                                                  [&](NodeReader& in) { behavior = readBehaviorBody(in); });
    if (!notes)
        return failure(notes.error());
    behavior.path = path;
    for (const Error& unknown : notes->foreign)
        behavior.warnings.push_back({say("Formats", "%1 has no effect").arg(unknown.cause), path, unknown.line});
    return behavior;
}

Result<std::string> behaviorText(const std::string& path, const Assets& assets, const Files& files)
{
    const auto own = assets.behaviors.find(path);
    return own == assets.behaviors.end() ? files.read(path) : *own->second;
}

Result<Behavior> loadBehavior(const std::string& path, const Assets& assets, const Files& files)
{
    return behaviorText(path, assets, files).and_then([&](std::string text) {
        return readBehavior(std::move(text), path);
    });
}

} // namespace rehearsal
