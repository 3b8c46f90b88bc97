#include "core/formats/BehaviorFile.h"

#include "core/base/Text.h"
#include "core/formats/syntax/Versioned.h"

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

Call readCall(NodeReader& in, std::string_view verb);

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
    for (const Node& node : in.parts()) {
        const std::optional<double> first = node.kind == Kind::Bool ? node.text == "true" : numberIn(valueOf(node));
        if (!first)
            in.context().fail(node,
                              say("Formats", "\"%1\" must be a number, not \"%2\"").arg(node.name).arg(node.text));
        variables.emplace_back(node.name, *first);
    }
    return variables;
}

/// `verb` is the key that names the call: "do" or "if".
Call readCall(NodeReader& in, std::string_view verb)
{
    Call call{.name = std::string(in.required(verb).text), .line = in.line()};
    for (const Node& node : in.parts()) {
        if (node.name == verb)
            continue;
        if (node.name == "of" && verb == "if" && !call.name.starts_with("game."))
            call.operands = readOperands(in, node);
        else if (node.kind == Kind::String && node.text.starts_with('$'))
            call.arguments.push_back({.name = std::string(node.name), .parameter = std::string(node.text.substr(1))});
        else
            call.arguments.push_back({.name = std::string(node.name), .value = valueOf(node)});
    }
    return call;
}

std::vector<Call> readActions(NodeReader& in, std::string_view key)
{
    return in.list({key}, [](NodeReader& action) { return readCall(action, "do"); });
}

Transition readTransition(NodeReader& in)
{
    return {.to = std::string(in.required("to").text),
            .when = in.with(in.required("when"), [](NodeReader& condition) { return readCall(condition, "if"); }),
            .line = in.line()};
}

State readState(NodeReader& in)
{
    in.nest();
    State state{.name = std::string(in.required("name").text),
                .enter = readActions(in, "enter"),
                .tick = readActions(in, "tick"),
                .exit = readActions(in, "exit"),
                .transitions = in.list({"transitions"}, readTransition),
                .initial = std::string(in.text("initial")),
                .states = in.list({"states"}, readState),
                .line = in.line()};
    if (const Node* color = in.scalar("color")) {
        state.color = Color::parse(color->text);
        if (!state.color)
            in.context().fail(*color, say("Formats", "\"%1\" is not a colour; write it as #rrggbb").arg(color->text));
    }
    return state;
}

Parameter readParameter(NodeReader& in)
{
    const std::string_view type = in.required("type").text;
    Parameter parameter{std::string(in.node().name), valueTypeNamed(type)};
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

} // namespace

Result<Behavior> readBehavior(std::string bytes, const std::string& path)
{
    Behavior behavior{path};
    const Result<ReadNotes> notes =
        readVersioned(std::move(bytes), path, "rehearsal.behavior", behaviorVersion, [&](NodeReader& in) {
            in.child("variables", [&](NodeReader& variables) { behavior.variables = readVariables(variables); });
            in.child("parameters", [&](NodeReader& parameters) {
                for (const Node& node : parameters.parts())
                    behavior.parameters.push_back(parameters.with(node, readParameter));
            });
            behavior.root = {.transitions = in.list({"any"}, readTransition),
                             .initial = std::string(in.text("initial")),
                             .states = in.list({"states"}, readState),
                             .line = in.line()};
            if (behavior.root.states.empty())
                in.fail(say("Formats", "the behaviour has no states"));
        });
    if (!notes)
        return failure(notes.error());
    for (const Error& unknown : notes->foreign)
        behavior.warnings.push_back({say("Formats", "%1 has no effect").arg(unknown.cause), path, unknown.line});
    return behavior;
}

Result<Behavior> loadBehavior(const std::string& path, const Files& files)
{
    return files.read(path).and_then([&](std::string bytes) { return readBehavior(std::move(bytes), path); });
}

} // namespace rehearsal
