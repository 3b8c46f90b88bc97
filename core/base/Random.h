#pragma once

#include <cstdint>

namespace rehearsal {

/// A stream of random numbers that is the same on every platform (SplitMix64).
class Random {
public:
    Random() = default;
    /// Each key has its own stream for a seed.
    Random(std::uint64_t seed, std::uint64_t key) : m_state(mix(mix(seed) + key)) {}

    std::uint64_t next() { return mix(m_state += 0x9e3779b97f4a7c15); }
    /// In [low, high).
    double between(double low, double high) { return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53; }
    std::uint64_t state() const { return m_state; }

private:
    static std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state = 0;
};

} // namespace rehearsal
