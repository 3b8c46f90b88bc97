#pragma once

#include <cmath>

namespace rehearsal {

constexpr int ticksPerSecond = 60;
/// A tick so long ago that nothing since depends on it.
constexpr int longAgo = -1'000'000'000;

/// The first whole number of ticks that lasts that long.
inline int ticksIn(double seconds)
{
    return static_cast<int>(std::ceil(seconds * ticksPerSecond - 1e-6));
}

} // namespace rehearsal
