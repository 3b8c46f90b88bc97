
#include "core/level/TerrainSet.h"

#include <bit>
#include <ranges>
#include <utility>

namespace rehearsal {
namespace {

/// Between terrains that no chain of tiles joins.
constexpr int unrelated = 50;

/// The marks of a tile that is drawn with these flips.
TerrainMarks flipped(const TerrainMarks& marks, Gid flags)
{
    TerrainMarks result{};
    for (int mark = 0; mark < 8; ++mark) {
        int to = (flags & flippedDiagonally) != 0 ? 14 - mark : mark;
        to = (flags & flippedHorizontally) != 0 ? 16 - to : to;
        to = (flags & flippedVertically) != 0 ? 20 - to : to;
        result[to % 8] = marks[mark];
    }
    return result;
}

bool allows(const Transformations& allowed, Gid flags)
{
    const bool mirrors = std::popcount(flags) % 2 == 1;
    if (allowed.rotate)
        return !mirrors || allowed.flipHorizontally || allowed.flipVertically;
    return (flags
            & ~((allowed.flipHorizontally ? flippedHorizontally : 0)
                | (allowed.flipVertically ? flippedVertically : 0)))
           == 0;
}

WangSet modernised(WangSet set)
{
    const int edges = static_cast<int>(set.edgeColors.size());
    if (set.colors.empty() && (edges > 0 || !set.cornerColors.empty())) {
        set.colors = std::exchange(set.edgeColors, {});
        std::ranges::move(std::exchange(set.cornerColors, {}), std::back_inserter(set.colors));
        for (WangTile& tile : set.tiles) {
            for (std::size_t mark = 1; mark < tile.colors.size(); mark += 2)
                tile.colors[mark] += tile.colors[mark] > 0 ? edges : 0;
        }
    }
    if (!set.kind) {
        std::array<bool, 2> used{};
        for (const WangTile& tile : set.tiles) {
            for (std::size_t mark = 0; mark < tile.colors.size(); ++mark)
                used[mark % 2] = used[mark % 2] || tile.colors[mark] > 0;
        }
        set.kind = used[0] == used[1] ? WangKind::Mixed : used[0] ? WangKind::Edge : WangKind::Corner;
    }
    return set;
}

WangSet fromOldTerrains(const Tileset& tileset)
{
    WangSet set{.name = tileset.name, .kind = WangKind::Corner, .colors = tileset.terrains};
    for (const Tile& tile : tileset.tiles) {
        if (const std::vector<int>& corner = tile.terrain; corner.size() == 4)
            set.tiles.push_back({tile.id, {0, corner[1] + 1, 0, corner[3] + 1, 0, corner[2] + 1, 0, corner[0] + 1}});
    }
    return set;
}

} // namespace

int markNearest(WangKind kind, Vec2 point)
{
    return std::ranges::min(std::views::iota(0, 8), {}, [&](int mark) {
        return usesMark(kind, mark) ? length(Vec2{0.5, 0.5} + markDirections[mark].corner() / 2 - point) : 1e9;
    });
}

TerrainMarks marksOf(const WangTile& tile)
{
    TerrainMarks marks{};
    std::copy_n(tile.colors.begin(), std::min(tile.colors.size(), marks.size()), marks.begin());
    return marks;
}

std::vector<WangSet> terrainSetsOf(const Tileset& tileset)
{
    std::vector<WangSet> sets;
    std::ranges::transform(tileset.wangSets, std::back_inserter(sets), modernised);
    if (!tileset.terrains.empty())
        sets.push_back(fromOldTerrains(tileset));
    return sets;
}

TerrainSet::TerrainSet(const Tileset& tileset, const WangSet& set, Gid firstGid)
    : m_kind(set.kind.value_or(WangKind::Mixed))
{
    const int count = std::min(static_cast<int>(set.colors.size()), mostTerrains);
    for (const WangTile& tile : set.tiles) {
        TerrainMarks marks = rehearsal::marksOf(tile);
        double probability = tileset.probabilityOf(tile.tile);
        for (int mark = 0; mark < 8; ++mark) {
            marks[mark] = usesMark(m_kind, mark) && marks[mark] > 0 && marks[mark] <= count ? marks[mark] : 0;
            probability *= marks[mark] > 0 ? set.colors[marks[mark] - 1].probability : 1;
        }
        if (marks == TerrainMarks() || tile.tile < 0)
            continue;
        const Gid own = (tile.flippedHorizontally ? flippedHorizontally : 0)
                        | (tile.flippedVertically ? flippedVertically : 0)
                        | (tile.flippedDiagonally ? flippedDiagonally : 0);
        add((firstGid + tile.tile) | own, marks, probability);
        for (Gid flags = flippedDiagonally; flags != 0 && own == 0; flags += flippedDiagonally) {
            const Gid gid = (firstGid + tile.tile) | flags;
            if (allows(tileset.transformations, flags))
                add(gid, flipped(marks, flags), tileset.transformations.preferUntransformed ? 0 : probability);
            else
                m_marks.try_emplace(gid, flipped(marks, flags));
        }
    }
    m_distances.assign(count + 1, std::vector(count + 1, unrelated));
    measureDistances();
    add(0, {}, 1);
}

void TerrainSet::add(Gid gid, const TerrainMarks& marks, double probability)
{
    const auto [entry, isNew] = m_choiceOf.try_emplace(marks, m_choices.size());
    if (isNew)
        m_choices.push_back({marks});
    m_choices[entry->second].tiles.add(gid, probability);
    if (gid != 0)
        m_marks[gid] = marks;
}

void TerrainSet::measureDistances()
{
    for (const Choice& choice : m_choices) {
        for (int pair = 0; pair < 64; ++pair) {
            if (usesMark(m_kind, pair / 8) && usesMark(m_kind, pair % 8))
                m_distances[choice.marks[pair / 8]][choice.marks[pair % 8]] = 1;
        }
    }
    for (std::size_t via = 0; via < m_distances.size(); ++via) {
        m_distances[via][via] = 0;
        for (std::vector<int>& from : m_distances) {
            for (std::size_t to = 0; to < from.size(); ++to)
                from[to] = std::min(from[to], from[via] + m_distances[via][to]);
        }
    }
}

const TerrainMarks* TerrainSet::marksOf(Gid gid) const
{
    const auto found = m_marks.find(gid);
    return found == m_marks.end() ? nullptr : &found->second;
}

TerrainMarks TerrainSet::fullOf(int terrain) const
{
    TerrainMarks marks{};
    for (int mark = 0; mark < 8; ++mark)
        marks[mark] = usesMark(m_kind, mark) ? terrain : 0;
    return marks;
}

WangSet withTerrainAdded(WangSet set)
{
    constexpr std::array<std::uint32_t, 8> colors{0xffff5a64, 0xff50c878, 0xff50a0ff, 0xffffb43c,
                                                  0xffc878ff, 0xff3cdcdc, 0xffff82c8, 0xffdcdc50};
    set.colors.push_back({.name = "Terrain " + std::to_string(set.colors.size() + 1),
                          .color = Color{colors[set.colors.size() % colors.size()]}});
    return set;
}

WangSet withTerrainRemoved(WangSet set, int terrain)
{
    set.colors.erase(set.colors.begin() + terrain - 1);
    for (WangTile& tile : set.tiles) {
        for (int& color : tile.colors)
            color = color == terrain ? 0 : color > terrain ? color - 1 : color;
    }
    std::erase_if(set.tiles, [](const WangTile& tile) { return marksOf(tile) == TerrainMarks(); });
    return set;
}

WangSet withMark(WangSet set, int tile, int mark, int terrain)
{
    auto own = std::ranges::find(set.tiles, tile, &WangTile::tile);
    if (own == set.tiles.end())
        own = set.tiles.insert(
            std::ranges::find_if(set.tiles, [&](const WangTile& other) { return other.tile > tile; }), {tile});
    own->colors.resize(TerrainMarks().size());
    own->colors[mark] = terrain;
    if (marksOf(*own) == TerrainMarks())
        set.tiles.erase(own);
    return set;
}

} // namespace rehearsal
