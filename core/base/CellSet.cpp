#include "core/base/CellSet.h"

#include "core/base/SortByKey.h"

namespace rehearsal {
namespace {

std::pair<int, int> placeOf(const CellRun& run)
{
    return {run.start.y, run.start.x};
}

std::vector<CellRun> rowsOf(const CellRect& area)
{
    std::vector<CellRun> runs;
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y)
        runs.push_back({{area.x, y}, area.width});
    return runs;
}

} // namespace

CellSet::CellSet(const CellRect& area) : CellSet(rowsOf(area)) {}

CellSet::CellSet(std::vector<CellRun> runs)
{
    std::erase_if(runs, [](const CellRun& run) { return run.length <= 0; });
    if (!std::ranges::is_sorted(runs, {}, placeOf))
        sortByKey(
            runs, [](const CellRun& run) { return run.start.y + run.start.x * 0x1p-32; },
            [](const CellRun& a, const CellRun& b) { return placeOf(a) < placeOf(b); });
    std::size_t kept = 0;
    for (const CellRun& run : runs) {
        m_bounds = m_bounds.united(run.area());
        CellRun* last = kept > 0 ? &runs[kept - 1] : nullptr;
        if (last && last->start.y == run.start.y && last->end() >= run.start.x)
            last->length = std::max(last->end(), run.end()) - last->start.x;
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
    m_runs = Cow(std::move(runs));
}

CellSet CellSet::of(std::span<const Cell> cells)
{
    std::vector<CellRun> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells)
        runs.push_back({cell, 1});
    return CellSet(std::move(runs));
}

CellSet CellSet::ellipse(const CellRect& box)
{
    // A little inside the box, or small circles would be squares.
    const Vec2 radii = Cell{box.width, box.height}.corner() / 2 - Vec2{0.1, 0.1};
    std::vector<CellRun> runs = rowsOf(box);
    for (CellRun& run : runs) {
        const double height = (run.start.y - box.y + 0.5 - box.height / 2.0) / radii.y;
        const double half = radii.x * std::sqrt(std::max(0.0, 1 - height * height));
        const int inset = std::min(static_cast<int>(std::round(box.width / 2.0 - half)), (box.width - 1) / 2);
        run = {{box.x + inset, run.start.y}, box.width - 2 * inset};
    }
    return CellSet(std::move(runs));
}

std::span<const CellRun> CellSet::rows(int top, int bottom) const
{
    const auto row = [](const CellRun& run) { return run.start.y; };
    const auto first = std::ranges::lower_bound(*m_runs, top, {}, row);
    return {first, std::ranges::lower_bound(first, m_runs->end(), bottom, {}, row)};
}

std::vector<Cell> CellSet::cells() const
{
    std::vector<Cell> all;
    for (const CellRun& run : runs()) {
        for (int x = run.start.x; x < run.end(); ++x)
            all.push_back({x, run.start.y});
    }
    return all;
}

std::int64_t CellSet::count() const
{
    std::int64_t sum = 0;
    for (const CellRun& run : runs())
        sum += run.length;
    return sum;
}

bool CellSet::contains(Cell cell) const
{
    const auto after = std::ranges::upper_bound(*m_runs, std::pair(cell.y, cell.x), {}, placeOf);
    return after != m_runs->begin() && (after - 1)->area().contains(cell);
}

CellSet CellSet::united(const CellSet& other) const
{
    std::vector<CellRun> all;
    std::ranges::merge(runs(), other.runs(), std::back_inserter(all), {}, placeOf, placeOf);
    return CellSet(std::move(all));
}

CellSet CellSet::without(const CellSet& other) const
{
    std::vector<CellRun> rest;
    const std::span<const CellRun> holes = other.rows(m_bounds.y, m_bounds.bottom());
    auto first = holes.begin();
    for (const CellRun& run : runs()) {
        while (first != holes.end() && std::pair(first->start.y, first->end()) <= placeOf(run))
            ++first;
        int from = run.start.x;
        for (auto hole = first; hole != holes.end() && hole->start.y == run.start.y && hole->start.x < run.end();
             ++hole) {
            rest.push_back({{from, run.start.y}, hole->start.x - from});
            from = hole->end();
        }
        rest.push_back({{from, run.start.y}, run.end() - from});
    }
    return CellSet(std::move(rest));
}

CellSet CellSet::intersected(const CellRect& area) const
{
    if (m_bounds.intersected(area) == m_bounds)
        return *this;
    std::vector<CellRun> inside;
    for (const CellRun& run : rows(area.y, area.bottom())) {
        if (const CellRect part = run.area().intersected(area); !part.empty())
            inside.push_back({part.origin(), part.width});
    }
    return CellSet(std::move(inside));
}

CellSet CellSet::moved(Cell by) const
{
    if (by == Cell())
        return *this;
    std::vector<CellRun> all = *m_runs;
    for (CellRun& run : all)
        run.start = run.start + by;
    return CellSet(std::move(all));
}

CellSet CellSet::grown(Cell by) const
{
    std::vector<CellRun> all = *m_runs;
    for (CellRun& run : all)
        run = {run.start - Cell{by.x, 0}, run.length + 2 * by.x};
    const CellSet wide(std::move(all));
    CellSet result = wide;
    for (int y = 1; y <= by.y; ++y)
        result = result.united(wide.moved({0, y})).united(wide.moved({0, -y}));
    return result;
}

} // namespace rehearsal
