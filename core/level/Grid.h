#pragma once

#include "core/base/CellSet.h"
#include "core/level/Map.h"

namespace rehearsal {

/// The coordinate maths of a map's orientation.
///
/// There are three spaces. *Cells* count tiles. *Level* pixels are what objects' positions are stored in.
/// *Screen* pixels are what is drawn at scale 1. The last two differ only on isometric and oblique maps.
class Grid {
public:
    explicit Grid(const MapSettings& map);

    Orientation orientation() const { return m_orientation; }
    Vec2 tileSize() const { return m_tile; }
    /// Whether level pixels differ from the screen's.
    bool isProjected() const
    {
        return m_orientation == Orientation::Isometric || m_orientation == Orientation::Oblique;
    }
    /// Whether rows or columns are shifted against each other, as on staggered and hexagonal maps.
    bool isStaggered() const { return m_staggered; }
    /// Whether this column is drawn half a cell lower than its neighbours, and so after them.
    bool isLowered(int column) const { return m_staggered && m_staggerX && isShifted(column); }

    Vec2 toScreen(Vec2 level) const { return m_origin + m_xAxis * level.x + m_yAxis * level.y; }
    Vec2 toLevel(Vec2 screen) const;
    /// The size of one tile's step in level pixels, which is the unit of speeds and distances.
    Vec2 levelStep() const;

    /// The screen position of the bottom left corner of the tile in a cell.
    Vec2 tileCorner(Cell cell) const
    {
        const Vec2 even = m_firstCorner + m_columnStep * cell.x + m_rowStep * cell.y;
        return m_staggered && isShifted(m_staggerX ? cell.x : cell.y) ? even + m_shift : even;
    }

    Vec2 centreOf(Cell cell) const;
    /// The cell's edge on the screen.
    Polygon outlineOf(Cell cell) const;
    /// The edge of a block of cells. A staggered block's is ragged, and its box stands for it.
    Polygon outlineOf(const CellRect& cells) const;
    Cell cellAt(Vec2 screen) const;
    /// The cell at each of some whole pixels in one row of the screen. On a staggered map it may be its neighbour.
    void cellsAlong(std::span<const int> columns, int row, std::span<Cell> cells) const;
    /// Holds at least every cell whose outline or tile-sized box meets the screen area.
    CellRect cellsIn(const Rect& screen) const;
    /// The screen area that the cells cover.
    Rect boundsOf(const CellRect& cells) const;
    /// The nearest position to `level` that lies on the grid, or on one that is `divisions` times as fine.
    Vec2 snapped(Vec2 level, int divisions = 1) const;

    // Staggered cells count half steps along the shifted axis of the *lattice*, where equal offsets look equal on
    // the screen wherever they start. On other maps the lattice is the cells.
    Cell latticePoint(Cell cell) const;
    Cell cellOfLattice(Cell point) const;
    /// An offset on the lattice after a quarter turn, or on a hexagonal map a sixth.
    Cell turned(Cell offset, bool clockwise) const;
    /// Where a cell ends up when `from` is dragged to `to` and all keeps its shape.
    Cell carried(Cell cell, Cell from, Cell to) const
    {
        return cellOfLattice(latticePoint(cell) + latticePoint(to) - latticePoint(from));
    }
    CellSet carried(const CellSet& cells, Cell from, Cell to) const;

    /// How far that moves an object, in level pixels.
    Vec2 offsetBetween(Cell from, Cell to) const
    {
        return m_staggered ? centreOf(to) - centreOf(from) : (to - from).corner() * levelStep();
    }

    /// The cell that is some steps along a tile's own axes away. On a staggered map those run diagonally.
    Cell stepped(Cell cell, Cell step) const;
    /// A point in a cell along those axes, from (0, 0) to (1, 1).
    Vec2 placeInCell(Cell cell, Vec2 screen) const;
    /// The cells that share an edge with one.
    std::vector<Cell> neighboursOf(Cell cell) const;
    /// The cells of a line that is straight on the screen, both ends included.
    std::vector<Cell> cellsBetween(Cell from, Cell to) const;

private:
    bool isShifted(int index) const { return ((index & 1) != 0) != m_staggerEven; }
    Vec2 fractionalCell(Vec2 screen) const;

    Orientation m_orientation;
    Vec2 m_tile;
    bool m_staggered;
    bool m_staggerX;
    bool m_staggerEven;
    double m_hexSide = 0;

    // Level to screen
    Vec2 m_origin;
    Vec2 m_xAxis{1, 0};
    Vec2 m_yAxis{0, 1};

    // Cell to screen
    Vec2 m_firstCorner;
    Vec2 m_columnStep;
    Vec2 m_rowStep;
    Vec2 m_shift;
};

} // namespace rehearsal
