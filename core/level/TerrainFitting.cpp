#include "core/level/TerrainFitting.h"

namespace rehearsal {
namespace {

/// How many cells a correction may spread from the stroke.
constexpr int farthestCorrection = 4;

int markToward(Cell direction)
{
    return static_cast<int>(std::ranges::find(markDirections, direction) - markDirections.begin());
}

class Fitting {
public:
    Fitting(const TerrainSet& set, const TerrainStroke& stroke, const Layer& layer, const Grid& grid,
            const CellRect& limit)
        : m_set(set)
        , m_stroke(stroke)
        , m_layer(layer)
        , m_grid(grid)
        , m_limit(limit)
    {}

    std::vector<std::pair<Cell, Gid>> run()
    {
        for (const TerrainSpot& spot : m_stroke.spots)
            forEachSharer(spot, [&](const TerrainSpot& same) { demand(same, m_stroke.terrain, 0); });
        demandAroundWholeCells();
        std::vector<std::pair<Cell, Gid>> fitted;
        // Settling one cell may add others.
        for (std::size_t next = 0; next < m_queue.size(); ++next) { // NOLINT(modernize-loop-convert)
            const Cell cell = m_queue[next];
            fitted.emplace_back(cell, settle(cell));
        }
        return fitted;
    }

private:
    struct Demand {
        TerrainMarks marks{};
        /// How much a tile that misses each mark is held against it.
        std::array<int, 8> weights{};
        int depth = 0;
    };
    // The stroke counts most, then neighbours that are settled, and last what the cell had.
    static constexpr int strokeWeight = 1'000'000;
    static constexpr int settledWeight = 1000;

    /// Visits the spot as each cell that has it names it, its own cell too.
    template <typename Visit>
    void forEachSharer(const TerrainSpot& spot, const Visit& visit) const
    {
        const Cell toward = markDirections[spot.mark];
        for (int x = 0; x <= std::abs(toward.x); ++x) {
            for (int y = 0; y <= std::abs(toward.y); ++y) {
                const Cell step{x * toward.x, y * toward.y};
                visit(TerrainSpot{m_grid.stepped(spot.cell, step), markToward(toward - step - step)});
            }
        }
    }

    void demandAroundWholeCells()
    {
        const CellSet& whole = m_stroke.cells;
        for (const Cell cell : whole.grown(m_grid.isStaggered() ? Cell{2, 2} : Cell{1, 1}).without(whole).cells()) {
            if (!m_set.marksOf(m_layer.tileAt(cell)) && !m_set.bordersNothing(m_stroke.terrain))
                continue;
            for (int mark = 0; mark < 8; ++mark) {
                forEachSharer({cell, mark}, [&](const TerrainSpot& same) {
                    if (whole.contains(same.cell))
                        demand({cell, mark}, m_stroke.terrain, 0);
                });
            }
        }
    }

    /// What the cell has, or if it is none of the set's tiles, what its neighbours have.
    TerrainMarks presentMarks(Cell cell) const
    {
        if (const TerrainMarks* own = m_set.marksOf(m_layer.tileAt(cell)))
            return *own;
        TerrainMarks marks = m_set.fullOf(m_set.bordersNothing(m_stroke.terrain) ? 0 : m_stroke.terrain);
        for (int mark = 0; mark < 8; ++mark) {
            forEachSharer({cell, mark}, [&](const TerrainSpot& same) {
                if (const TerrainMarks* beside = m_set.marksOf(m_layer.tileAt(same.cell)))
                    marks[mark] = (*beside)[same.mark];
            });
        }
        return marks;
    }

    void demand(const TerrainSpot& spot, int terrain, int depth)
    {
        const bool foreign = !m_set.marksOf(m_layer.tileAt(spot.cell));
        if (!usesMark(m_set.kind(), spot.mark) || !m_limit.contains(spot.cell) || m_stroke.cells.contains(spot.cell)
            || (foreign && terrain == 0))
            return;
        auto found = m_demands.find({spot.cell.y, spot.cell.x});
        if (found == m_demands.end()) {
            const TerrainMarks present = presentMarks(spot.cell);
            if (depth > 0 && (foreign || depth > farthestCorrection || present[spot.mark] == terrain))
                return;
            found =
                m_demands.emplace(std::pair(spot.cell.y, spot.cell.x), Demand{.marks = present, .depth = depth}).first;
            m_queue.push_back(spot.cell);
        }
        if (Demand& wanted = found->second; wanted.weights[spot.mark] < strokeWeight) {
            wanted.marks[spot.mark] = terrain;
            wanted.weights[spot.mark] = depth == 0 ? strokeWeight : settledWeight;
        }
    }

    Gid settle(Cell cell)
    {
        const Demand wanted = m_demands.at({cell.y, cell.x});
        const auto cost = [&](const TerrainSet::Choice& choice) {
            std::int64_t sum = 0;
            for (int mark = 0; mark < 8; ++mark)
                sum += std::int64_t{1 + wanted.weights[mark]} * m_set.distance(wanted.marks[mark], choice.marks[mark]);
            return sum;
        };
        const TerrainSet::Choice& best = *std::ranges::min_element(m_set.choices(), {}, cost);
        for (int mark = 0; mark < 8; ++mark) {
            forEachSharer({cell, mark},
                          [&](const TerrainSpot& same) { demand(same, best.marks[mark], wanted.depth + 1); });
        }
        const Gid old = m_layer.tileAt(cell);
        const TerrainMarks* had = m_set.marksOf(old);
        return (had ? *had : TerrainMarks()) == best.marks ? old : best.tiles.at(cell, 0);
    }

    const TerrainSet& m_set;
    const TerrainStroke& m_stroke;
    const Layer& m_layer;
    const Grid& m_grid;
    CellRect m_limit;
    std::map<std::pair<int, int>, Demand> m_demands;
    std::vector<Cell> m_queue;
};

} // namespace

FittedTerrain fitTerrain(const TerrainSet& set, const TerrainStroke& stroke, const Layer& layer, const Grid& grid,
                         const CellRect& limit)
{
    const auto full = std::ranges::find(set.choices(), set.fullOf(stroke.terrain), &TerrainSet::Choice::marks);
    return {full == set.choices().end() ? TilePicker() : full->tiles, Fitting(set, stroke, layer, grid, limit).run()};
}

} // namespace rehearsal
