#include "core/sim/space/NavGrid.h"

#include <cstring>

namespace rehearsal {

NavGrid::Bits::Bits(int width, int height) : m_stride(width / 8 + 24), m_bytes(m_stride * (height + 3)) {}

std::uint64_t NavGrid::Bits::from(int x, int y) const
{
    std::uint64_t word = 0;
    std::memcpy(&word, &m_bytes[byteOf(x, y)], sizeof word);
    return word >> (x & 7);
}

void NavGrid::Bits::fill(int firstX, int pastX, int y, bool open)
{
    for (int x = firstX; x < pastX; x = (x | 7) + 1) {
        const unsigned mask = ((1U << std::min(pastX - x, 8)) - 1) << (x & 7);
        std::uint8_t& byte = m_bytes[byteOf(x, y)];
        byte = open ? byte | mask : byte & ~mask;
    }
}

int NavGrid::pointsPerSquare(const Solids& solids)
{
    const std::int64_t squares = solids.area().area();
    return !solids.hasPartialSquares() || squares > 1 << 22 ? 1 : squares > 1 << 18 ? 2 : 4;
}

Vec2 NavGrid::sizeClass(Vec2 half, int pointsPerSquare)
{
    // At least as wide as the spacing, or a thin wall could stand between two points.
    const double grain = pointsPerSquare == 1 ? 2 : 32;
    const auto rounded = [&](double side) {
        return std::max(0.5 / pointsPerSquare, std::ceil(side * grain - 1e-6) / grain);
    };
    return {rounded(half.x), rounded(half.y)};
}

NavGrid::NavGrid(const Solids& solids, Vec2 half, int pointsPerSquare)
    : m_spacing(1.0 / pointsPerSquare)
    , m_origin(solids.area().origin().corner() + (pointsPerSquare == 1 ? half : Vec2()))
    , m_nodes{0, 0, solids.area().width * pointsPerSquare + 1, solids.area().height * pointsPerSquare + 1}
    , m_rows(m_nodes.width, m_nodes.height)
    , m_columns(m_nodes.height, m_nodes.width)
{
    const auto nodesInside = [&](const Rect& area) {
        const Cell first = cellOf((area.min - m_origin) / m_spacing) + Cell{1, 1};
        const Cell past = cellOf((area.max - m_origin) / m_spacing) + Cell{1, 1};
        return CellRect{first.x, first.y, past.x - first.x, past.y - first.y}.intersected(m_nodes);
    };
    const Vec2 reach = half - Vec2{1e-6, 1e-6};
    const CellRect& area = solids.area();
    mark(nodesInside(Rect{area.origin().corner(), Cell{area.right(), area.bottom()}.corner()}.grown(-reach)), true);
    solids.forEachWall([&](const Rect& wall) { mark(nodesInside(wall.grown(reach)), false); });
}

void NavGrid::mark(const CellRect& nodes, bool open)
{
    for (int y = nodes.y; y < nodes.bottom(); ++y)
        m_rows.fill(nodes.x, nodes.right(), y, open);
    for (int x = nodes.x; x < nodes.right(); ++x)
        m_columns.fill(nodes.y, nodes.bottom(), x, open);
}

} // namespace rehearsal
