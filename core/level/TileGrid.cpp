#include "core/level/TileGrid.h"

#include <algorithm>

namespace rehearsal {
namespace {

constexpr int mask = TileGrid::chunkSide - 1;

std::uint64_t keyOf(Cell cell)
{
    return std::uint64_t{static_cast<std::uint32_t>(cell.y & ~mask)} << 32 | static_cast<std::uint32_t>(cell.x & ~mask);
}

CellRect areaOf(std::uint64_t key)
{
    return {static_cast<int>(key), static_cast<int>(key >> 32), TileGrid::chunkSide, TileGrid::chunkSide};
}

int offsetOf(Cell cell)
{
    return (cell.y & mask) * TileGrid::chunkSide + (cell.x & mask);
}

bool allEmpty(std::span<const Gid> gids)
{
    Gid any = 0;
    for (const Gid gid : gids)
        any |= gid;
    return any == 0;
}

/// Calls `visit(cell, part)` for each part of a row that lies in one chunk.
template <typename Span, typename Visit>
void splitByChunk(Cell start, Span row, const Visit& visit)
{
    while (!row.empty()) {
        const auto count = std::min<std::size_t>(row.size(), TileGrid::chunkSide - (start.x & mask));
        visit(start, row.first(count));
        row = row.subspan(count);
        start.x += static_cast<int>(count);
    }
}

} // namespace

const TileGrid::Chunk* TileGrid::chunkAt(Cell cell) const
{
    const auto found = m_chunks->find(keyOf(cell));
    return found == m_chunks->end() ? nullptr : &*found->second;
}

Gid TileGrid::at(Cell cell) const
{
    const Chunk* chunk = chunkAt(cell);
    return chunk ? (*chunk)[offsetOf(cell)] : 0;
}

void TileGrid::gather(std::span<const Cell> cells, Cell shift, std::span<Gid> gids) const
{
    const Chunk* chunk = nullptr;
    // No key has its lowest bit set.
    for (std::uint64_t key = 1, i = 0; i < cells.size(); ++i) {
        const Cell cell = cells[i] + shift;
        if (std::exchange(key, keyOf(cell)) != keyOf(cell))
            chunk = chunkAt(cell);
        gids[i] = chunk ? (*chunk)[offsetOf(cell)] : 0;
    }
}

void TileGrid::readRow(Cell start, std::span<Gid> gids) const
{
    splitByChunk(start, gids, [this](Cell cell, std::span<Gid> part) {
        if (const Chunk* chunk = chunkAt(cell))
            std::copy_n(chunk->begin() + offsetOf(cell), part.size(), part.begin());
        else
            std::ranges::fill(part, 0);
    });
}

void TileGrid::writeRow(Cell start, std::span<const Gid> gids)
{
    auto& all = m_chunks.edit();
    splitByChunk(start, gids, [&](Cell cell, std::span<const Gid> part) {
        auto found = all.find(keyOf(cell));
        if (found == all.end()) {
            if (allEmpty(part))
                return;
            found = all.try_emplace(keyOf(cell)).first;
            m_roughBounds = m_roughBounds.united(areaOf(found->first));
        }
        std::ranges::copy(part, found->second.edit().begin() + offsetOf(cell));
    });
}

std::vector<Gid> TileGrid::read(const CellRect& area) const
{
    std::vector<Gid> gids(area.area());
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y)
        readRow({area.x, y}, std::span(gids).subspan(area.indexOf({area.x, y}), area.width));
    return gids;
}

void TileGrid::write(const CellRect& area, std::span<const Gid> gids)
{
    for (int y = area.y; y < area.bottom() && !area.empty(); ++y)
        writeRow({area.x, y}, gids.subspan(area.indexOf({area.x, y}), area.width));
}

std::vector<CellRect> TileGrid::chunks() const
{
    std::vector<CellRect> areas;
    areas.reserve(m_chunks->size());
    for (const auto& [key, chunk] : *m_chunks)
        areas.push_back(areaOf(key));
    std::ranges::sort(areas, {}, [](const CellRect& area) { return std::pair(area.y, area.x); });
    return areas;
}

CellRect TileGrid::bounds() const
{
    CellRect result;
    for (const auto& [key, chunk] : *m_chunks) {
        const CellRect area = areaOf(key);
        if (result.united(area) == result)
            continue;
        for (int i = 0; i < chunkSide * chunkSide; ++i) {
            if ((*chunk)[i] != 0)
                result = result.united({area.x + i % chunkSide, area.y + i / chunkSide, 1, 1});
        }
    }
    return result;
}

bool TileGrid::isEmpty(const CellRect& area) const
{
    return allEmpty(read(area.intersected(m_roughBounds)));
}

bool TileGrid::matches(const TileGrid& other) const
{
    return std::ranges::all_of(*m_chunks, [&](const auto& entry) {
        const auto found = other.m_chunks->find(entry.first);
        return found == other.m_chunks->end() ? allEmpty(*entry.second) : entry.second == found->second;
    });
}

bool TileGrid::operator==(const TileGrid& other) const
{
    return m_chunks.sharesWith(other.m_chunks) || (matches(other) && other.matches(*this));
}

} // namespace rehearsal
