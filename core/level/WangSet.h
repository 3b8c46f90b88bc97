#pragma once

#include "core/level/Field.h"

namespace rehearsal {

/// A colour of a Wang set, or a terrain from before Tiled 1.5.
struct WangColor {
    std::string name;
    std::string className;
    std::optional<Color> color;
    int tile = -1;
    double probability = 1;
    Properties properties;

    bool operator==(const WangColor&) const = default;
};

struct WangTile {
    int tile = 0;
    /// Colours counted from 1, clockwise from the top edge. 0 is none.
    std::vector<int> colors;
    // Only from before Tiled 1.5.
    bool flippedHorizontally = false;
    bool flippedVertically = false;
    bool flippedDiagonally = false;

    bool operator==(const WangTile&) const = default;
};

enum class WangKind : std::uint8_t { Corner, Edge, Mixed };

struct WangSet {
    std::string name;
    std::string className;
    std::optional<WangKind> kind;
    int tile = -1;
    std::vector<WangColor> colors;
    /// Before Tiled 1.5, corners and edges had separate colours.
    std::vector<WangColor> cornerColors;
    std::vector<WangColor> edgeColors;
    std::vector<WangTile> tiles;
    Properties properties;

    bool operator==(const WangSet&) const = default;
};

const Fields<WangSet>& wangSetFields();
const Fields<WangColor>& wangColorFields();
const Fields<WangColor>& terrainFields();
const Fields<WangTile>& wangTileFields();

} // namespace rehearsal
