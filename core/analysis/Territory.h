#pragma once

#include "core/sim/Stage.h"

namespace rehearsal {

constexpr std::array<Cell, 8> neighbourSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

/// What keeps a player back, beside walls and doors.
struct Obstacles {
    bool hazards = true;
    bool gravity = true;
};

/// A lattice of all the places where a player's centre could ever be. It errs only towards too many, so that a place
/// outside it is proved to be out of reach.
class Territory {
public:
    Territory(const Stage& stage, const Role& player, Obstacles obstacles);

    /// Spreads as far as it can among these walls, which must be no more than those of the call before.
    void spread(const Solids& solids);
    /// Whether the player's body could come within `reach` of a box.
    bool nears(const Rect& box, double reach) const;

private:
    /// How far a platformer gets in the air, in tiles.
    struct Flight {
        double lift = 0;
        /// Beyond `span` from where it left the ground, it is at least so much lower for each tile. 0 if it need not
        /// be.
        double slope = 0;
        double span = 0;
    };

    /// Three lines that it must stay under until it stands again, by their y at x = 0: one is level, one falls to the
    /// right and one to the left.
    using Roof = std::array<float, 3>;

    static Flight flightOf(const Mover& mover, double height);
    Roof roofFrom(Cell cell) const;
    bool isUnder(Cell cell, const Roof& roof) const;
    bool isOpen(Cell cell, const Solids& solids) const;
    bool mayStand(Cell cell) const;

    void markDeadly();
    Vec2 centreOf(Cell cell) const { return (cell.corner() + Vec2{0.5, 0.5}) * m_side; }
    CellRect cellsMeeting(const Rect& box) const;

    const Stage& m_stage;
    Vec2 m_half;
    double m_side;
    CellRect m_cells;
    /// Nothing if height is no obstacle.
    std::optional<Flight> m_flight;
    /// The furthest that it goes in a tick.
    Vec2 m_stride;
    std::vector<Rect> m_doors;
    /// Empty where nothing is deadly.
    std::vector<bool> m_deadly;
    /// For each place, the highest with which it can be there. Infinite where it cannot.
    std::vector<Roof> m_roofs;
    /// Where a wall has stopped it.
    std::vector<Cell> m_edge;
};

} // namespace rehearsal
