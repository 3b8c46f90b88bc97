#pragma once

#include "core/sim/play/Timeline.h"

#include <bitset>

namespace rehearsal {

enum class GameKey : std::uint8_t { Jump, Attack, Shoot, Special, Dash, SwapWeapon, Interact, Left, Right, Up, Down };

/// Plays a run by hand: turns keys into commands for the actors under control, takes moves back, and replays.
class Pilot {
public:
    explicit Pilot(std::unique_ptr<Timeline> timeline) : m_timeline(std::move(timeline)) {}
    explicit Pilot(std::shared_ptr<const Stage> stage)
        : Pilot(std::make_unique<Timeline>(std::move(stage), Recording()))
    {}

    const World& world() const { return m_timeline->world(); }
    const Recording& recording() const { return m_timeline->recording(); }
    const Timeline& timeline() const { return *m_timeline; }
    /// Goes on in a run of the same inputs on another stage. Returns the one that it leaves.
    std::unique_ptr<Timeline> restage(std::unique_ptr<Timeline> timeline)
    {
        return std::exchange(m_timeline, std::move(timeline));
    }
    void step();
    /// What was recorded after the tick stays, until a key is pressed or control is taken.
    void seek(int tick, const StillWanted& wanted = {});
    Message explain(int actor, const Mind::Passage& passage) { return m_timeline->explain(actor, passage); }
    /// The signal is about where a player is, or else the character `near`.
    void signal(const std::string& name, ObjectId near);

    /// Those that were taken, or else the players that have no brain.
    std::vector<ObjectId> controlled() const;
    /// Takes the characters among `ids`, or if there are none the players. Any taken before are given back.
    void takeControl(std::span<const ObjectId> ids);
    void giveBack();

    // A key that is down only between two ticks still counts for one.
    void press(GameKey key);
    void release(GameKey key);
    void releaseAll();

    /// The tick of the last key press, if it can be taken back.
    std::optional<int> lastPress() const;
    /// Goes back to just before it, and forgets what came after.
    void takeBack();
    /// Game keys are locked until the replay has caught up, or is stopped.
    void replay();
    void stopReplay();
    bool isReplaying() const { return world().tick() < m_replayUntil; }

private:
    using Keys = std::bitset<11>;

    void giveAll(const ActorCommand& command);
    void sendKeys();
    void resumeHere();

    std::unique_ptr<Timeline> m_timeline;
    std::vector<ObjectId> m_taken;
    Keys m_down;
    Keys m_pressed;
    /// The ticks at which keys went down.
    std::vector<int> m_presses;
    int m_replayUntil = 0;
};

} // namespace rehearsal
