#include "core/sim/play/Forecast.h"

#include "core/sim/systems/Scene.h"

namespace rehearsal {
namespace {

/// Neither the fall to the ground nor a jump is followed for longer.
constexpr int longestFlight = 3 * ticksPerSecond;

void extend(Trail& trail, const World& world, int actor)
{
    const ActorView view = world.actor(actor);
    trail.points.push_back(world.stage().level.grid().toScreen(view.position));
    trail.colors.push_back(view.color.value_or(Color()));
}

/// All jump at once, since platformers pass through each other.
void addArcs(World& world, const ObjectIds& ids, double side, std::vector<Trail>& arcs, const StillWanted& wanted)
{
    const Scene& scene = world.scene();
    std::map<ObjectId, Trail> flying;
    for (const ObjectId id : ids)
        world.give(id, {});
    for (ObjectIds waiting = ids; world.tick() < 2 * longestFlight && waiting.size() + flying.size() > 0 && wanted();
         world.step()) {
        const auto stands = [&](ObjectId id) {
            const int actor = world.indexOf(id);
            return scene.state.bodies[actor].velocity.y >= 0
                   && scene.standsAt(scene.position(actor), scene.role(actor).half);
        };
        for (auto each = flying.begin(); each != flying.end();) {
            extend(each->second, world, world.indexOf(each->first));
            if (!stands(each->first) && std::ssize(each->second.points) < longestFlight) {
                ++each;
                continue;
            }
            world.give(each->first, {ActorCommand::Kind::Move});
            arcs.push_back(std::move(flying.extract(each++).mapped()));
        }
        std::erase_if(waiting, [&](ObjectId id) {
            if (!stands(id))
                return false;
            extend(flying[id] = {Trail::Kind::Jump}, world, world.indexOf(id));
            world.give(id, {ActorCommand::Kind::Move, {side, 0}});
            world.give(id, {ActorCommand::Kind::Jump});
            return true;
        });
    }
}

} // namespace

Outset::Outset(const Timeline& timeline, int tick)
    : stage(timeline.world().sharedStage())
    , recording(timeline.recording())
    , state(timeline.stateBefore(tick))
{}

std::vector<Trail> forecast(const Outset& outset, const ObjectIds& ids, std::pair<int, int> ticks, Trail::Kind kind,
                            const StillWanted& wanted)
{
    World world(outset.stage, outset.recording.seed);
    world.restore(outset.state);
    std::vector<Trail> trails(ids.size(), {kind, ticks.first});
    for (; world.tick() <= ticks.second && world.snapshot().outcome == Outcome::Running && wanted(); world.step()) {
        for (std::size_t index = 0; index < ids.size() && world.tick() >= ticks.first; ++index) {
            if (const int actor = world.indexOf(ids[index]); actor >= 0 && world.actor(actor).present)
                extend(trails[index], world, actor);
        }
        giveInputs(world, outset.recording);
    }
    return trails;
}

std::vector<Trail> jumpArcs(const std::shared_ptr<const Stage>& stage, const ObjectIds& ids, const StillWanted& wanted)
{
    ObjectIds jumpers = ids;
    std::erase_if(jumpers, [&](ObjectId id) {
        return !stage->roleOf.contains(id) || !stage->roles[stage->roleOf.at(id)].kit->isPlatformer();
    });
    std::vector<Trail> arcs;
    for (const double side : jumpers.empty() ? std::vector<double>() : std::vector{-1.0, 1.0}) {
        World world(stage, Recording().seed);
        addArcs(world, jumpers, side, arcs, wanted);
    }
    return arcs;
}

std::vector<Trail> partsBetween(std::span<const Trail> trails, std::pair<int, int> ticks)
{
    std::vector<Trail> parts;
    for (const Trail& trail : trails) {
        const int count = static_cast<int>(trail.points.size());
        const bool whole = trail.kind == Trail::Kind::Jump;
        const int first = whole ? 0 : std::clamp(ticks.first - trail.firstTick, 0, count);
        const int last = whole ? count : std::clamp(ticks.second + 1 - trail.firstTick, first, count);
        Trail part{trail.kind,
                   trail.firstTick + first,
                   {trail.points.begin() + first, trail.points.begin() + last},
                   {trail.colors.begin() + first, trail.colors.begin() + last}};
        if (std::ranges::adjacent_find(part.points, std::not_equal_to()) != part.points.end())
            parts.push_back(std::move(part));
    }
    return parts;
}

} // namespace rehearsal
