#include "core/sim/play/Pilot.h"

#include "core/sim/systems/Scene.h"

#include <set>

namespace rehearsal {

using Kind = ActorCommand::Kind;

static_assert(static_cast<int>(GameKey::Interact) == static_cast<int>(Kind::Interact),
              "Keys and presses are in one order");

std::vector<ObjectId> Pilot::controlled() const
{
    std::vector<ObjectId> ids = m_taken;
    for (const int player : world().scene().players) {
        if (m_taken.empty() && !world().scene().kit(player).machine)
            ids.push_back(world().actor(player).id);
    }
    return ids;
}

void Pilot::giveAll(const ActorCommand& command)
{
    for (const ObjectId id : controlled())
        m_timeline->give(id, command);
}

void Pilot::takeControl(std::span<const ObjectId> ids)
{
    stopReplay();
    giveBack();
    const std::set<ObjectId> wanted(ids.begin(), ids.end());
    for (const ActorView& character : world().characters()) {
        if (wanted.contains(character.id))
            m_taken.push_back(character.id);
    }
    for (const int player : m_taken.empty() ? world().scene().players : std::vector<int>())
        m_taken.push_back(world().actor(player).id);
    giveAll({Kind::Nothing});
}

void Pilot::giveBack()
{
    releaseAll();
    giveAll({Kind::GiveBack});
    m_taken.clear();
}

void Pilot::press(GameKey key)
{
    if (isReplaying() || m_down[static_cast<int>(key)])
        return;
    if (!controlled().empty())
        stopReplay();
    m_down[static_cast<int>(key)] = m_pressed[static_cast<int>(key)] = true;
}

void Pilot::seek(int tick, const StillWanted& wanted)
{
    m_replayUntil = 0;
    m_timeline->seek(tick, wanted);
}

void Pilot::signal(const std::string& name, ObjectId near)
{
    stopReplay();
    const std::vector<int>& players = world().scene().players;
    m_timeline->signal(name, players.empty() ? near : world().actor(players[0]).id);
}

void Pilot::release(GameKey key)
{
    m_down[static_cast<int>(key)] = false;
}

void Pilot::releaseAll()
{
    m_down.reset();
    m_pressed.reset();
}

void Pilot::sendKeys()
{
    const Keys held = m_down | m_pressed;
    const auto amount = [&](GameKey key) { return held[static_cast<int>(key)] ? 1.0 : 0.0; };
    for (const ObjectId id : controlled()) {
        const int actor = world().indexOf(id);
        if (actor < 0)
            continue;
        // Comparing with what the actor was last told is also right after going back in time.
        const Orders& orders = world().snapshot().orders[actor];
        const bool sideOn = world().scene().kit(actor).isPlatformer();
        const Vec2 move{amount(GameKey::Right) - amount(GameKey::Left),
                        sideOn ? 0 : amount(GameKey::Down) - amount(GameKey::Up)};
        if (atMost(move, 1) != orders.move || (!m_taken.empty() && !orders.controlled))
            m_timeline->give(id, {Kind::Move, move});
        if (orders.jumpHeld && amount(GameKey::Jump) == 0)
            m_timeline->give(id, {Kind::EndJump});
        for (int press = 0; press < Orders::pressKinds; ++press) {
            if (m_pressed[press])
                m_timeline->give(id, {static_cast<Kind>(press)});
        }
    }
    if (m_pressed.any() && (m_presses.empty() || m_presses.back() < world().tick()))
        m_presses.push_back(world().tick());
    m_pressed.reset();
}

void Pilot::step()
{
    // Behind the furthest tick it is replaying.
    if (world().tick() >= recording().ticks && world().snapshot().outcome == Outcome::Running)
        sendKeys();
    m_timeline->step();
}

void Pilot::resumeHere()
{
    m_timeline->cutHere();
    m_replayUntil = 0;
    std::erase_if(m_presses, [this](int tick) { return tick >= world().tick(); });
    releaseAll();
}

std::optional<int> Pilot::lastPress() const
{
    const auto later = std::ranges::upper_bound(m_presses, world().tick());
    return isReplaying() || later == m_presses.begin() ? std::nullopt : std::optional(*(later - 1));
}

void Pilot::takeBack()
{
    if (const std::optional<int> tick = lastPress()) {
        m_timeline->seek(*tick);
        resumeHere();
    }
}

void Pilot::replay()
{
    m_replayUntil = recording().ticks;
    m_timeline->seek(0);
    releaseAll();
}

void Pilot::stopReplay()
{
    if (world().tick() < recording().ticks)
        resumeHere();
}

} // namespace rehearsal
