#pragma once

#include "core/sim/brain/Turn.h"

namespace rehearsal {

/// Steers an actor along a way, by the same commands that a player would give.
/// A platformer plans nothing: it walks straight along, and jumps at walls.
class Walker {
public:
    /// `pace` is the fraction of top speed.
    Walker(Turn& turn, double pace) : m_turn(turn), m_walk(turn.walk()), m_pace(pace) {}

    /// Looks at no way longer than `longest`. Returns whether the new one arrives.
    bool plan(Vec2 goal, double longest);
    /// Takes one step. Returns false if there is no way, or it has ended or no longer holds.
    bool follow();
    /// Takes one step towards a goal that may move, planning as needed.
    void headFor(Vec2 goal);
    void stop();
    bool isStuck() const;

private:
    const NavGrid& grid() const;
    bool isClearTo(Vec2 place) const;
    std::optional<Cell> entryNear(Vec2 place, bool mustBeClear) const;
    Vec2 cornerAt(int index) const;
    void stepTowards(Vec2 place);

    Turn& m_turn;
    Walk& m_walk;
    double m_pace;
};

} // namespace rehearsal
