#pragma once

#include "core/level/WangSet.h"

namespace rehearsal::test {

/// Sixteen tiles that count in binary through their corners or edges: terrain 1 where a bit is set, and else 2.
inline WangSet binarySet(WangKind kind)
{
    WangSet set{.name = "set", .kind = kind, .colors = {{.name = "a"}, {.name = "b"}}};
    for (int tile = 0; tile < 16; ++tile) {
        set.tiles.push_back({tile, std::vector(8, 0)});
        for (int bit = 0; bit < 4; ++bit)
            set.tiles.back().colors[2 * bit + (kind == WangKind::Corner ? 1 : 0)] = (tile >> bit & 1) != 0 ? 1 : 2;
    }
    return set;
}

} // namespace rehearsal::test
