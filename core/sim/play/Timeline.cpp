#include "core/sim/play/Timeline.h"

namespace rehearsal {
namespace {

constexpr std::size_t snapshotBudget = std::size_t{64} << 20;
constexpr std::size_t bytesPerActor = sizeof(Body) + sizeof(Orders) + sizeof(Vitals) + sizeof(Mind) + sizeof(Walk);

} // namespace

Timeline::Timeline(std::shared_ptr<const Stage> stage, Recording recording)
    : m_world(std::move(stage), recording.seed)
    , m_recording(std::move(recording))
    , m_snapshots{m_world.snapshot()}
{}

void Timeline::step()
{
    giveInputs(m_world, m_recording);
    m_world.step();
    m_recording.ticks = std::max(m_recording.ticks, m_world.tick());
    if (m_world.tick() != std::ssize(m_snapshots) * m_interval)
        return;
    m_snapshots.push_back(m_world.snapshot());
    if (m_snapshots.size() > 2 && m_snapshots.size() * (m_world.actorCount() + 1) * bytesPerActor > snapshotBudget) {
        for (std::size_t kept = 1; 2 * kept < m_snapshots.size(); ++kept)
            m_snapshots[kept] = std::move(m_snapshots[2 * kept]);
        m_snapshots.resize((m_snapshots.size() + 1) / 2);
        m_interval *= 2;
    }
}

void Timeline::seek(int tick)
{
    const WorldState& nearest = m_snapshots[std::min<std::size_t>(tick / m_interval, m_snapshots.size() - 1)];
    if (tick < m_world.tick() || nearest.tick > m_world.tick())
        m_world.restore(nearest);
    while (m_world.tick() < tick)
        step();
}

void Timeline::forgetAfter(int tick)
{
    std::vector<Input>& inputs = m_recording.inputs;
    inputs.erase(std::ranges::upper_bound(inputs, tick, {}, &Input::tick), inputs.end());
    m_recording.ticks = m_world.tick();
    m_snapshots.resize(std::min<std::size_t>(m_snapshots.size(), m_world.tick() / m_interval + 1));
}

void Timeline::cutHere()
{
    forgetAfter(m_world.tick() - 1);
}

void Timeline::give(ObjectId actor, const ActorCommand& command)
{
    forgetAfter(m_world.tick());
    m_recording.inputs.push_back({m_world.tick(), actor, command});
}

void giveInputs(World& world, const Recording& recording)
{
    for (const Input& input : std::ranges::equal_range(recording.inputs, world.tick(), {}, &Input::tick))
        world.give(input.actor, input.command);
}

} // namespace rehearsal
