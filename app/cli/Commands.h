#pragma once

#include "app/document/AppFiles.h"

#include <nlohmann/json.hpp>

namespace rehearsal::cli {

/// A command's result, for people and for programs.
struct Report {
    std::string text;
    nlohmann::ordered_json json;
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

Result<Report> info(Context& context, const std::string& path);
Result<Report> convert(Context& context, const std::string& from, const std::string& to);
Result<Report> apply(Context& context, const std::string& path, const std::string& to, const ApplyOptions& options);
Result<Report> render(Context& context, const std::string& path, const std::string& to);
Result<Report> simulate(Context& context, const SimulateOptions& options);

/// Answers each line of `questions`.
Result<Report> route(Context& context, const std::string& path, std::istream& questions);

/// Opens a level, with a warning for each tileset and prefab that it lacks.
Result<Level> openLevel(Context& context, LevelStore& store, const std::string& path);

std::string jsonText(const nlohmann::ordered_json& json);

} // namespace rehearsal::cli
