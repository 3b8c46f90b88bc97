#include "core/behavior/Structure.h"
#include "core/sim/brain/Machine.h"
#include "core/sim/brain/Sentences.h"
#include "core/tools/InspectorCommands.h"
#include "core/tools/graph/Details.h"

namespace rehearsal {

// The rows of the form that edit an action or a condition.
namespace {

using Kind = DetailRow::Kind;

/// Before the key of an offer that is a condition's denial.
constexpr char denied = '!';

bool isDeclared(const Behavior& behavior, const std::string& variable)
{
    return variable == Machine::healthVariable || variable == Machine::sightVariable
           || variable.starts_with(Machine::itemPrefix)
           || std::ranges::any_of(behavior.variables, [&](const auto& each) { return each.first == variable; });
}

/// For an argument that must be given.
Value starterFor(const Behavior& behavior, const FieldInfo& info)
{
    if (info.name == "variable")
        return behavior.variables.empty() ? "count" : behavior.variables[0].first;
    if (info.type == ValueType::String)
        return std::string(info.name == "text" ? "!" : "alarm");
    return info.type == ValueType::Object ? Value(std::string("player")) : Value(1.0);
}

/// A "not" around one plain condition, which is shown as that one's denial.
bool isDenial(const Call& call)
{
    return call.name == "not" && call.operands.size() == 1 && call.operands[0].operands.empty()
           && !call.operands[0].find(holdArgument().name);
}

Call callFor(const Behavior& behavior, const std::string& key, WordKind kind, const Call& old)
{
    const Word& word = *findWord(key.substr(key[0] == denied ? 1 : 0), kind);
    const Call& known = isDenial(old) ? old.operands[0] : old;
    Call call{std::string(word.name)};
    for (const FieldInfo& info : word.arguments) {
        if (const Argument* kept = known.find(info.name); kept && (known.name == word.name || info.name == "target"))
            call.arguments.push_back(*kept);
        else if (info.usual == Value() && !info.optional)
            call.arguments.push_back({std::string(info.name), starterFor(behavior, info)});
    }
    if (key[0] == denied)
        call = {.name = "not", .operands = {call}};
    if (const Argument* hold = old.find(holdArgument().name))
        call.arguments.push_back(*hold);
    return call;
}

/// Naming a variable declares it.
std::vector<Command> declarationsFor(const GraphBench& bench, const Call& call)
{
    const Argument* variable = (isDenial(call) ? call.operands[0] : call).find("variable");
    if (!variable || isDeclared(bench.behavior(), formatValue(variable->value)))
        return {};
    return {SetVariable{bench.file(), formatValue(variable->value)}};
}

std::vector<Offer> suggestionsFor(const GraphBench& bench, const FieldInfo& info)
{
    constexpr std::size_t mostLookedAt = 2000;
    const Behavior& behavior = bench.behavior();
    const Level& level = bench.bench().level();
    std::set<std::string> texts;
    if (info.type == ValueType::Object) {
        texts = {"player", "home", "lastKnown"};
        for (const ObjectPlace& place : level.objects().first(std::min(level.objects().size(), mostLookedAt)))
            texts.insert("tag:" + std::string(level.resolve(place.id).className));
        texts.erase("tag:");
    } else if (info.name == "variable") {
        texts = {std::string(Machine::healthVariable), std::string(Machine::sightVariable)};
        for (const auto& [name, value] : behavior.variables)
            texts.insert(name);
    } else if (info.name == "name") {
        texts = {"win", "lose"};
    }
    for (const Parameter& parameter : behavior.parameters) {
        if (parameter.type == info.type && info.name != "variable")
            texts.insert('$' + parameter.name);
    }
    std::vector<Offer> offers;
    offers.reserve(texts.size());
    for (const std::string& text : texts)
        offers.push_back({text, Message::literal(text)});
    return offers;
}

/// What does not fit the type is left as text, for the command to refuse with the reason.
Argument argumentFrom(const FieldInfo& info, const std::string& text)
{
    if (text.starts_with('$'))
        return {.name = std::string(info.name), .parameter = text.substr(1)};
    const bool plain = info.type == ValueType::Float || info.type == ValueType::Bool;
    return {std::string(info.name), plain ? typedValue(info.type, text, {}).value_or(text) : text};
}

/// Naming a parameter declares it, with the value that the argument had as its default.
Result<> setArgument(const GraphBench& bench, Call call, const FieldInfo& info, const std::string& text,
                     const CallChange& change)
{
    const Argument now = argumentFrom(info, text);
    auto place = std::ranges::find(call.arguments, info.name, &Argument::name);
    const Value before = place == call.arguments.end() ? info.usual : place->value;
    if (place != call.arguments.end())
        place = call.arguments.erase(place);
    if (!text.empty() && now.value != Value(false))
        call.arguments.insert(place, now);
    std::vector<Command> declarations = declarationsFor(bench, call);
    if (text.starts_with('$') && std::ranges::count(bench.behavior().parameters, now.parameter, &Parameter::name) == 0)
        declarations.emplace_back(
            SetParameter{bench.file(), {now.parameter, info.type, info.type == ValueType::Object ? Value() : before}});
    return change(std::move(call), std::move(declarations));
}

DetailRow argumentRow(GraphBench& bench, const Call& call, const FieldInfo& info, const CallChange& change)
{
    const Argument* given = call.find(info.name);
    DetailRow row{.id = std::string(info.name), .label = info.label.message(), .usual = formatValue(info.usual)};
    if (given)
        row.text = given->parameter.empty() ? formatValue(given->value) : '$' + given->parameter;
    row.set = [&bench, call, &info, change](const std::string& text) {
        return setArgument(bench, call, info, info.type == ValueType::String ? text : std::string(trimmed(text)),
                           change);
    };
    if (row.text.starts_with('$') || (info.type != ValueType::Bool && info.choices.empty())) {
        row.offers = suggestionsFor(bench, info);
        return row;
    }
    row.kind = info.choices.empty() ? Kind::Flag : Kind::Choice;
    row.text = given || info.choices.empty() ? row.text : std::string(info.choices[0]);
    for (const std::string_view choice : info.choices)
        row.offers.push_back({std::string(choice), Message::literal(std::string(choice))});
    return row;
}

/// One condition that is left stands in for those that it was combined with.
CallChange operandChange(const Call& outer, std::size_t index, const CallChange& change)
{
    return [outer, index, change](std::optional<Call> operand, std::vector<Command> declarations) {
        Call now = outer;
        if (operand)
            now.operands[index] = std::move(*operand);
        else
            now.operands.erase(now.operands.begin() + static_cast<std::ptrdiff_t>(index));
        const bool lone = !operand && now.operands.size() == 1 && now.name != "not" && now.arguments.empty();
        return change(lone ? now.operands[0] : now, std::move(declarations));
    };
}

DetailButton combining(GraphBench& bench, const Call& call, DetailButton::Kind kind, const CallChange& change)
{
    const bool both = kind == DetailButton::Kind::And;
    const auto add = [call, both, change](const std::optional<Call>& operand, std::vector<Command> declarations) {
        const std::string name = both ? "and" : "or";
        Call now = call.name == name ? call : Call{.name = name, .operands = {call}};
        now.operands.push_back(operand.value_or(Call()));
        return change(std::move(now), std::move(declarations));
    };
    return {kind, both ? say("Graph", "and") : say("Graph", "or"), pickingWord(bench, WordKind::Condition, add),
            wordOffers(bench, WordKind::Condition)};
}

} // namespace

std::vector<Offer> wordOffers(const GraphBench& bench, WordKind kind)
{
    std::vector<Offer> offers;
    for (const Word& word : wordsOf(kind)) {
        for (const std::string& key : {std::string(word.name), denied + std::string(word.name)}) {
            if (!word.combines && (key[0] != denied || (word.denial.context && word.name != "chance")))
                offers.push_back({key, sentenceOf(callFor(bench.behavior(), key, kind, {}), kind),
                                  key[0] == denied ? Message() : word.help.message()});
        }
    }
    return offers;
}

Answer pickingWord(GraphBench& bench, WordKind kind, CallChange change, Call old)
{
    return [&bench, kind, change = std::move(change), old = std::move(old)](const std::string& key) {
        const Call call = callFor(bench.behavior(), key, kind, old);
        return change(call, declarationsFor(bench, call));
    };
}

std::size_t addCallRows(std::vector<DetailRow>& rows, GraphBench& bench, const Call& call, WordKind kind,
                        const std::string& id, int depth, const CallChange& change)
{
    const std::size_t first = rows.size();
    const auto addArgument = [&](const Call& owner, const FieldInfo& info, const CallChange& ownerChange) {
        DetailRow& row = rows.emplace_back(argumentRow(bench, owner, info, ownerChange));
        row.id = id + '.' + row.id;
        row.depth = depth + 1;
    };
    const bool denial = isDenial(call);
    const Call& shown = denial ? call.operands[0] : call;
    const Word* word = findWord(shown.name, kind);
    const bool combines = word && word->combines;
    rows.push_back({.kind = Kind::Pick,
                    .id = id,
                    .label = combines ? word->help.message() : sentenceOf(call, kind),
                    .depth = depth,
                    .set = pickingWord(bench, kind, change, call),
                    .offers = wordOffers(bench, kind)});
    if (kind == WordKind::Condition)
        rows.back().buttons = {combining(bench, call, DetailButton::Kind::And, change),
                               combining(bench, call, DetailButton::Kind::Or, change)};
    for (const FieldInfo& info : word ? word->arguments : std::span<const FieldInfo>())
        addArgument(shown, info, denial ? operandChange(call, 0, change) : change);
    for (std::size_t index = 0; combines && index < call.operands.size(); ++index) {
        const CallChange inner = operandChange(call, index, change);
        const std::size_t row =
            addCallRows(rows, bench, call.operands[index], kind, id + '.' + std::to_string(index), depth + 1, inner);
        if (call.operands.size() > 1)
            rows[row].buttons.push_back({DetailButton::Kind::Remove, say("Graph", "Remove the condition"),
                                         [inner](const std::string& /*key*/) { return inner(std::nullopt, {}); }});
    }
    if (kind == WordKind::Condition && word)
        addArgument(call, holdArgument(), change);
    return first;
}

} // namespace rehearsal
