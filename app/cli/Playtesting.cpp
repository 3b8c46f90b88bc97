#include "app/cli/Commands.h"
#include "app/cli/FontsForText.h"
#include "app/cli/JUnit.h"
#include "app/cli/Progress.h"
#include "app/render/Export.h"
#include "app/render/HeatPicture.h"
#include "app/support/Conversions.h"
#include "core/base/Parallel.h"
#include "core/sim/brain/Sentences.h"

#include <QDir>

#include <numeric>

namespace rehearsal::cli {
namespace {

using Stages = std::map<std::string, std::shared_ptr<const Stage>>;

/// All are read before any runs, so that a bad file is told at once.
Result<std::vector<PlayedTest>> load(Context& context, const std::vector<std::string>& paths)
{
    std::vector<PlayedTest> all;
    Stages stages;
    for (const std::string& path : paths) {
        Result<Playtest> playtest =
            context.files.read(path).and_then([&](std::string bytes) { return readPlaytest(std::move(bytes), path); });
        if (!playtest)
            return failure(playtest.error());
        const std::string level = playtest->level.target();
        const auto stage = stages.contains(level) ? stages.at(level) : stageOf(context, level);
        if (!stage)
            return failure(stage.error().message(), path, playtest->levelLine);
        all.push_back({std::move(*playtest), {stages[level] = *stage}});
    }
    return all;
}

/// Runs are dealt out in turn, in the order of the files and their seeds.
void keepShard(std::vector<PlayedTest>& all, std::pair<int, int> shard)
{
    std::int64_t position = 0;
    for (PlayedTest& each : all) {
        std::vector<std::uint64_t> own;
        for (const std::uint64_t seed : each.playtest.seeds) {
            if (position++ % shard.second == shard.first - 1)
                own.push_back(seed);
        }
        each.playtest.seeds = std::move(own);
    }
    std::erase_if(all, [](const PlayedTest& each) { return each.playtest.seeds.empty(); });
}

void addTo(Report& report, const Playtest& playtest, const PlaytestResult& result)
{
    constexpr std::size_t mostShown = 10;
    const std::size_t runs = result.trials.size();
    nlohmann::ordered_json json{{"file", playtest.path},
                                {"runs", runs},
                                {"failures", result.failures()},
                                {"winRate", 1.0 * result.tally.wins / result.tally.runs},
                                {"seeds", nlohmann::ordered_json::array()},
                                {"states", nlohmann::ordered_json::array()}};
    report.text += say("Cli", "%1: %2 of %3 passed, %4 won")
                       .arg(playtest.path)
                       .arg(runs - result.failures())
                       .arg(runs)
                       .arg(result.tally.wins)
                       .text()
                   + '\n';
    for (std::size_t shown = 0; const Trial& trial : result.trials) {
        std::vector<nlohmann::ordered_json> misses;
        for (const Miss& miss : trial.misses) {
            misses.push_back({{"tick", miss.tick}, {"message", miss.text.text()}});
            if (shown++ < mostShown)
                report.text += "  " + say("Cli", "seed %1: %2").arg(trial.seed).arg(miss.text).text() + '\n';
        }
        json["seeds"].push_back({{"seed", trial.seed},
                                 {"outcome", outcomeNames[static_cast<int>(trial.outcome)]},
                                 {"ticks", trial.ticks},
                                 {"failures", misses}});
    }
    for (const StateTime& time : stateTimes(result.tally))
        json["states"].push_back(
            {{"behavior", time.behavior}, {"state", time.state}, {"seconds", time.seconds}, {"share", time.share}});
    report.json.push_back(std::move(json));
    report.isNo = report.isNo || result.failures() > 0;
}

Result<> addHeatmaps(std::vector<OutputFile>& files, const PlayedTest& played, const std::string& folder)
{
    const Stage& stage = *played.result.stage;
    ImageStore images;
    for (std::size_t kind = 0; kind < heatNames.size(); ++kind) {
        const HeatPicture heat(stage, played.result.tally.heat[kind]);
        Result<std::string> png = renderPng(stage.level, images, std::bind_front(&HeatPicture::paint, &heat));
        if (!png)
            return failure(png.error().cause, played.playtest.path);
        const std::string name =
            (folder + '/').append(played.playtest.name()).append("-").append(heatNames[kind]).append(".png");
        files.push_back(
            {unusedPath(
                 name, [&](const std::string& path) { return std::ranges::count(files, path, &OutputFile::path) > 0; }),
             std::move(*png)});
    }
    return {};
}

} // namespace

Result<Report> playtest(Context& context, const PlaytestOptions& options)
{
    Result<std::vector<PlayedTest>> all = load(context, options.files);
    if (!all)
        return failure(all.error());
    for (PlayedTest& each : options.seeds > 0 ? std::span(*all) : std::span<PlayedTest>()) {
        each.playtest.seeds.resize(options.seeds);
        std::iota(each.playtest.seeds.begin(), each.playtest.seeds.end(), 1);
    }
    keepShard(*all, options.shard);

    {
        Progress progress;
        std::mutex mutex;
        int done = 0;
        const TrialOptions trials{.withSight = !options.heatmaps.empty(), .onTrial = [&] {
                                      const std::scoped_lock lock(mutex);
                                      ++done;
                                      progress.show([&] { return sayCounted("Cli", "%n run(s) done").count(done); });
                                  }};
        inParallel(all->size(), 1, [&](std::size_t first, std::size_t last) {
            for (PlayedTest& each : std::span(*all).subspan(first, last - first))
                each.result = runPlaytest(each.playtest, each.result.stage, trials);
        });
    }

    Report report{.json = nlohmann::ordered_json::array()};
    std::vector<OutputFile> files;
    std::optional<FontsForText> fonts;
    for (const PlayedTest& each : *all) {
        addTo(report, each.playtest, each.result);
        std::ranges::copy(each.result.warnings, std::back_inserter(context.warnings));
        if (options.heatmaps.empty())
            continue;
        if (!fonts && FontsForText::areNeededBy(each.result.stage->level))
            fonts.emplace();
        if (const Result<> drawn = addHeatmaps(files, each, options.heatmaps); !drawn)
            return failure(drawn.error());
    }
    if (!files.empty())
        QDir().mkpath(toQt(options.heatmaps));
    if (!options.junit.empty())
        files.push_back({options.junit, writeJUnit(*all)});
    return writeFiles(files).map([&] { return std::move(report); });
}

} // namespace rehearsal::cli
