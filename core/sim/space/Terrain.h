#pragma once

#include "core/sim/space/NavGrid.h"

#include <memory>
#include <mutex>

namespace rehearsal {

/// The walls as they stand while certain doors are closed, with a lattice for each size of body that asks for one.
/// Several threads may use it at once.
class Terrain {
public:
    Terrain(Solids solids, std::vector<Vec2> sizeClasses, int pointsPerSquare)
        : m_solids(std::move(solids))
        , m_sizeClasses(std::move(sizeClasses))
        , m_pointsPerSquare(pointsPerSquare)
        , m_grids(m_sizeClasses.size())
    {}

    const Solids& solids() const { return m_solids; }

    const NavGrid& grid(std::size_t sizeClass) const
    {
        Lazy& lazy = m_grids[sizeClass];
        std::call_once(lazy.built, [&] {
            lazy.grid = std::make_unique<NavGrid>(m_solids, m_sizeClasses[sizeClass], m_pointsPerSquare);
        });
        return *lazy.grid;
    }

    /// The same lattices over other walls.
    std::shared_ptr<const Terrain> with(Solids solids) const
    {
        return std::make_shared<Terrain>(std::move(solids), m_sizeClasses, m_pointsPerSquare);
    }

private:
    struct Lazy {
        std::once_flag built;
        std::unique_ptr<NavGrid> grid;
    };

    Solids m_solids;
    std::vector<Vec2> m_sizeClasses;
    int m_pointsPerSquare;
    mutable std::vector<Lazy> m_grids;
};

} // namespace rehearsal
