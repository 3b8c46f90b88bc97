#pragma once

#include "core/base/FileRef.h"
#include "core/sim/play/Recording.h"

namespace rehearsal {

struct Expectation {
    enum class Kind : std::uint8_t { Wins, Loses, NeverSeen, NeverHurt, NobodyStuck, Reaches };

    Kind kind = Kind::Wins;
    /// In seconds, for winning, losing and reaching. Without it, by the end of the run.
    std::optional<double> within;
    /// Who must reach which state.
    ObjectId object{};
    std::string state;

    bool isTimed() const { return kind == Kind::Wins || kind == Kind::Loses || kind == Kind::Reaches; }
};

/// A run that must keep turning out a certain way.
struct Playtest {
    static constexpr std::string_view extension = ".playtest.json";
    static constexpr std::size_t mostSeeds = 100'000;
    static constexpr double longest = 24 * 3600;

    std::string path;
    FileRef level;
    std::vector<std::uint64_t> seeds{1};
    /// How long each run lasts, unless it is won or lost before.
    double seconds = 60;
    /// Without it, the inputs are the recording's.
    bool solverPlays = false;
    /// Only its inputs and fingerprint count.
    Recording recording;
    std::vector<Expectation> expectations;

    int levelLine = 0;

    std::string name() const;
    double longestWithin() const;
};

Result<Playtest> readPlaytest(std::string bytes, const std::string& path);
std::string writePlaytest(const Playtest& playtest);
/// The playtest files in a folder, and in the folder "playtests" in it.
std::vector<std::string> playtestsNear(const std::string& folder);

} // namespace rehearsal
