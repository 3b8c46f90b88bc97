#pragma once

#include "app/document/AppFiles.h"
#include "core/sim/Stage.h"

#include <nlohmann/json.hpp>

namespace rehearsal::cli {

/// A command's result, for people and for programs.
struct Report {
    std::string text;
    nlohmann::ordered_json json;
    /// Whether it ran and the answer is no.
    bool isNo = false;
};

/// What a command may use. It adds what the user should know to `warnings`.
struct Context {
    AppFiles files;
    std::vector<Error> warnings;
};

struct ApplyOptions {
    std::string script;
    /// "update", "leave" or empty: what to do about other levels when a tileset's layout changes.
    std::string others;

    // What a macro finds selected, and where the cursor is. By default the top layer is current.
    std::vector<int> ids;
    std::optional<std::array<int, 4>> area;
    std::string layer;
    std::optional<std::array<int, 2>> at;
};

struct SimulateOptions {
    std::string level;
    int ticks = 0;
    /// By default the recording's, or 1.
    std::optional<std::uint64_t> seed;
    std::string inputs;
    std::string trace;
    int every = 1;
};

struct SolveOptions {
    std::string output;
    double seconds = 30;
    std::uint64_t seed = 1;
    bool unseen = false;
};

struct PlaytestOptions {
    std::vector<std::string> files;
    /// If it is not 0, the seeds from 1 to this take the place of the files' own.
    int seeds = 0;
    /// Which of how many, counted from 1.
    std::pair<int, int> shard{1, 1};
    std::string junit;
    std::string heatmaps;
};

Result<Report> info(Context& context, const std::string& path);
Result<Report> convert(Context& context, const std::string& from, const std::string& to);
Result<Report> apply(Context& context, const std::string& path, const std::string& to, const ApplyOptions& options);
Result<Report> render(Context& context, const std::string& path, const std::string& to);
Result<Report> simulate(Context& context, const SimulateOptions& options);

Result<Report> check(Context& context, const std::vector<std::string>& paths);
Result<Report> solve(Context& context, const std::string& path, const SolveOptions& options);
Result<Report> playtest(Context& context, const PlaytestOptions& options);

/// Answers each line of `questions`.
Result<Report> route(Context& context, const std::string& path, std::istream& questions);

/// Opens a level, with a warning for each tileset and prefab that it lacks.
Result<Level> openLevel(Context& context, LevelStore& store, const std::string& path);

/// Refuses a level with a broken character.
Result<std::shared_ptr<const Stage>> stageOf(Context& context, const std::string& path);

std::string jsonText(const nlohmann::ordered_json& json);

} // namespace rehearsal::cli
