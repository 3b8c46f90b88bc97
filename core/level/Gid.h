#pragma once

#include <cstdint>

namespace rehearsal {

/// A tile as a map names it: a number across all its tilesets, with flips in the top four bits. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid flippedHorizontally = 0x80000000;
constexpr Gid flippedVertically = 0x40000000;
/// On a hexagonal map, turned by 60 degrees.
constexpr Gid flippedDiagonally = 0x20000000;
constexpr Gid turned120 = 0x10000000;
constexpr Gid gidFlags = 0xf0000000;

constexpr Gid withoutFlags(Gid gid)
{
    return gid & ~gidFlags;
}

} // namespace rehearsal
