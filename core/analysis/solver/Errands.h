#pragma once

#include "core/base/LatestJob.h"
#include "core/sim/systems/Scene.h"

namespace rehearsal {

/// What is worth going to in a stage, and how far it is. This only steers the solver, and proves nothing.
class Errands {
public:
    /// How far each place is from the nearest errand.
    struct Distances {
        std::vector<float> atNodes;
        /// The actors to go to.
        std::vector<int> targets;
    };

    Errands(const Stage& stage, int player);

    /// Of the lattice that a walker steps along.
    double spacing() const { return m_spacing; }
    /// The middle of each square is a node.
    Vec2 placeOf(Cell node) const { return node.corner() * m_spacing + Vec2{0.5, 0.5}; }
    Cell nodeAt(Vec2 place) const { return cellOf((place - Vec2{0.5, 0.5}) / m_spacing + Vec2{0.5, 0.5}); }
    /// Whether an actor's state may decide a door or the win, as a boss's does.
    bool isKeeper(const Scene& scene, int actor) const { return m_keepers[scene.state.bodies[actor].role]; }
    /// Tells apart the states of a world in which different things have been achieved.
    std::uint64_t achievementOf(const Scene& scene) const;

    Distances survey(const Scene& scene, const StillWanted& wanted) const;
    /// In tiles, along the way.
    double distance(const Scene& scene, const Distances& distances) const;

private:
    bool isErrand(const Scene& scene, int actor) const;
    bool isWanted(const Scene& scene, std::string_view item) const;
    /// Makes the nodes inside a box cost at least so much, or with 0 closes them.
    void raise(std::vector<std::uint8_t>& costs, const Rect& box, std::uint8_t cost) const;
    CellRect nodesIn(const Rect& box) const;

    const Stage& m_stage;
    int m_player;
    Vec2 m_half;
    double m_spacing;
    CellRect m_nodes;
    std::vector<bool> m_keepers;
    /// What it costs to enter each node with all doors open, or 0 in a wall.
    std::vector<std::uint8_t> m_costs;
};

} // namespace rehearsal
