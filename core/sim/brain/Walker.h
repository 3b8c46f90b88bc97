#pragma once

#include "core/sim/brain/Turn.h"

namespace rehearsal {

/// Steers an actor along a path, by the same commands that a player would give.
class Walker {
public:
    explicit Walker(Turn& turn) : m_turn(turn), m_walk(turn.walk()) {}

    /// Returns whether the new path arrives.
    bool plan(Vec2 goal, const CellRect& window);
    /// Takes one step. Returns false once the path has ended, or has led nowhere for a while.
    bool follow();
    /// Takes one step towards a goal that may move, planning as needed.
    void headFor(Vec2 goal);
    void stop();

private:
    void aimAt(std::uint8_t corner);

    Turn& m_turn;
    Walk& m_walk;
};

} // namespace rehearsal
