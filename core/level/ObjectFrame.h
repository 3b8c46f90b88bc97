#pragma once

#include "core/level/ObjectGeometry.h"

namespace rehearsal {

/// An object's own axes on the screen. Its position is their origin, and its box and points are measured along them.
class ObjectFrame {
public:
    /// The screen's own.
    ObjectFrame() = default;
    /// `shift` is how far its layer is drawn from its place.
    ObjectFrame(const ResolvedObject& object, const Grid& grid, Vec2 shift = {})
        : m_origin(grid.toScreen(object.position()) + shift)
    {
        const auto axis = [&](Vec2 unit) {
            return rotated(standsUpright(object) ? unit : grid.toScreen(unit) - grid.toScreen({}),
                           direction(object.rotation));
        };
        m_xAxis = axis({1, 0});
        m_yAxis = axis({0, 1});
    }

    Vec2 toScreen(Vec2 local) const { return m_origin + m_xAxis * local.x + m_yAxis * local.y; }
    Vec2 toLocal(Vec2 screen) const { return along(m_xAxis, m_yAxis, screen - m_origin); }

private:
    Vec2 m_origin;
    Vec2 m_xAxis{1, 0};
    Vec2 m_yAxis{0, 1};
};

} // namespace rehearsal
