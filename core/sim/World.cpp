#include "core/sim/World.h"

#include "core/base/Parallel.h"
#include "core/sim/brain/Turn.h"
#include "core/sim/space/Crowd.h"

#include <tbb/enumerable_thread_specific.h>
#include <xxhash.h>

#include <bit>

namespace rehearsal {
namespace {

constexpr std::size_t actorsPerTask = 256;

double radiusOf(const Role& role)
{
    return std::min(role.half.x, role.half.y);
}

Vec2 atMost(Vec2 vector, double longest)
{
    const double size = length(vector);
    return size > longest ? vector * (longest / size) : vector;
}

} // namespace

/// Memory that ticks reuse. Nothing in it outlasts a tick.
struct World::Scratch {
    tbb::enumerable_thread_specific<Pathfinder> pathfinders;
    Crowd crowd;
};

World::World(std::shared_ptr<const Stage> stage, std::uint64_t seed)
    : m_stage(std::move(stage))
    , m_scratch(std::make_unique<Scratch>())
{
    for (const Role& role : m_stage->roles) {
        m_state.positions.push_back(role.start);
        m_state.minds.push_back({.random = Random(seed, number(role.id))});
    }
    m_state.commands.resize(actorCount());
    m_state.walks.resize(actorCount());
    m_state.timers.resize(m_stage->timerCount);
    for (std::size_t actor = 0; actor < actorCount(); ++actor) {
        if (m_stage->roles[actor].machine)
            startBrain(Turn(*m_stage, m_state, actor, m_scratch->pathfinders.local()));
    }
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

void World::step()
{
    ++m_state.tick;
    think();
    move();
}

void World::think()
{
    inParallel(actorCount(), actorsPerTask, [this](std::size_t first, std::size_t last) {
        Pathfinder& pathfinder = m_scratch->pathfinders.local();
        for (std::size_t actor = first; actor < last; ++actor) {
            if (m_stage->roles[actor].machine)
                runBrain(Turn(*m_stage, m_state, actor, pathfinder));
        }
    });
}

void World::move()
{
    Crowd& crowd = m_scratch->crowd;
    crowd.clear();
    for (std::size_t actor = 0; actor < actorCount(); ++actor) {
        if (const Role& role = m_stage->roles[actor]; role.mover)
            crowd.add(m_state.positions[actor], radiusOf(role), number(role.id));
    }
    crowd.sort();

    inParallel(actorCount(), actorsPerTask, [this](std::size_t first, std::size_t last) {
        for (std::size_t actor = first; actor < last; ++actor) {
            const Role& role = m_stage->roles[actor];
            const ActorCommand command = std::exchange(m_state.commands[actor], {});
            if (!role.mover || role.mover->speed == 0)
                continue;
            Vec2& position = m_state.positions[actor];
            const double stride = role.mover->speed / ticksPerSecond;
            const Vec2 wanted = atMost(command.move, 1) * stride;
            Vec2 push = m_scratch->crowd.pushOn(position, radiusOf(role), number(role.id)) * 0.25;
            // Two that meet head on each step to their right, or they would stand there for good.
            if (dot(push, wanted) < 0)
                push += Vec2{push.y, -push.x} * 0.5;
            if (const Vec2 step = atMost(wanted + push, stride); step != Vec2())
                position = m_stage->solids.slide(position, role.half, step);
        }
    });
}

ActorView World::actor(std::size_t index) const
{
    const Role& role = m_stage->roles[index];
    ActorView view{role.id, m_state.positions[index] * m_stage->unit};
    if (role.machine) {
        const Machine::State& state = role.machine->states[m_state.minds[index].state];
        view.state = state.name;
        view.color = state.color;
    }
    return view;
}

std::uint64_t World::hash() const
{
    // Value by value, since the padding inside structs is not the same from run to run.
    std::vector<std::uint64_t> words{static_cast<std::uint64_t>(m_state.tick)};
    const auto add = [&](auto... values) {
        (words.push_back(std::bit_cast<std::uint64_t>(static_cast<double>(values))), ...);
    };
    for (std::size_t actor = 0; actor < actorCount(); ++actor) {
        const Mind& mind = m_state.minds[actor];
        const Walk& walk = m_state.walks[actor];
        add(number(m_stage->roles[actor].id), m_state.positions[actor].x, m_state.positions[actor].y, mind.state,
            mind.done);
        add(walk.planned, walk.goal.x, walk.goal.y, walk.plannedAt, walk.nearest, walk.progressAt, walk.path.arrives);
        for (int corner = walk.next; corner < int{walk.path.count}; ++corner)
            add(walk.path.corners[corner].x, walk.path.corners[corner].y);
        words.push_back(mind.random.state());
    }
    words.insert(words.end(), m_state.timers.begin(), m_state.timers.end());
    return XXH3_64bits(words.data(), words.size() * sizeof(std::uint64_t));
}

} // namespace rehearsal
