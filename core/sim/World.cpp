#include "core/sim/World.h"

#include "core/base/Parallel.h"
#include "core/sim/brain/Sentences.h"
#include "core/sim/brain/Turn.h"
#include "core/sim/systems/Systems.h"

#include <tbb/enumerable_thread_specific.h>

namespace rehearsal {

/// Nothing in it is part of a snapshot: it follows from the state, or lasts only a tick.
struct World::Machinery {
    Scene scene;
    tbb::enumerable_thread_specific<Pathfinder> pathfinders;
    Crowd crowd;
    std::vector<Signal> fromOutside;
};

World::World(std::shared_ptr<const Stage> stage, std::uint64_t seed)
    : m_stage(std::move(stage))
    , m_machinery(new Machinery{{*m_stage, m_state, m_stage->terrain}})
{
    Scene& scene = m_machinery->scene;
    for (int actor = 0; const Role& role : m_stage->roles) {
        scene.bringOn(actor, actor, role.start);
        m_state.bodies[actor].present = !role.prototype;
        m_state.vitals[actor].luck = Random(seed, number(role.object->id)).state();
        m_state.minds[actor].random = Random(m_state.vitals[actor].luck, 0);
        ++actor;
    }
    scene.listActors();
    think(false);
    applyEffects(scene);
}

World::~World() = default;

const Scene& World::scene() const
{
    return m_machinery->scene;
}

void World::give(ObjectId id, const ActorCommand& command)
{
    const int actor = indexOf(id);
    if (actor < 0)
        return;
    Orders& orders = m_state.orders[actor];
    if (const bool controlled = command.kind != ActorCommand::Kind::GiveBack; controlled != orders.controlled) {
        orders = {.controlled = controlled};
        m_state.walks[actor] = {};
    }
    orders.add(command, m_state.tick + 1);
}

void World::signal(std::string_view name, ObjectId id)
{
    const int actor = indexOf(id);
    const Vec2 place = actor < 0 ? Vec2() : scene().position(actor);
    if (const auto known = m_stage->signals.find(name); known != m_stage->signals.end())
        m_machinery->fromOutside.push_back({.name = *known, .origin = place, .subject = place, .sender = -1});
}

void World::perceive()
{
    Scene& scene = m_machinery->scene;
    std::swap(m_state.heard, m_state.sent);
    m_state.sent.clear();
    for (const Signal& signal : m_machinery->fromOutside)
        scene.send(signal);
    m_machinery->fromOutside.clear();
    scene.listActors();
    sense(scene);
}

std::vector<Verdict> World::verdicts(int actor) const
{
    if (!scene().kit(actor).machine || !m_state.bodies[actor].present || m_state.minds[actor].state < 0)
        return {};
    return judgeTransitions(Turn(m_machinery->scene, actor, m_machinery->pathfinders.local()));
}

std::vector<Verdict> World::nextVerdicts(int actor)
{
    ++m_state.tick;
    perceive();
    return verdicts(actor);
}

void World::step()
{
    Scene& scene = m_machinery->scene;
    scene.events.clear();
    scene.deaths.clear();
    ++m_state.tick;
    if (m_state.outcome != Outcome::Running)
        return;
    perceive();
    const bool anyPress = think(true);
    applyEffects(scene);
    runSpawners(scene);
    scene.listActors();
    if (anyPress)
        act(scene);
    move(scene, m_machinery->crowd);
    flyShots(scene);
    touch(scene);
}

bool World::think(bool tickActions)
{
    Scene& scene = m_machinery->scene;
    std::atomic<bool> anyPress = false;
    inParallel(actorCount(), m_stage->gameWords ? actorCount() + 1 : 256, [&](std::size_t first, std::size_t last) {
        Pathfinder& pathfinder = m_machinery->pathfinders.local();
        for (int actor = static_cast<int>(first); std::cmp_less(actor, last); ++actor) {
            if (!scene.kit(actor).machine || !m_state.bodies[actor].present || m_state.orders[actor].controlled)
                continue;
            const Turn turn(scene, actor, pathfinder);
            m_state.orders[actor].move = {};
            if (m_state.minds[actor].state < 0)
                startBrain(turn);
            if (tickActions)
                runBrain(turn);
        }
        if (std::ranges::any_of(std::span(m_state.orders).subspan(first, last - first),
                                [this](const Orders& orders) { return orders.mayHavePress(tick()); }))
            anyPress = true;
    });
    return anyPress;
}

void World::restore(const WorldState& state)
{
    m_state = state;
    m_machinery->fromOutside.clear();
    m_machinery->scene.listsOutdated = true;
    m_machinery->scene.listActors();
    m_machinery->scene.closeDoors();
}

int World::indexOf(ObjectId id) const
{
    if (const auto placed = m_stage->roleOf.find(id); placed != m_stage->roleOf.end())
        return placed->second;
    const auto spawned =
        std::ranges::find(m_state.vitals.begin() + std::ssize(m_stage->roles), m_state.vitals.end(), id, &Vitals::id);
    return spawned == m_state.vitals.end() ? -1 : static_cast<int>(spawned - m_state.vitals.begin());
}

ActorView World::actor(int index) const
{
    const Body& body = m_state.bodies[index];
    const Role& role = m_stage->roles[body.role];
    ActorView view{m_state.vitals[index].id, &role, body.present, body.position * m_stage->unit};
    if (const Machine* machine = role.kit->machine) {
        // One that was spawned in this tick has not entered its first state yet.
        const int current = m_state.minds[index].state;
        const Machine::State& state = machine->states[current < 0 ? machine->innermost(0) : current];
        view.state = state.name;
        view.color = state.color;
    }
    return view;
}

std::vector<ActorView> World::characters() const
{
    std::vector<ActorView> all;
    for (int index = 0; index < actorCount(); ++index) {
        if (m_state.bodies[index].present && scene().role(index).isCharacter)
            all.push_back(actor(index));
    }
    return all;
}

Message World::describe(const Event& event) const
{
    // In the order of `Event::Kind`.
    constexpr std::array phrases{Phrase(),
                                 phrase("Simulation", "Seen by %2 at %1 s"),
                                 phrase("Simulation", "Hurt by %2 at %1 s"),
                                 phrase("Simulation", "%2 picked up at %1 s"),
                                 phrase("Simulation", "%2 opened at %1 s"),
                                 phrase("Simulation", "Spawning stopped at the limit of 10,000 at %1 s"),
                                 phrase("Simulation", "Won in %1 s"),
                                 phrase("Simulation", "Lost to %2 at %1 s")};
    Message line = event.kind == Event::Kind::Lost && event.role < 0 ? say("Simulation", "Lost at %1 s")
                                                                     : phrases[static_cast<int>(event.kind)].message();
    return std::move(line)
        .arg(roughly(1.0 * event.tick / ticksPerSecond))
        .arg(event.role < 0 ? Message() : m_stage->nameOf(m_stage->roles[event.role]));
}

} // namespace rehearsal
