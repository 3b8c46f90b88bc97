#pragma once

#include "core/level/Stamp.h"

namespace rehearsal {

struct TerrainChoice {
    TilesetId tileset{};
    /// A position in `terrainSetsOf`.
    int set = 0;
    /// Counted from 1. 0 erases.
    int terrain = 0;

    bool operator==(const TerrainChoice&) const = default;
};

enum class Snap : std::uint8_t { None, Pixels, FineGrid, Grid };

/// What the tools paint and place, and how.
struct Brush {
    /// The one that the panels show.
    TilesetId tileset{};
    Stamp stamp;
    std::array<Stamp, 9> stored;
    bool random = false;
    /// It changes with each stroke, so that painting over a cell may give it another tile.
    int seed = 0;
    std::optional<TerrainChoice> terrain;
    /// Whether a terrain was chosen after the stamp was, so that fills use it.
    bool fillsWithTerrain = false;
    bool fillsEllipses = false;
    std::string prefab;
    Snap snap = Snap::Pixels;

    std::optional<int> randomSeed() const { return random ? std::optional(seed) : std::nullopt; }
};

} // namespace rehearsal
