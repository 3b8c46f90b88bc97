#include "core/level/Grid.h"

namespace rehearsal {
namespace {

double evenPart(double side)
{
    return std::max(2.0, 2 * std::floor(side / 2));
}

} // namespace

Grid::Grid(const MapSettings& map)
    : m_orientation(map.orientation)
    , m_tile(Cell{map.tileWidth, map.tileHeight}.corner())
    , m_staggered(map.orientation == Orientation::Staggered || map.orientation == Orientation::Hexagonal)
    , m_staggerX(map.staggerAxis == StaggerAxis::X)
    , m_staggerEven(map.staggerIndex == StaggerIndex::Even)
{
    if (m_staggered) {
        // Tiled drops an odd pixel, so that half a tile is a whole number.
        m_tile = {evenPart(m_tile.x), evenPart(m_tile.y)};
        m_hexSide = m_orientation == Orientation::Hexagonal ? map.hexSideLength.value_or(0) : 0;
        const auto pitch = [this](double side) {
            return std::max(1.0, std::trunc((side - m_hexSide) / 2) + m_hexSide);
        };
        m_columnStep = {m_staggerX ? pitch(m_tile.x) : m_tile.x, 0};
        m_rowStep = {0, m_staggerX ? m_tile.y : pitch(m_tile.y)};
        m_shift = m_staggerX ? m_rowStep / 2 : m_columnStep / 2;
        m_firstCorner = {0, m_tile.y};
    } else if (m_orientation == Orientation::Isometric) {
        m_origin = {std::floor(map.height * m_tile.x / 2), 0};
        m_columnStep = m_tile / 2;
        m_rowStep = {-m_tile.x / 2, m_tile.y / 2};
        m_xAxis = m_columnStep / m_tile.y;
        m_yAxis = m_rowStep / m_tile.y;
        m_firstCorner = m_origin + Vec2{-std::floor(m_tile.x / 2), m_tile.y};
    } else {
        const Vec2 skew = m_orientation == Orientation::Oblique ? Vec2{map.skewX, map.skewY} : Vec2{};
        m_columnStep = {m_tile.x, skew.y};
        m_rowStep = {skew.x, m_tile.y};
        m_xAxis = m_columnStep / m_tile.x;
        m_yAxis = m_rowStep / m_tile.y;
        m_firstCorner = m_rowStep;
    }
}

Vec2 Grid::toLevel(Vec2 screen) const
{
    return along(m_xAxis, m_yAxis, screen - m_origin);
}

Vec2 Grid::levelStep() const
{
    return m_orientation == Orientation::Isometric ? Vec2{m_tile.y, m_tile.y} : m_tile;
}

Vec2 Grid::fractionalCell(Vec2 screen) const
{
    return along(m_columnStep, m_rowStep, screen - m_origin);
}

Vec2 Grid::centreOf(Cell cell) const
{
    if (m_staggered)
        return tileCorner(cell) + Vec2{m_tile.x, -m_tile.y} / 2;
    return toScreen(cell.centre() * levelStep());
}

Polygon Grid::outlineOf(const CellRect& cells) const
{
    if (m_staggered)
        return cells.area() == 1 ? outlineOf(cells.origin()) : cornersOf(boundsOf(cells));
    Polygon corners = cornersOf({cells.origin().corner(), Cell{cells.right(), cells.bottom()}.corner()});
    for (Vec2& corner : corners)
        corner = toScreen(corner * levelStep());
    return corners;
}

Polygon Grid::outlineOf(Cell cell) const
{
    if (!m_staggered)
        return outlineOf(CellRect::between(cell, cell));
    const Vec2 half = m_tile / 2;
    const double flat = m_hexSide / 2;
    Polygon corners = m_staggerX ? Polygon{{-half.x, 0}, {-flat, -half.y}, {flat, -half.y}}
                                 : Polygon{{0, -half.y}, {half.x, -flat}, {half.x, flat}};
    for (int i = 0; i < 3; ++i)
        corners.push_back(-corners[i]);
    for (Vec2& corner : corners)
        corner += centreOf(cell);
    return corners;
}

Cell Grid::cellAt(Vec2 screen) const
{
    const Cell guess = cellOf(fractionalCell(screen));
    if (!m_staggered)
        return guess;
    // Scaled to its own outline, the cell that holds the point is the nearest.
    const auto distance = [&](Cell cell) {
        const Vec2 offset = screen - centreOf(cell);
        const Vec2 unit = Vec2{std::abs(offset.x), std::abs(offset.y)} / (m_tile / 2);
        const double across = m_staggerX ? unit.y : unit.x;
        const double tip = m_staggerX ? unit.x : unit.y;
        return std::max(across, tip + across * (1 - m_hexSide / (m_staggerX ? m_tile.x : m_tile.y)));
    };
    const std::array candidates{guess, guess - Cell{1, 0}, guess - Cell{0, 1}, guess - Cell{1, 1}};
    return std::ranges::min(candidates, {}, distance);
}

void Grid::cellsAlong(std::span<const int> columns, int row, std::span<Cell> cells) const
{
    const Vec2 first = fractionalCell(Cell{0, row}.centre());
    const Vec2 step = fractionalCell(Cell{1, row}.centre()) - first;
    std::ranges::transform(columns, cells.begin(), [&](int column) { return cellOf(first + step * column); });
}

CellRect Grid::cellsIn(const Rect& screen) const
{
    const bool upright = m_orientation == Orientation::Orthogonal;
    Rect cells;
    for (const Vec2 corner : cornersOf(upright ? screen : screen.grown(m_tile + Vec2{std::abs(m_rowStep.x), 0})))
        cells = cells.united(Rect::around(fractionalCell(corner), {}));
    return CellRect::between(cellOf(cells.min), cellOf(cells.max));
}

Rect Grid::boundsOf(const CellRect& cells) const
{
    if (cells.empty())
        return {};
    // Of staggered cells, the second may reach further than the first.
    Rect bounds;
    for (const int x :
         {cells.x, std::min(cells.x + 1, cells.right() - 1), std::max(cells.x, cells.right() - 2), cells.right() - 1}) {
        for (const int y : {cells.y, std::min(cells.y + 1, cells.bottom() - 1), std::max(cells.y, cells.bottom() - 2),
                            cells.bottom() - 1})
            bounds = bounds.united(rehearsal::boundsOf(outlineOf(Cell{x, y})));
    }
    return bounds;
}

Vec2 Grid::snapped(Vec2 level, int divisions) const
{
    return roundedTo(level, (m_staggered ? m_tile / 2 : levelStep()) / divisions);
}

Cell Grid::latticePoint(Cell cell) const
{
    if (!m_staggered)
        return cell;
    return m_staggerX ? Cell{cell.x, 2 * cell.y + (isShifted(cell.x) ? 1 : 0)}
                      : Cell{2 * cell.x + (isShifted(cell.y) ? 1 : 0), cell.y};
}

Cell Grid::cellOfLattice(Cell point) const
{
    if (!m_staggered)
        return point;
    return m_staggerX ? Cell{point.x, floorDivide(point.y, 2)} : Cell{floorDivide(point.x, 2), point.y};
}

Cell Grid::turned(Cell offset, bool clockwise) const
{
    const int way = clockwise ? 1 : -1;
    if (m_orientation != Orientation::Hexagonal)
        return {-way * offset.y, way * offset.x};
    return {(offset.x - way * (m_staggerX ? 1 : 3) * offset.y) / 2,
            (way * (m_staggerX ? 3 : 1) * offset.x + offset.y) / 2};
}

Cell Grid::stepped(Cell cell, Cell step) const
{
    return m_staggered ? cellOfLattice(latticePoint(cell) + Cell{step.x - step.y, step.x + step.y}) : cell + step;
}

std::vector<Cell> Grid::neighboursOf(Cell cell) const
{
    std::vector<Cell> all{stepped(cell, {0, -1}), stepped(cell, {0, 1}), stepped(cell, {-1, 0}), stepped(cell, {1, 0})};
    if (m_orientation == Orientation::Hexagonal) {
        const Cell beside = m_staggerX ? Cell{0, 1} : Cell{1, 0};
        all.insert(all.end(), {cell + beside, cell - beside});
    }
    return all;
}

CellSet Grid::carried(const CellSet& cells, Cell from, Cell to) const
{
    if (!m_staggered)
        return cells.moved(to - from);
    std::vector<Cell> all = cells.cells();
    for (Cell& cell : all)
        cell = carried(cell, from, to);
    return CellSet::of(all);
}

std::vector<Cell> Grid::cellsBetween(Cell from, Cell to) const
{
    if (!m_staggered)
        return cellsOnLine(from, to);
    std::vector<Cell> cells{from};
    const Vec2 span = centreOf(to) - centreOf(from);
    const int steps = 4 * (std::abs(to.x - from.x) + std::abs(to.y - from.y));
    for (int step = 1; step <= steps; ++step) {
        // Off the centre line by a hair, so that it never runs exactly through a corner.
        if (const Cell cell = cellAt(centreOf(from) + span * step / steps + Vec2{0.01, 0.02}); cell != cells.back())
            cells.push_back(cell);
    }
    return cells;
}

Vec2 Grid::placeInCell(Cell cell, Vec2 screen) const
{
    const Vec2 centre = centreOf(cell);
    return Vec2{0.5, 0.5}
           + along(centreOf(stepped(cell, {1, 0})) - centre, centreOf(stepped(cell, {0, 1})) - centre, screen - centre);
}

} // namespace rehearsal
