#include "core/analysis/Checks.h"
#include "core/analysis/Reach.h"
#include "core/formats/BehaviorFile.h"

namespace rehearsal {

// The checks on what takes part in a run.
namespace {

/// A component that one of an object's others, or its behaviour, needs.
std::string_view lackingComponent(const Level& level, const ResolvedObject& object, const Files& files)
{
    for (const ComponentInfo& component : allComponents()) {
        if (hasComponent(object, component.name) && !component.needs.empty() && !hasComponent(object, component.needs))
            return component.needs;
    }
    const Machine machine =
        draftMachine(loadBehavior(behaviorOf(object).target(), level.assets(), files).value_or(Behavior()));
    const auto lack =
        std::ranges::find_if(machine.needs, [&](const auto& need) { return !hasComponent(object, need.first); });
    return lack == machine.needs.end() || !machine.faults.empty() ? std::string_view() : lack->first;
}

/// A line along the face of a wall does not go through it.
bool goesThroughWall(const Solids& walls, Vec2 from, Vec2 to)
{
    constexpr Vec2 thin{0.001, 0.001};
    const Vec2 aside = from == to ? Vec2() : Vec2{from.y - to.y, to.x - from.x} * (0.05 / length(to - from));
    const Vec2 along{aside.y, -aside.x};
    const auto blocked = [&](Vec2 shift) { return !walls.clear(from + shift + along, to + shift - along, thin); };
    return blocked(aside) && blocked(-aside);
}

} // namespace

void checkCasting(const Stage& stage, const LevelStore& store, Problems& problems)
{
    const Problems known = problems;
    for (const CastingNote& note : stage.notes) {
        const bool told = std::ranges::any_of(known, [&](const Problem& problem) {
            return problem.error == note.error && (problem.object == note.object || !problem.missing.empty());
        });
        // A word of the game's is no fault, and `checkStarts` tells of walls.
        if (told || (note.object == ObjectId::None && !note.broken) || note.error.cause == startsInWall())
            continue;
        Problem& problem = problems.emplace_back(Problem{note.error, note.object});
        if (!note.broken || !stage.level.placeOf(note.object))
            continue;
        if (const std::string_view lack =
                lackingComponent(stage.level, stage.level.resolve(note.object), store.files());
            !lack.empty()) {
            problem.fix = {SetProperty{ObjectIds{note.object}, {std::string(lack), ValueType::Bool, true}}};
            problem.fixName = say("Checks", "Add %1").arg(lack);
        }
    }
    for (const Machine& machine : stage.machines) {
        for (const Error& warning : machine.source.warnings)
            problems.push_back({warning});
    }
}

void checkStarts(const Stage& stage, const LevelStore& /*store*/, Problems& problems)
{
    // A pixel's overlap is how people place things by eye.
    constexpr double tolerance = 0.1;
    for (const Role& role : stage.roles) {
        const Vec2 inner{std::max(role.half.x - tolerance, 0.01), std::max(role.half.y - tolerance, 0.01)};
        if (role.prototype || !role.kit->get<Mover>() || stage.terrain->solids().fits(role.placed, inner))
            continue;
        Problem& problem = problems.emplace_back(Problem{{say("Checks", "it starts inside a wall")}, role.object->id});
        if (role.start != role.placed) {
            problem.fix = {
                MoveObjects{{role.object->id}, roundedTo((role.start - role.placed) * stage.unit, {0.125, 0.125})}};
            problem.fixName = say("Checks", "Move It Out");
        }
    }
}

void checkRoutes(const Stage& stage, const LevelStore& /*store*/, Problems& problems)
{
    std::set<ObjectId> told;
    for (const Role& role : stage.roles) {
        const Polygon& route = role.kit->route;
        const bool closed = role.kit->routeMode == Route::Mode::Loop;
        for (std::size_t point = 0; point + (closed ? 0 : 1) < route.size(); ++point) {
            const ObjectId line = role.kit->get<Route>()->path;
            if (!told.contains(line) && goesThroughWall(stage.walls, route[point], route[(point + 1) % route.size()]))
                problems.push_back({{say("Checks", "the route of %1 goes through a wall after its point %2")
                                         .arg(stage.nameOf(role))
                                         .arg(point + 1)},
                                    *told.insert(line).first});
        }
    }
}

void checkLocks(const Stage& stage, const LevelStore& /*store*/, Problems& problems)
{
    Names items;
    Names signals;
    for (const Role& role : stage.roles) {
        items.merge(itemsOf(role));
        if (const auto* trigger = role.kit->get<Trigger>(); trigger && !trigger->signal.empty())
            signals.insert(trigger->signal);
    }
    for (const Machine& machine : stage.machines)
        signals.merge(signalsSentBy(machine));
    for (const Role& role : stage.roles) {
        const auto* goal = role.kit->get<Goal>();
        const Door lock = role.kit->get<Door>() ? *role.kit->get<Door>() : Door{goal ? goal->item : ""};
        if (!lock.signal.empty() && (signals.contains(lock.signal) || signals.contains("")))
            continue;
        if (!lock.item.empty() && !items.contains(lock.item))
            problems.push_back(
                {{say("Checks", "it needs \"%1\", and the level has no such key").arg(lock.item)}, role.object->id});
        else if (lock.item.empty() && !lock.signal.empty())
            problems.push_back({{say("Checks", "it waits for the signal \"%1\", which nothing sends").arg(lock.signal)},
                                role.object->id});
    }
}

void checkReach(const Stage& stage, const LevelStore& /*store*/, Problems& problems)
{
    // Each reason takes some more searches of the level.
    int reasonsLeft = 5;
    const auto isSought = [](const Role& role) {
        const auto* trigger = role.kit->get<Trigger>();
        return role.kit->get<Goal>() || role.kit->get<Pickup>() || (trigger && trigger->signal == "win");
    };
    if (std::ranges::none_of(stage.roles, [](const Role& role) { return role.kit->get<Player>(); })
        || std::ranges::none_of(stage.roles, isSought))
        return;
    const Reach reach(stage);
    for (int index = 0; index < std::ssize(stage.roles); ++index) {
        if (isSought(stage.roles[index]) && !reach.touches(index))
            problems.push_back(
                {{reasonsLeft-- > 0 ? say("Checks", "it is unreachable: %1").arg(reach.whyNotTouched(index))
                                    : say("Checks", "it is unreachable")},
                 stage.roles[index].object->id});
    }
}

} // namespace rehearsal
