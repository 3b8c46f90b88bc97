#pragma once

#include "core/analysis/Territory.h"
#include "core/edit/Subject.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {

using Names = std::set<std::string, std::less<>>;

/// The signals that a behaviour can send. It has the empty name if that could be any.
Names signalsSentBy(const Machine& machine);
/// The items that a role gives to whoever takes it, or starts with.
Names itemsOf(const Role& role);

/// All that the players of a stage could ever touch, if everything that moves or thinks went their way. What it does
/// not have is proved to be out of reach.
class Reach {
public:
    static constexpr int allDoors = -2;

    /// With `openDoor`, as if that role were not there.
    explicit Reach(const Stage& stage, Obstacles obstacles = {}, int openDoor = -1);

    bool touches(int role) const { return m_touched[role]; }
    bool canWin() const;
    /// It must not be possible to win.
    Message whyNoWin() const;
    /// The role must be one that it does not touch.
    Message whyNotTouched(int role) const;

private:
    bool has(std::string_view item) const { return m_items.contains(item); }
    bool hears(std::string_view signal) const { return m_signals.contains(signal) || m_signals.contains(""); }
    bool opens(int role) const;
    void touchWhatIsNear(const std::vector<Territory>& territories);
    void grantWhatOthersCanDo();
    /// The roles that stay closed although a player comes to them.
    std::vector<int> lockedDoors() const;
    Message whyLocked(int door) const;
    Message nameOf(int role) const { return m_stage.nameOf(m_stage.roles[role]); }

    const Stage& m_stage;
    std::vector<bool> m_touched;
    Names m_items;
    Names m_signals;
    int m_openDoor;
    bool m_othersCarry = false;
};

} // namespace rehearsal
