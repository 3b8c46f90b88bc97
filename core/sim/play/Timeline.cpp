#include "core/sim/play/Timeline.h"

namespace rehearsal {
namespace {

constexpr std::size_t snapshotBudget = std::size_t{48} << 20;

} // namespace

Timeline::Timeline(std::shared_ptr<const Stage> stage, Recording recording)
    : m_world(std::move(stage), recording.seed)
    , m_recording(std::move(recording))
    , m_snapshots{m_world.snapshot()}
{
    m_chronicle.note(m_world);
}

const WorldState& Timeline::stateBefore(int tick) const
{
    const WorldState& kept = m_snapshots[std::min<std::size_t>(tick / m_interval, m_snapshots.size() - 1)];
    return m_world.tick() <= tick && m_world.tick() >= kept.tick ? m_world.snapshot() : kept;
}

Event Timeline::headline() const
{
    if (m_world.snapshot().lastEvent.kind != Event::Kind::None)
        return m_world.snapshot().lastEvent;
    const auto next = std::ranges::find(m_chronicle.events(), false, &Event::minor);
    return next == m_chronicle.events().end() ? Event() : *next;
}

void Timeline::step()
{
    giveInputs(m_world, m_recording);
    m_world.step();
    m_chronicle.note(m_world);
    m_recording.ticks = std::max(m_recording.ticks, m_world.tick());
    if (m_world.tick() != std::ssize(m_snapshots) * m_interval)
        return;
    m_snapshots.push_back(m_world.snapshot());
    if (m_snapshots.size() > 2 && m_snapshots.size() * m_snapshots.back().bytes() > snapshotBudget) {
        for (std::size_t kept = 1; 2 * kept < m_snapshots.size(); ++kept)
            m_snapshots[kept] = std::move(m_snapshots[2 * kept]);
        m_snapshots.resize((m_snapshots.size() + 1) / 2);
        m_interval *= 2;
    }
}

void Timeline::seek(int tick, const StillWanted& wanted)
{
    if (const WorldState& nearest = stateBefore(tick); &nearest != &m_world.snapshot())
        m_world.restore(nearest);
    while (m_world.tick() < tick) {
        step();
        if (wanted && !wanted())
            return;
    }
}

Message Timeline::explain(int actor, const Mind::Passage& passage)
{
    seek(passage.tick - 1);
    const WorldState before = m_world.snapshot();
    giveInputs(m_world, m_recording);
    Message reason;
    for (const Verdict& verdict : actor < m_world.actorCount() ? m_world.nextVerdicts(actor) : std::vector<Verdict>())
        reason = verdict.owner == passage.owner && verdict.index == passage.index ? verdict.reason : reason;
    m_world.restore(before);
    step();
    return reason;
}

void Timeline::forgetAfter(int tick)
{
    std::vector<Input>& inputs = m_recording.inputs;
    inputs.erase(std::ranges::upper_bound(inputs, tick, {}, &Input::tick), inputs.end());
    m_recording.ticks = m_world.tick();
    m_chronicle.forgetAfter(m_world.tick());
    m_snapshots.resize(std::min<std::size_t>(m_snapshots.size(), m_world.tick() / m_interval + 1));
}

void Timeline::cutHere()
{
    forgetAfter(m_world.tick() - 1);
}

void Timeline::add(Input input)
{
    forgetAfter(m_world.tick());
    m_recording.inputs.push_back(std::move(input));
}

void giveInputs(World& world, const Recording& recording)
{
    for (const Input& input : std::ranges::equal_range(recording.inputs, world.tick(), {}, &Input::tick))
        input.signal.empty() ? world.give(input.actor, input.command) : world.signal(input.signal, input.actor);
}

Result<std::unique_ptr<Timeline>> rerun(const Level& level, const Files& files, Recording recording, int tick,
                                        const StillWanted& wanted)
{
    constexpr int furthestAhead = 60 * ticksPerSecond;
    const int end = std::clamp(recording.ticks, tick, tick + furthestAhead);
    // The level's own store belongs to the thread that edits it.
    LevelStore store(files);
    return Stage::of(level, store).map([&](std::shared_ptr<const Stage> stage) {
        auto timeline = std::make_unique<Timeline>(std::move(stage), std::move(recording));
        timeline->seek(end, wanted);
        timeline->seek(tick, wanted);
        return timeline;
    });
}

} // namespace rehearsal
