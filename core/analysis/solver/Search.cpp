#include "core/analysis/solver/Search.h"

#include "core/sim/brain/Sentences.h"

#include <bit>

namespace rehearsal {
namespace {

constexpr std::size_t allMemory = std::size_t{640} << 20;
/// With its entries in the table of visits.
constexpr std::size_t bytesPerNode = 200;
/// What moves further away than this does not make a state another one.
constexpr double nearby = 7;

constexpr int longWait = 3 * ticksPerSecond;

// In tiles of distance.
constexpr double costOfSameState = 12;
constexpr double costOfSamePlace = 0.5;
constexpr double costOfSecond = 0.3;
/// A state that has come up this often is dropped, unless time alone could change something.
constexpr int mostRepeats = 6;

class Key {
public:
    explicit Key(std::uint64_t start) : m_value(start) {}

    std::uint64_t value() const { return m_value; }
    void add(std::int64_t part) { m_value = Random(m_value, part).state(); }
    void add(Vec2 point, double step)
    {
        const Cell cell = cellOf(point / step + Vec2{0.5, 0.5});
        add(std::int64_t{cell.x} << 32 ^ cell.y);
    }

private:
    std::uint64_t m_value;
};

} // namespace

Search::Search(const std::shared_ptr<const Stage>& stage, int player, const Challenge& challenge, std::size_t shares)
    : m_world(stage, challenge.seed)
    , m_player(player)
    , m_challenge(challenge)
    , m_errands(*stage, player)
    , m_memory(allMemory / shares)
{}

Search::Group* Search::mostPromising()
{
    Group* best = nullptr;
    double least = 0;
    // One achievement more earns four times the work.
    for (auto& [key, group] : m_groups) {
        const double score = std::bit_width(group.expansions + 16U) - 2 * group.depth;
        if (!group.open.empty() && (!best || score < least)) {
            best = &group;
            least = score;
        }
    }
    return best;
}

bool Search::play(const Move& move)
{
    move.forEachCommand(
        [this](const ActorCommand& command) { m_world.give(m_world.snapshot().vitals[m_player].id, command); });
    for (int tick = 0; tick < move.ticks && m_world.snapshot().outcome == Outcome::Running; ++tick) {
        m_world.step();
        if (m_challenge.isFailedBy(m_world.scene().events))
            return false;
    }
    return m_world.snapshot().outcome != Outcome::Lost && m_world.tick() <= m_challenge.deadline;
}

std::int64_t Search::expand(const StillWanted& wanted)
{
    if (m_nodes.empty())
        consider({}, nullptr, wanted);
    Group* group = mostPromising();
    if (!group || m_nodes.size() * bytesPerNode > m_memory / 3)
        return 0;
    ++group->expansions;
    const Candidate from = std::move(group->open.extract(group->open.begin()).mapped());
    m_stateBytes -= from.state.bytes();
    m_world.restore(from.state);
    std::int64_t effort = 0;
    std::vector<Move> moves = movesFor(m_world.scene(), m_player, m_errands);
    if (from.triesWaiting)
        moves.push_back({.ticks = longWait});
    for (const Move& move : moves) {
        m_world.restore(from.state);
        effort += std::int64_t{move.ticks} * m_world.actorCount();
        if (play(move))
            consider({from.node, move}, group, wanted);
    }
    if (m_stateBytes > m_memory / 2)
        forgetWorst();
    return effort;
}

const Errands::Distances& Search::distancesFor(std::uint64_t achievement, const StillWanted& wanted)
{
    if (const auto known = m_distances.find(achievement); known != m_distances.end())
        return known->second;
    Errands::Distances distances = m_errands.survey(m_world.scene(), wanted);
    if (m_distances.size() * std::span(distances.atNodes).size_bytes() > m_memory / 6)
        m_distances.clear();
    return m_distances[achievement] = std::move(distances);
}

double Search::staleness(std::uint64_t group)
{
    const Scene& scene = m_world.scene();
    const Body& body = scene.state.bodies[m_player];
    Key key(group);
    key.add(body.position, m_errands.spacing());
    key.add(Vec2{body.velocity.x > 0 ? 5.0 : body.velocity.x < 0 ? -5.0 : 0.0, body.velocity.y}, 5);
    const int atPlace = m_visits[key.value()]++;

    key.add(scene.state.tick < body.dashedAt + ticksIn(scene.kit(m_player).get<Mover>()->dashCooldown));
    bool anythingLives = false;
    for (int actor = 0; actor < scene.count(); ++actor) {
        const Kit& kit = scene.kit(actor);
        if (actor == m_player || !scene.state.bodies[actor].present
            || (!kit.machine && !kit.get<Spawner>() && !kit.get<Health>() && !kit.get<Mover>()))
            continue;
        anythingLives = true;
        if (length(scene.position(actor) - body.position)
            > nearby + (kit.get<Sight>() ? kit.get<Sight>()->range / 2 : 0))
            continue;
        key.add(scene.position(actor), 1.5);
        key.add(scene.state.bodies[actor].facing, 0.7);
        key.add(scene.state.minds[actor].state + 1000 * static_cast<std::int64_t>(scene.state.vitals[actor].health));
    }
    key.add(anythingLives ? scene.state.tick / (2 * longWait) : 0);
    const int alike = m_visits[key.value()]++;
    return alike >= mostRepeats && !anythingLives ? -1 : costOfSameState * alike + costOfSamePlace * atPlace;
}

void Search::consider(const Node& node, const Group* from, const StillWanted& wanted)
{
    const Scene& scene = m_world.scene();
    if (scene.state.outcome == Outcome::Won) {
        m_nodes.push_back(node);
        m_win = recordingTo(static_cast<int>(m_nodes.size()) - 1);
        m_win->ticks = m_world.tick();
        return;
    }
    const auto* health = scene.kit(m_player).get<Health>();
    const double lost =
        health && health->max > 0 ? std::ceil(4 * (1 - scene.state.vitals[m_player].health / health->max)) : 0;
    const std::uint64_t achievement = m_errands.achievementOf(scene);
    const std::uint64_t key = achievement + static_cast<std::uint64_t>(lost);
    const double stale = staleness(key);
    if (stale < 0)
        return;
    const int achievements = from ? from->achievements + (achievement == from->achievement ? 0 : 1) : 0;
    Group& group = m_groups.try_emplace(key, Group{achievements - 0.4 * lost, achievements, achievement}).first->second;
    const Errands::Distances& distances = distancesFor(achievement, wanted);
    const double distance = m_errands.distance(scene, distances);
    m_nodes.push_back(node);
    noteFurthest(group, distances, distance);
    m_stateBytes += scene.state.bytes();
    group.open.emplace(distance + stale + costOfSecond * m_world.tick() / ticksPerSecond,
                       Candidate{static_cast<int>(m_nodes.size()) - 1, scene.state,
                                 stale >= costOfSameState && m_nodes.size() % 4 == 0});
}

void Search::noteFurthest(const Group& group, const Errands::Distances& distances, double distance)
{
    if (std::pair(group.achievements, -distance) <= std::pair(m_furthest.achievements, -m_furthest.distance))
        return;
    const Scene& scene = m_world.scene();
    m_furthest = {group.achievements, distance, static_cast<int>(m_nodes.size()) - 1, m_world.tick()};
    double nearest = 0;
    for (const int target : distances.targets) {
        const double away = target < scene.count() ? length(scene.position(target) - scene.position(m_player)) : -1;
        if (away >= 0 && (m_furthest.errand < 0 || away < nearest)) {
            m_furthest.errand = scene.state.bodies[target].role;
            m_furthest.away = nearest = away;
        }
    }
}

void Search::forgetWorst()
{
    for (auto& [key, group] : m_groups) {
        for (std::size_t left = (group.open.size() + 1) / 2; left > 0 && group.open.size() > 1; --left)
            m_stateBytes -= group.open.extract(std::prev(group.open.end())).mapped().state.bytes();
    }
}

Recording Search::recordingTo(int node) const
{
    std::vector<Move> moves;
    for (; node > 0; node = m_nodes[node].parent)
        moves.push_back(m_nodes[node].move);
    std::ranges::reverse(moves);
    Recording recording{.seed = m_challenge.seed};
    std::optional<ActorCommand> heading;
    for (const Move& move : moves) {
        move.forEachCommand([&](const ActorCommand& command) {
            // A move holds until the next.
            if (command.kind != ActorCommand::Kind::Move || std::exchange(heading, command) != command)
                recording.inputs.push_back({recording.ticks, m_world.stage().roles[m_player].object->id, command});
        });
        recording.ticks += move.ticks;
    }
    return recording;
}

Message Search::describeFurthest() const
{
    const std::string seconds = roughly(1.0 * m_furthest.tick / ticksPerSecond);
    if (m_furthest.errand < 0)
        return say("Solver", "the best run found nothing more to go to after %1 s").arg(seconds);
    return say("Solver", "the best run came within %1 tiles of %2 after %3 s")
        .arg(roughly(m_furthest.away))
        .arg(m_world.stage().nameOf(m_world.stage().roles[m_furthest.errand]))
        .arg(seconds);
}

} // namespace rehearsal
