#include "core/level/Stamp.h"

#include "core/base/Random.h"

namespace rehearsal {
namespace {

Gid toggledIf(bool condition, Gid gid, Gid flags)
{
    return condition ? gid ^ flags : gid;
}

bool isMirrored(Gid gid)
{
    return ((gid & flippedHorizontally) != 0) != ((gid & flippedVertically) != 0);
}

/// A hexagon's picture is mirrored first and then turned by 0, 60 or 120 degrees. Both mirrors make 180 more.
Gid reorientedHexagon(Gid gid, Reorientation how)
{
    int sixths = ((gid & flippedDiagonally) != 0 ? 1 : 0) + ((gid & turned120) != 0 ? 2 : 0);
    if (how == Reorientation::TurnRight || how == Reorientation::TurnLeft) {
        sixths += how == Reorientation::TurnRight ? 1 : 5;
    } else {
        sixths = 6 - sixths;
        gid ^= how == Reorientation::FlipHorizontally ? flippedHorizontally : flippedVertically;
    }
    gid = toggledIf(sixths % 6 >= 3, gid, flippedHorizontally | flippedVertically) & ~(flippedDiagonally | turned120);
    return gid | std::array<Gid, 3>{0, flippedDiagonally, turned120}[sixths % 3];
}

/// A square's picture has its axes swapped first, and is then mirrored.
Gid reorientedSquare(Gid gid, Reorientation how)
{
    if (how == Reorientation::TurnRight || how == Reorientation::TurnLeft)
        gid = toggledIf(isMirrored(gid), gid, flippedHorizontally | flippedVertically) ^ flippedDiagonally;
    const bool across = how == Reorientation::FlipHorizontally || how == Reorientation::TurnRight;
    return gid ^ (across ? flippedHorizontally : flippedVertically);
}

} // namespace

Stamp Stamp::reoriented(const Grid& grid, Reorientation how) const
{
    const bool hexagonal = grid.orientation() == Orientation::Hexagonal;
    std::vector<std::pair<Cell, Gid>> tiles;
    CellRect bounds;
    for (int index = 0; index < std::ssize(gids); ++index) {
        Cell offset = grid.latticePoint(source + Cell{index % width, index / width}) - grid.latticePoint(source);
        if (how == Reorientation::FlipHorizontally)
            offset.x = -offset.x;
        else if (how == Reorientation::FlipVertically)
            offset.y = -offset.y;
        else
            offset = grid.turned(offset, how == Reorientation::TurnRight);
        const Cell cell = grid.cellOfLattice(grid.latticePoint(source) + offset);
        // A turned block of staggered cells is not a block, and its empty corners would grow with each turn.
        if (gids[index] != 0 || !grid.isStaggered())
            bounds = bounds.united(CellRect::between(cell, cell));
        if (gids[index] != 0)
            tiles.emplace_back(cell,
                               hexagonal ? reorientedHexagon(gids[index], how) : reorientedSquare(gids[index], how));
    }
    Stamp result{bounds.width, bounds.height, std::vector<Gid>(bounds.area()),
                 grid.isStaggered() ? bounds.origin() : source};
    for (const auto& [cell, gid] : tiles)
        result.gids[bounds.indexOf(cell)] = gid;
    return result;
}

void TilePicker::add(Gid gid, double probability)
{
    // A tile that should never come up still does where there is no other.
    constexpr double least = 1e-12;
    m_gids.push_back(gid);
    m_sums.push_back((m_sums.empty() ? 0 : m_sums.back()) + std::max(probability, least));
}

Gid TilePicker::at(Cell cell, std::uint64_t seed) const
{
    if (m_gids.size() <= 1)
        return empty() ? 0 : m_gids[0];
    const std::uint64_t key =
        std::uint64_t{static_cast<std::uint32_t>(cell.y)} << 32 | static_cast<std::uint32_t>(cell.x);
    const double drawn = Random(seed, key).between(0, m_sums.back());
    return m_gids[std::ranges::upper_bound(m_sums.begin(), m_sums.end() - 1, drawn) - m_sums.begin()];
}

} // namespace rehearsal
