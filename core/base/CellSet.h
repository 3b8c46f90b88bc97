#pragma once

#include "core/base/Cow.h"
#include "core/base/Geometry.h"

namespace rehearsal {

/// Cells side by side in one row.
struct CellRun {
    Cell start;
    int length = 0;

    /// One past the last column.
    int end() const { return start.x + length; }
    CellRect area() const { return {start.x, start.y, length, 1}; }

    bool operator==(const CellRun&) const = default;
};

/// Any set of cells. It is kept as runs, so a large area costs only as much as its edge.
class CellSet {
public:
    CellSet() = default;
    explicit CellSet(const CellRect& area);
    /// The runs may overlap, and come in any order.
    explicit CellSet(std::vector<CellRun> runs);
    static CellSet of(std::span<const Cell> cells);
    /// The filled ellipse that fits the box.
    static CellSet ellipse(const CellRect& box);

    /// From the top left to the bottom right. No two touch.
    std::span<const CellRun> runs() const { return *m_runs; }
    /// The runs from row `top` to before row `bottom`.
    std::span<const CellRun> rows(int top, int bottom) const;
    std::vector<Cell> cells() const;
    bool empty() const { return m_runs->empty(); }
    std::int64_t count() const;
    const CellRect& bounds() const { return m_bounds; }
    bool contains(Cell cell) const;

    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet intersected(const CellSet& other) const { return without(without(other)); }
    CellSet intersected(const CellRect& area) const;
    CellSet moved(Cell by) const;
    /// With every cell that is at most `by` columns and rows away from one of the set.
    CellSet grown(Cell by) const;

    bool operator==(const CellSet&) const = default;

private:
    Cow<std::vector<CellRun>> m_runs;
    CellRect m_bounds;
};

} // namespace rehearsal
