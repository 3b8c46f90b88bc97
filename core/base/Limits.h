#pragma once

#include <cstdint>

/// Input past any of these is refused as soon as that is known.
namespace rehearsal::limits {

constexpr std::int64_t cells = std::int64_t{1} << 28;
constexpr std::int64_t objects = 5'000'000;
constexpr std::int64_t fileBytes = std::int64_t{1} << 30;
/// In the area that one command names.
constexpr std::int64_t rows = 1 << 22;
/// The tiles that one stroke of a stamp puts down, counting those that it covers again.
constexpr std::int64_t stampedTiles = 1 << 24;
constexpr int nesting = 100;
constexpr int imageSide = 16'384;

/// How many prefabs may stand behind one object. Tiled itself never makes more than one.
constexpr unsigned prefabChain = 3;

/// How far a cell may lie from the origin, so that sums of cell coordinates fit an int.
constexpr int cellCoordinate = 1 << 28;

} // namespace rehearsal::limits
