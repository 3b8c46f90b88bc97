#pragma once

#include "core/level/Stamp.h"

#include <map>

namespace rehearsal {

/// The terrain at a tile's top edge, its top right corner and so on clockwise, counted from 1. 0 is none.
using TerrainMarks = std::array<int, 8>;

/// In one set, as in Tiled.
constexpr int mostTerrains = 254;

/// From a cell to the one beyond each of its marks.
constexpr std::array<Cell, 8> markDirections{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Whether a set of this kind uses a mark.
constexpr bool usesMark(WangKind kind, int mark)
{
    return kind == WangKind::Mixed || (kind == WangKind::Corner) == (mark % 2 == 1);
}

/// The mark of a kind that is nearest to a point of a tile, which goes from (0, 0) to (1, 1).
int markNearest(WangKind kind, Vec2 point);
TerrainMarks marksOf(const WangTile& tile);
/// A tileset's Wang sets in today's form, and last those terrains that are from before Tiled 1.5.
std::vector<WangSet> terrainSetsOf(const Tileset& tileset);

/// A set with one more terrain, in a colour that tells it from the others.
WangSet withTerrainAdded(WangSet set);
/// `terrain` counts from 1. Tiles lose their marks of it.
WangSet withTerrainRemoved(WangSet set, int terrain);
WangSet withMark(WangSet set, int tile, int mark, int terrain);

/// One Wang set, made ready to paint with.
class TerrainSet {
public:
    struct Choice {
        TerrainMarks marks{};
        TilePicker tiles;
    };

    TerrainSet(const Tileset& tileset, const WangSet& set, Gid firstGid);

    WangKind kind() const { return m_kind; }
    /// One for each pattern that some tile has. The pattern without any terrain is the empty cell.
    const std::vector<Choice>& choices() const { return m_choices; }
    /// Null for a tile that is not in the set.
    const TerrainMarks* marksOf(Gid gid) const;
    /// The pattern that is one terrain all over.
    TerrainMarks fullOf(int terrain) const;
    /// How many transitions lie between two terrains.
    int distance(int from, int to) const { return m_distances[from][to]; }
    /// Whether the terrain has tiles that lead to no terrain at all.
    bool bordersNothing(int terrain) const { return distance(terrain, 0) <= 1; }

private:
    void add(Gid gid, const TerrainMarks& marks, double probability);
    void measureDistances();

    WangKind m_kind;
    std::vector<Choice> m_choices;
    std::map<TerrainMarks, std::size_t> m_choiceOf;
    std::unordered_map<Gid, TerrainMarks> m_marks;
    std::vector<std::vector<int>> m_distances;
};

} // namespace rehearsal
