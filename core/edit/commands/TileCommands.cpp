#include "core/base/Limits.h"
#include "core/edit/commands/Checks.h"

namespace rehearsal {
namespace {

Message outside(Cell cell, const Layer& layer)
{
    return say("Commands", "the cell %1, %2 is outside the layer \"%3\"").arg(cell.x).arg(cell.y).arg(layer.name);
}

/// Finds the area of equal cells around one, as runs. It reads only the rows that it reaches.
class Flood {
public:
    Flood(const TileGrid& cells, const CellRect& limit, Cell start)
        : m_cells(cells)
        , m_limit(limit)
        , m_wanted(cells.at(start))
        , m_seeds{start}
    {}

    std::vector<SwapCells::Run> runs()
    {
        std::vector<SwapCells::Run> found;
        while (!m_seeds.empty()) {
            const Cell seed = m_seeds.back();
            m_seeds.pop_back();
            std::string& open = row(seed.y);
            const std::size_t at = seed.x - m_limit.x;
            if (open[at] == 0)
                continue;
            const std::size_t first = open.rfind('\0', at) + 1;
            const std::size_t last = std::min(open.find('\0', at), open.size());
            open.replace(first, last - first, last - first, '\0');
            found.push_back({{m_limit.x + static_cast<int>(first), seed.y}, static_cast<int>(last - first)});
            seedRow(seed.y - 1, first, last);
            seedRow(seed.y + 1, first, last);
        }
        return found;
    }

private:
    /// One byte a cell: 1 while it is equal and not yet taken.
    std::string& row(int y)
    {
        std::string& open = m_rows[y];
        if (open.empty()) {
            open.resize(m_limit.width);
            std::ranges::transform(m_cells.read({m_limit.x, y, m_limit.width, 1}), open.begin(),
                                   [wanted = m_wanted](Gid gid) { return static_cast<char>(gid == wanted); });
        }
        return open;
    }

    void seedRow(int y, std::size_t first, std::size_t last)
    {
        if (y < m_limit.y || y >= m_limit.bottom())
            return;
        const std::string_view open = std::string_view(row(y)).substr(0, last);
        for (std::size_t at = open.find('\1', first); at != std::string::npos;
             at = open.find('\1', open.find('\0', at)))
            m_seeds.push_back({m_limit.x + static_cast<int>(at), y});
    }

    const TileGrid& m_cells;
    CellRect m_limit;
    Gid m_wanted;
    std::vector<Cell> m_seeds;
    std::unordered_map<int, std::string> m_rows;
};

} // namespace

Result<Message> perform(const PaintTiles& command, Transaction& transaction)
{
    const Result<const Layer*> layer = existing(transaction.level(), command.layer, LayerKind::Tiles);
    if (!layer)
        return failure(layer.error());
    const CellRect extent = transaction.level().extentOf(**layer);
    std::vector<PaintTiles::Dab> dabs = command.dabs;
    std::ranges::stable_sort(dabs, {}, [](const PaintTiles::Dab& dab) { return std::pair(dab.cell.y, dab.cell.x); });

    SwapCells edit{command.layer};
    for (auto dab = dabs.begin(); dab != dabs.end(); ++dab) {
        if (!extent.contains(dab->cell))
            return failure(outside(dab->cell, **layer));
        if ((dab + 1 != dabs.end() && dab[1].cell == dab->cell) || (*layer)->cells.at(dab->cell) == dab->gid)
            continue;
        if (edit.runs.empty() || edit.runs.back().start + Cell{edit.runs.back().length, 0} != dab->cell)
            edit.runs.push_back({dab->cell});
        ++edit.runs.back().length;
        edit.gids.push_back(dab->gid);
    }
    if (!edit.runs.empty())
        transaction.apply(std::move(edit));
    const bool erases = std::ranges::all_of(dabs, [](const PaintTiles::Dab& dab) { return dab.gid == 0; });
    return erases ? say("Commands", "Erase Tiles") : say("Commands", "Paint Tiles");
}

Result<Message> perform(const Fill& command, Transaction& transaction)
{
    const Level& level = transaction.level();
    const Result<const Layer*> layer = existing(level, command.layer, LayerKind::Tiles);
    if (!layer)
        return failure(layer.error());
    // On an infinite map the fill stops where the map's tiles do.
    const CellRect limit =
        level.map().isInfinite() ? level.cellBounds().moved(Cell() - (*layer)->firstCell()) : level.extentOf(**layer);
    if (!limit.contains(command.start))
        return failure(outside(command.start, **layer));
    if (limit.area() > limits::cells)
        return failure(say("Commands", "the area to fill may have more cells than the limit of 268 million"));

    if ((*layer)->cells.at(command.start) != command.gid) {
        SwapCells edit{command.layer, Flood((*layer)->cells, limit, command.start).runs()};
        std::size_t count = 0;
        for (const SwapCells::Run& run : edit.runs)
            count += run.length;
        edit.gids.assign(count, command.gid);
        transaction.apply(std::move(edit));
    }
    return say("Commands", "Fill Area");
}

} // namespace rehearsal
