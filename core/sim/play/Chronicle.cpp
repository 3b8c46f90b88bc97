#include "core/sim/play/Chronicle.h"

#include "core/sim/systems/Scene.h"

namespace rehearsal {

void Chronicle::note(const World& world)
{
    if (world.tick() != m_lastTick + 1)
        return;
    const int tick = ++m_lastTick;
    const Scene& scene = world.scene();
    m_lanes.resize(scene.count());
    m_states.resize(scene.count(), Entry::absent);
    for (int actor = 0; actor < scene.count(); ++actor) {
        const Mind& mind = scene.state.minds[actor];
        const Body& body = scene.state.bodies[actor];
        const int state = body.present ? std::max(mind.state, 0) : Entry::absent;
        const bool passed = body.present && mind.passage.tick == tick;
        if ((std::exchange(m_states[actor], state) == state && !passed) || !scene.role(actor).isCharacter)
            continue;
        m_lanes[actor].push_back({tick, body.role, state, passed ? mind.passage : Mind::Passage()});
        ++m_count;
    }
    m_events.insert(m_events.end(), scene.events.begin(), scene.events.end());
    // Each lane keeps an entry for the state that it is in.
    if (m_count + m_events.size() > mostKept + m_lanes.size())
        forgetBefore(m_firstTick = (m_firstTick + tick + 1) / 2);
}

void Chronicle::forgetBefore(int tick)
{
    for (std::vector<Entry>& lane : m_lanes) {
        const auto later = std::ranges::upper_bound(lane, tick, {}, &Entry::tick);
        if (later != lane.begin())
            lane = std::vector(later - 1, lane.end());
    }
    m_events.erase(m_events.begin(), std::ranges::lower_bound(m_events, tick, {}, &Event::tick));
    recount();
}

void Chronicle::forgetAfter(int tick)
{
    if (tick >= m_lastTick)
        return;
    m_lastTick = tick;
    for (std::vector<Entry>& lane : m_lanes)
        lane.erase(std::ranges::upper_bound(lane, tick, {}, &Entry::tick), lane.end());
    m_events.erase(std::ranges::upper_bound(m_events, tick, {}, &Event::tick), m_events.end());
    m_firstTick = std::min(m_firstTick, tick);
    recount();
}

void Chronicle::recount()
{
    m_count = 0;
    for (std::size_t actor = 0; actor < m_lanes.size(); ++actor) {
        m_count += m_lanes[actor].size();
        m_states[actor] = m_lanes[actor].empty() ? Entry::absent : m_lanes[actor].back().state;
    }
}

std::span<const Chronicle::Entry> Chronicle::lane(int actor) const
{
    return actor >= 0 && actor < laneCount() ? m_lanes[actor] : std::span<const Entry>();
}

} // namespace rehearsal
