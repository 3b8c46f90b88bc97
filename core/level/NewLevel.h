#pragma once

#include "core/level/Map.h"

namespace rehearsal {

struct NewLevel {
    enum class Kind : std::uint8_t { TopDown, Platformer };

    Kind kind = Kind::TopDown;
    Cell size{30, 20};
    Cell tile{16, 16};
    Orientation orientation = Orientation::Orthogonal;
    bool infinite = false;
};

/// A map with the usual layers. Where the stock's tiles fit its grid, it has those and some ground to stand on.
/// `stock` is the stock's folder, as the map's file would name it.
Map newMap(const NewLevel& wanted, const std::string& stock);

} // namespace rehearsal
