#include "core/analysis/playtest/Playtest.h"

#include "core/formats/Files.h"
#include "core/formats/syntax/Versioned.h"
#include "core/formats/tiled/FieldCodec.h"

#include <nlohmann/json.hpp>

namespace rehearsal {
namespace {

constexpr std::string_view playtestFormat = "rehearsal.playtest";
constexpr int playtestVersion = 1;
constexpr std::array<std::string_view, 6> expectationNames{"wins",      "loses",       "neverSeen",
                                                           "neverHurt", "nobodyStuck", "reaches"};

std::optional<double> readSeconds(NodeReader& in, std::string_view key)
{
    return numberIn(readField(in, {.name = key, .minimum = 0, .maximum = Playtest::longest, .type = ValueType::Float})
                        .value_or(Value()));
}

Expectation readExpectation(NodeReader& in)
{
    const Node& that = in.required("that");
    const auto* kind = std::ranges::find(expectationNames, that.text);
    if (kind == expectationNames.end())
        in.context().fail(that, say("Formats", "\"%1\" is not a known value of \"%2\"").arg(that.text).arg(that.name));
    Expectation expectation{.kind = static_cast<Expectation::Kind>(kind - expectationNames.begin())};
    if (expectation.isTimed())
        expectation.within = readSeconds(in, "within");
    if (expectation.kind == Expectation::Kind::Reaches) {
        expectation.object =
            static_cast<ObjectId>(std::min<std::uint64_t>(readSeed(in, in.required("object")), INT32_MAX));
        expectation.state = in.required("state").text;
    }
    return expectation;
}

/// A list, or {"from": 1, "to": 20}.
std::vector<std::uint64_t> readSeeds(NodeReader& in, const Node& given)
{
    std::vector<std::uint64_t> seeds;
    if (given.kind == Node::Kind::Object) {
        in.with(given, [&](NodeReader& range) {
            const std::uint64_t first = readSeed(range, range.required("from"));
            const std::uint64_t last = readSeed(range, range.required("to"));
            for (std::uint64_t count = 0; first <= last && count <= std::min(last - first, Playtest::mostSeeds);
                 ++count)
                seeds.push_back(first + count);
        });
    } else {
        for (const Node& item : in.items({"seeds"}))
            seeds.push_back(readSeed(in, item));
    }
    if (seeds.empty() || seeds.size() > Playtest::mostSeeds)
        in.context().fail(given, say("Playtests", "there must be between 1 and 100,000 seeds"));
    return seeds;
}

void readBody(NodeReader& in, Playtest& playtest)
{
    playtest.level = in.context().file(in.required("level").text);
    playtest.levelLine = in.context().lineOf(in.required("level"));
    if (playtest.level.empty())
        in.fail(say("Formats", "\"%1\" is missing").arg("level"));
    if (const Node* seeds = in.part("seeds"))
        playtest.seeds = readSeeds(in, *seeds);
    playtest.expectations = in.list({"expect"}, readExpectation);
    if (playtest.expectations.empty())
        in.fail(say("Playtests", "a playtest must \"expect\" something"));
    const std::optional<double> seconds = readSeconds(in, "seconds");
    playtest.seconds = seconds.value_or(std::max(playtest.seconds, playtest.longestWithin()));
    if (seconds && (*seconds == 0 || *seconds < playtest.longestWithin()))
        in.context().fail(in.required("seconds"),
                          say("Playtests", "\"seconds\" must be more than 0, and no less than any \"within\""));
    playtest.solverPlays = readField(in, {.name = "solver", .type = ValueType::Bool}) == Value(true);
    playtest.recording.fingerprint = in.text("fingerprint");
    playtest.recording.inputs = readInputs(in);
    if (playtest.solverPlays && !playtest.recording.inputs.empty())
        in.fail(say("Playtests", "either the solver plays or there are commands, not both"));
}

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string seedsText(const std::vector<std::uint64_t>& seeds)
{
    if (seeds.size() < 3 || std::ranges::adjacent_find(seeds, [](auto a, auto b) { return b != a + 1; }) != seeds.end())
        return nlohmann::json(seeds).dump();
    return "{\"from\":" + std::to_string(seeds.front()) + ",\"to\":" + std::to_string(seeds.back()) + '}';
}

} // namespace

std::string Playtest::name() const
{
    const std::string file = fileNameOf(path);
    return file.ends_with(extension) ? file.substr(0, file.size() - extension.size()) : stemOf(file);
}

double Playtest::longestWithin() const
{
    double most = 0;
    for (const Expectation& expectation : expectations)
        most = std::max(most, expectation.within.value_or(0));
    return most;
}

Result<Playtest> readPlaytest(std::string bytes, const std::string& path)
{
    Playtest playtest{path};
    return readStrictly(std::move(bytes), path, playtestFormat, playtestVersion,
                        [&](NodeReader& in) { readBody(in, playtest); })
        .map([&] { return std::move(playtest); });
}

std::string writePlaytest(const Playtest& playtest)
{
    std::string text = "{\n  \"format\": " + jsonString(playtestFormat)
                       + ",\n  \"version\": " + std::to_string(playtestVersion)
                       + ",\n  \"level\": " + jsonString(playtest.level.seenFrom(folderOf(playtest.path)).spelling())
                       + ",\n  \"seeds\": " + seedsText(playtest.seeds)
                       + ",\n  \"seconds\": " + formatNumber(playtest.seconds) + ",\n  \"expect\": [";
    for (const Expectation& each : playtest.expectations) {
        text += (&each == playtest.expectations.data() ? "\n" : ",\n")
                + ("    {\"that\":" + jsonString(expectationNames[static_cast<int>(each.kind)]));
        if (each.kind == Expectation::Kind::Reaches)
            text += ",\"object\":" + std::to_string(number(each.object)) + ",\"state\":" + jsonString(each.state);
        text += each.within ? ",\"within\":" + formatNumber(*each.within) + '}' : "}";
    }
    return text + "\n  ],\n" + (playtest.solverPlays ? "  \"solver\": true" : writeInputs(playtest.recording))
           + "\n}\n";
}

std::vector<std::string> playtestsNear(const std::string& folder)
{
    std::vector<std::string> paths = filesIn(folder, {".json"});
    std::ranges::copy(filesIn(folder + "/playtests", {".json"}), std::back_inserter(paths));
    std::erase_if(paths, [](const std::string& path) { return !path.ends_with(Playtest::extension); });
    return paths;
}

} // namespace rehearsal
