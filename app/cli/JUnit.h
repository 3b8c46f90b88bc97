#pragma once

#include "core/analysis/playtest/Trial.h"

namespace rehearsal::cli {

struct PlayedTest {
    Playtest playtest;
    PlaytestResult result;
};

/// A suite for each playtest, and a case for each seed.
std::string writeJUnit(std::span<const PlayedTest> played);

} // namespace rehearsal::cli
