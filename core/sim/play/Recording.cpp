#include "core/sim/play/Recording.h"

#include "core/formats/syntax/Versioned.h"
#include "core/formats/tiled/FieldCodec.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace rehearsal {
namespace {

constexpr std::string_view format = "rehearsal.recording";
constexpr int version = 1;

int readCount(NodeReader& in, std::string_view name)
{
    in.required(name);
    const FieldInfo info{.name = name, .minimum = 0, .maximum = INT32_MAX, .type = ValueType::Int};
    return static_cast<int>(std::get<std::int64_t>(readField(in, info).value_or(std::int64_t{0})));
}

Input readInput(NodeReader& in)
{
    const std::string_view name = in.required("do").text;
    const int tick = readCount(in, "tick");
    const auto actor = static_cast<ObjectId>(readCount(in, "actor"));
    if (name == "signal" && !in.required("name").text.empty())
        return {.tick = tick, .actor = actor, .signal = std::string(in.text("name"))};
    const auto* kind = std::ranges::find(actorCommandNames, name);
    if (kind == actorCommandNames.end())
        in.fail(say("Scripts", "\"%1\" is not a known command").arg(name));
    const auto part = [&](std::string_view key) {
        return std::get<double>(
            readField(in, {.name = key, .minimum = -1e6, .maximum = 1e6, .type = ValueType::Float}).value_or(0.0));
    };
    return {.tick = tick,
            .actor = actor,
            .command = {static_cast<ActorCommand::Kind>(kind - actorCommandNames.begin()),
                        name == "jump"                     ? Vec2{0, part("height")}
                        : name == "move" || name == "face" ? Vec2{part("x"), part("y")}
                                                           : Vec2()}};
}

} // namespace

std::uint64_t readSeed(const NodeReader& in, const Node& node)
{
    const std::string text(node.text);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error == std::errc() && end == text.data() + text.size())
        return seed;
    // It may be spelled as any other whole number, such as 7.0.
    const std::int64_t spelled = parseInteger(text).value_or(-1);
    if (spelled < 0)
        in.context().fail(node, say("Scripts", "%1 is not a whole number").arg(text));
    return static_cast<std::uint64_t>(spelled);
}

std::vector<Input> readInputs(NodeReader& in)
{
    std::vector<Input> inputs = in.list({"commands"}, readInput);
    std::ranges::stable_sort(inputs, {}, &Input::tick);
    return inputs;
}

Result<Recording> readRecording(std::string bytes, const std::string& path)
{
    Recording recording;
    return readStrictly(std::move(bytes), path, format, version,
                        [&](NodeReader& in) {
                            if (const Node* seed = in.scalar("seed"))
                                recording.seed = readSeed(in, *seed);
                            recording.ticks = in.part("ticks") ? readCount(in, "ticks") : 0;
                            recording.fingerprint = in.text("fingerprint");
                            recording.inputs = readInputs(in);
                        })
        .map([&] { return std::move(recording); });
}

std::string writeRecording(const Recording& recording)
{
    return "{\n  \"format\": \"" + std::string(format) + "\",\n  \"version\": " + std::to_string(version)
           + ",\n  \"seed\": " + std::to_string(recording.seed) + ",\n  \"ticks\": " + std::to_string(recording.ticks)
           + ",\n" + writeInputs(recording) + "\n}\n";
}

std::string writeInputs(const Recording& recording)
{
    std::string text = recording.fingerprint.empty()
                           ? ""
                           : "  \"fingerprint\": " + nlohmann::json(recording.fingerprint).dump() + ",\n";
    text += "  \"commands\": [";
    for (const Input& input : recording.inputs) {
        const auto& [kind, vector] = input.command;
        text += (&input == recording.inputs.data() ? "\n" : ",\n") + ("    {\"tick\":" + std::to_string(input.tick))
                + ",\"actor\":" + std::to_string(number(input.actor)) + ",\"do\":\""
                + std::string(input.signal.empty() ? actorCommandNames[static_cast<int>(kind)] : "signal") + '"';
        if (!input.signal.empty())
            text += ",\"name\":" + nlohmann::json(input.signal).dump();
        else if (kind == ActorCommand::Kind::Move || kind == ActorCommand::Kind::Face)
            text += ",\"x\":" + formatNumber(vector.x) + ",\"y\":" + formatNumber(vector.y);
        else if (vector.y != 0)
            text += ",\"height\":" + formatNumber(vector.y);
        text += '}';
    }
    return text + "\n  ]";
}

} // namespace rehearsal
