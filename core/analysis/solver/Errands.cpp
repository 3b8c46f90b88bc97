#include "core/analysis/solver/Errands.h"

#include "core/analysis/Reach.h"
#include "core/base/CellSet.h"
#include "core/base/Random.h"

#include <queue>

#include <bit>

namespace rehearsal {
namespace {

constexpr std::int64_t largestHalfStepArea = 1 << 18;
/// A body may still get by where it does not fit on the lattice itself.
constexpr std::uint8_t tightCost = 40;
constexpr std::uint8_t hazardCost = 10;
constexpr float unknownDistance = 1e6;

} // namespace

Errands::Errands(const Stage& stage, int player)
    : m_stage(stage)
    , m_player(player)
    , m_half(stage.roles[player].half)
    , m_spacing(stage.walls.area().area() > largestHalfStepArea ? 1 : 0.5)
{
    const CellRect area = stage.walls.area().grown(stage.walls.isOpenBelow() ? 4 : 0);
    m_nodes = CellRect::between(nodeAt(area.origin().corner()), nodeAt(Cell{area.right(), area.bottom()}.corner()));
    for (int y = m_nodes.y; y < m_nodes.bottom(); ++y) {
        for (int x = m_nodes.x; x < m_nodes.right(); ++x) {
            const Vec2 place = placeOf({x, y});
            m_costs.push_back(stage.walls.fits(place, m_half)         ? 1
                              : stage.walls.fits(place, {0.01, 0.01}) ? tightCost
                                                                      : 0);
        }
    }
    Names decisive{"win", ""};
    for (const Role& role : stage.roles) {
        if (const auto* door = role.kit->get<Door>(); door && !door->signal.empty())
            decisive.insert(door->signal);
        if (role.kit->get<Hazard>() && !role.kit->get<Mover>() && !role.prototype)
            raise(m_costs, Rect::around(role.start, role.half + m_half), hazardCost);
    }
    for (const Role& role : stage.roles) {
        const Names sent = role.kit->machine ? signalsSentBy(*role.kit->machine) : Names();
        m_keepers.push_back(!role.kit->get<Player>()
                            && (std::ranges::find_first_of(sent, decisive) != sent.end()
                                || (role.kit->get<Door>() && role.kit->get<Health>())));
    }
}

void Errands::raise(std::vector<std::uint8_t>& costs, const Rect& box, std::uint8_t cost) const
{
    for (const Cell node : CellSet(nodesIn(box)).cells()) {
        std::uint8_t& own = costs[m_nodes.indexOf(node)];
        own = own == 0 || cost == 0 ? 0 : std::max(own, cost);
    }
}

CellRect Errands::nodesIn(const Rect& box) const
{
    const Vec2 inset = Vec2{1, 1} * (m_spacing / 2 + 1e-6);
    const Cell first = nodeAt(box.min + inset);
    const Cell last = nodeAt(box.max - inset);
    return CellRect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}.intersected(m_nodes);
}

bool Errands::isWanted(const Scene& scene, std::string_view item) const
{
    return scene.itemCount(m_player, item) == 0 && std::ranges::any_of(scene.touchables, [&](int actor) {
               const Kit& kit = scene.kit(actor);
               return (kit.get<Door>() && kit.get<Door>()->item == item)
                      || (kit.get<Goal>() && kit.get<Goal>()->item == item);
           });
}

bool Errands::isErrand(const Scene& scene, int actor) const
{
    const Kit& kit = scene.kit(actor);
    const auto* goal = kit.get<Goal>();
    const auto* pickup = kit.get<Pickup>();
    const auto* trigger = kit.get<Trigger>();
    if (!scene.state.bodies[actor].present || actor == m_player)
        return false;
    if (goal && (goal->item.empty() || scene.itemCount(m_player, goal->item) > 0))
        return true;
    if (pickup && (isWanted(scene, pickup->item) || !kit.weapons.empty()))
        return true;
    if (trigger && scene.state.vitals[actor].triggeredAt == longAgo
        && (trigger->signal == "win" || m_stage.signals.contains(trigger->signal)))
        return true;
    return isKeeper(scene, actor);
}

std::uint64_t Errands::achievementOf(const Scene& scene) const
{
    std::uint64_t key = 0;
    const auto add = [&](std::uint64_t value) { key = Random(key, value).state(); };
    const WorldState& state = scene.state;
    for (int actor = 0; actor < scene.count(); ++actor) {
        const Kit& kit = scene.kit(actor);
        const bool keeper = isKeeper(scene, actor);
        if (state.bodies[actor].present && (keeper || kit.get<Door>() || (kit.isTouchable() && isErrand(scene, actor))))
            add(actor);
        if (!keeper || !state.bodies[actor].present)
            continue;
        add(std::bit_cast<std::uint64_t>(state.vitals[actor].health));
        for (const auto& [name, index] : kit.machine ? kit.machine->variables : decltype(Machine::variables)())
            add(std::bit_cast<std::uint64_t>(state.registers[state.minds[actor].firstRegister + index]));
    }
    return key;
}

Errands::Distances Errands::survey(const Scene& scene, const StillWanted& wanted) const
{
    std::vector<std::uint8_t> costs = m_costs;
    Distances distances{std::vector(costs.size(), unknownDistance)};
    for (int actor = 0; actor < scene.count(); ++actor) {
        const auto* door = scene.kit(actor).get<Door>();
        if (isErrand(scene, actor))
            distances.targets.push_back(actor);
        if (door && scene.state.bodies[actor].present && !scene.opensFor(m_player, *door))
            raise(costs, scene.box(actor).grown(m_half), 0);
    }
    using Entry = std::pair<float, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](Cell node, float distance) {
        if (const std::size_t index = m_nodes.indexOf(node); costs[index] != 0 && distance < distances.atNodes[index])
            open.emplace(distances.atNodes[index] = distance, index);
    };
    for (const int target : distances.targets) {
        const auto* trigger = scene.kit(target).get<Trigger>();
        const double reach =
            scene.kit(target).get<Door>() || (trigger && trigger->on == Trigger::Cause::Interact) ? 0.9 : 0.01;
        for (const Cell node : CellSet(nodesIn(scene.box(target).grown(m_half + Vec2{reach, reach}))).cells())
            offer(node, static_cast<float>(length(placeOf(node) - scene.position(target))));
    }
    for (std::size_t count = 1; !open.empty() && (count % 65536 != 0 || !wanted || wanted()); ++count) {
        const auto [distance, index] = open.top();
        open.pop();
        if (distance > distances.atNodes[index])
            continue;
        const Cell node{m_nodes.x + static_cast<int>(index % m_nodes.width),
                        m_nodes.y + static_cast<int>(index / m_nodes.width)};
        for (const Cell step : neighbourSteps) {
            const Cell next = node + step;
            if (m_nodes.contains(next) && costs[m_nodes.indexOf({next.x, node.y})] != 0
                && costs[m_nodes.indexOf({node.x, next.y})] != 0)
                offer(next, distance + static_cast<float>(length(step.corner()) * m_spacing * costs[index]));
        }
    }
    return distances;
}

double Errands::distance(const Scene& scene, const Distances& distances) const
{
    constexpr double inPlainView = 12;
    const Vec2 place = scene.position(m_player);
    double nearest = unknownDistance;
    const Cell corner = nodeAt(place - Vec2{m_spacing, m_spacing} / 2);
    for (const Cell node : {corner, corner + Cell{1, 0}, corner + Cell{0, 1}, corner + Cell{1, 1}}) {
        if (m_nodes.contains(node))
            nearest = std::min(nearest, distances.atNodes[m_nodes.indexOf(node)] + length(placeOf(node) - place));
    }
    // Those that move are no longer where they were surveyed.
    for (const int target : distances.targets) {
        if (target >= scene.count() || !scene.kit(target).get<Mover>())
            continue;
        if (const double away = length(scene.position(target) - place);
            away < inPlainView && scene.solids().clear(place, scene.position(target), {0.01, 0.01}))
            return std::min(away, nearest + 3);
    }
    return nearest;
}

} // namespace rehearsal
