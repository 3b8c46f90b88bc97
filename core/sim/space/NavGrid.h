#pragma once

#include "core/sim/space/Landmarks.h"
#include "core/sim/space/Solids.h"

namespace rehearsal {

/// The points of a lattice at which one size of body fits, as bits. A body can walk between neighbouring points.
class NavGrid {
public:
    /// Rows of bits, with walls all round.
    class Bits {
    public:
        Bits(int width, int height);

        bool at(int x, int y) const { return (m_bytes[byteOf(x, y)] >> (x & 7) & 1) != 0; }
        /// The bits from `x` on. The lowest 56 are valid. `x` may be from -64 and `y` from -1.
        std::uint64_t from(int x, int y) const;
        void fill(int firstX, int pastX, int y, bool open);

    private:
        std::size_t byteOf(int x, int y) const { return (y + 1) * m_stride + ((x + 64) >> 3); }

        std::size_t m_stride;
        std::vector<std::uint8_t> m_bytes;
    };

    NavGrid(const Solids& solids, Vec2 half, int pointsPerSquare);

    /// Walls on whole squares need one point a square. Others get more, as far as the level's size allows.
    static int pointsPerSquare(const Solids& solids);
    /// The size that stands for a body's on such a lattice. Bodies with the same one share a grid.
    static Vec2 sizeClass(Vec2 half, int pointsPerSquare);

    const Bits& rows() const { return m_rows; }
    /// The same bits, with x and y swapped.
    const Bits& columns() const { return m_columns; }
    bool isOpen(Cell node) const { return m_nodes.contains(node) && m_rows.at(node.x, node.y); }

    const CellRect& nodes() const { return m_nodes; }
    std::size_t nodeCount() const { return m_nodes.area(); }
    /// They make searches quicker, and never change what those find.
    Landmarks& landmarks() const { return *m_landmarks; }
    double spacing() const { return m_spacing; }
    Vec2 placeOf(Cell node) const { return m_origin + node.corner() * m_spacing; }
    Cell nodeNear(Vec2 place) const { return cellOf((place - m_origin) / m_spacing + Vec2{0.5, 0.5}); }
    std::uint32_t indexOf(Cell node) const { return static_cast<std::uint32_t>(m_nodes.indexOf(node)); }
    Cell nodeAt(std::uint32_t index) const
    {
        return {static_cast<int>(index % m_nodes.width), static_cast<int>(index / m_nodes.width)};
    }

private:
    void mark(const CellRect& nodes, bool open);

    double m_spacing;
    Vec2 m_origin;
    CellRect m_nodes;
    Bits m_rows;
    Bits m_columns;
    std::unique_ptr<Landmarks> m_landmarks = std::make_unique<Landmarks>();
};

} // namespace rehearsal
