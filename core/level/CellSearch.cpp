#include "core/level/CellSearch.h"

namespace rehearsal {
namespace {

/// One byte a cell, 1 for a match, so that the standard library's fast searches find the runs.
std::string matchesIn(const Layer& layer, const CellRect& row, Gid wanted, Gid ignored)
{
    std::string matches(row.width, '\0');
    std::ranges::transform(layer.cells.read(row.moved(Cell() - layer.firstCell())), matches.begin(),
                           [=](Gid gid) { return static_cast<char>((gid & ~ignored) == wanted); });
    return matches;
}

class Flood {
public:
    Flood(const Layer& layer, const Grid& grid, const CellRect& limit, Cell start)
        : m_layer(layer)
        , m_grid(grid)
        , m_limit(limit)
        , m_wanted(layer.tileAt(start))
        , m_seeds{start}
    {}

    std::vector<CellRun> runs()
    {
        std::vector<CellRun> found;
        while (!m_seeds.empty()) {
            const Cell seed = m_seeds.back();
            m_seeds.pop_back();
            std::string& open = row(seed.y);
            const std::size_t at = seed.x - m_limit.x;
            if (open[at] == 0)
                continue;
            // On a staggered map, cells that are next in a row need not share an edge.
            const std::size_t first = m_grid.isStaggered() ? at : open.rfind('\0', at) + 1;
            const std::size_t last = m_grid.isStaggered() ? at + 1 : std::min(open.find('\0', at), open.size());
            open.replace(first, last - first, last - first, '\0');
            found.push_back({{m_limit.x + static_cast<int>(first), seed.y}, static_cast<int>(last - first)});
            const auto [start, length] = found.back();
            if (m_grid.isStaggered()) {
                for (const Cell next : m_grid.neighboursOf(start))
                    seedRow({next, length});
            } else {
                seedRow({start - Cell{0, 1}, length});
                seedRow({start + Cell{0, 1}, length});
            }
        }
        return found;
    }

private:
    /// A cell's byte is 1 while it is equal and not yet taken.
    std::string& row(int y)
    {
        std::string& open = m_rows[y - m_limit.y];
        if (open.empty())
            open = matchesIn(m_layer, {m_limit.x, y, m_limit.width, 1}, m_wanted, 0);
        return open;
    }

    void seedRow(const CellRun& run)
    {
        const CellRect part = run.area().intersected(m_limit);
        if (part.empty())
            return;
        const std::string_view open = std::string_view(row(part.y)).substr(0, part.right() - m_limit.x);
        for (std::size_t at = open.find('\1', part.x - m_limit.x); at != std::string::npos;
             at = open.find('\1', open.find('\0', at)))
            m_seeds.push_back({m_limit.x + static_cast<int>(at), part.y});
    }

    const Layer& m_layer;
    const Grid& m_grid;
    CellRect m_limit;
    Gid m_wanted;
    std::vector<Cell> m_seeds;
    std::vector<std::string> m_rows{static_cast<std::size_t>(m_limit.height)};
};

} // namespace

CellSet areaAround(const Layer& layer, const Grid& grid, const CellRect& limit, Cell start)
{
    return limit.contains(start) ? CellSet(Flood(layer, grid, limit, start).runs()) : CellSet();
}

CellSet cellsWith(const Layer& layer, const CellRect& limit, Gid gid, Gid ignored)
{
    std::vector<CellRun> runs;
    for (int y = limit.y; y < limit.bottom(); ++y) {
        const std::string matches = matchesIn(layer, {limit.x, y, limit.width, 1}, gid & ~ignored, ignored);
        for (std::size_t first = matches.find('\1'); first != std::string::npos;) {
            const std::size_t last = std::min(matches.find('\0', first), matches.size());
            runs.push_back({{limit.x + static_cast<int>(first), y}, static_cast<int>(last - first)});
            first = matches.find('\1', last);
        }
    }
    return CellSet(std::move(runs));
}

} // namespace rehearsal
