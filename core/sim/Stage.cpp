#include "core/sim/Stage.h"

#include "core/sim/Casting.h"

namespace rehearsal {
namespace {

/// Moves bodies out of walls, and gives each the lattice for its size.
void settle(Stage& stage)
{
    Solids closed = stage.walls;
    for (const Role& role : stage.roles) {
        if (role.kit->get<Door>() && !role.prototype)
            closed.add(Rect::around(role.start, role.half));
    }
    const int points = NavGrid::pointsPerSquare(closed);
    std::vector<Vec2> sizeClasses;
    for (Role& role : stage.roles) {
        if (!role.kit->get<Mover>())
            continue;
        const Vec2 size = NavGrid::sizeClass(role.half, points);
        role.sizeClass = static_cast<int>(std::ranges::find(sizeClasses, size) - sizeClasses.begin());
        if (role.sizeClass == std::ssize(sizeClasses))
            sizeClasses.push_back(size);
        const std::optional<Vec2> free = role.prototype ? role.start : closed.nearestFit(role.start, role.half);
        role.start = free.value_or(role.start);
        if (!free) {
            Kit pinned = *role.kit;
            std::get<std::optional<Mover>>(pinned.components) = Mover{.speed = 0, .dashDistance = 0};
            role.kit = &stage.kits.emplace_back(std::move(pinned));
            stage.notes.push_back({role.object->id, {startsInWall()}, false});
        }
    }
    stage.terrain = std::make_shared<Terrain>(std::move(closed), std::move(sizeClasses), points);
}

} // namespace

Result<std::shared_ptr<const Stage>> Stage::of(const Level& level, LevelStore& store, GameWords gameWords)
{
    auto stage = std::make_shared<Stage>();
    stage->gameWords = std::move(gameWords);
    stage->level = level;
    stage->unit = level.grid().levelStep();
    castRoles(*stage, store);

    Rect starts;
    for (const Role& role : stage->roles)
        starts = role.prototype ? starts : starts.united(Rect::around(role.start, role.half));
    if (!stage->roles.empty()) {
        Result<std::pair<Solids, Solids>> solids = Solids::of(stage->level, starts);
        if (!solids)
            return failure(solids.error());
        std::tie(stage->walls, stage->ledges) = std::move(*solids);
        if (std::ranges::any_of(stage->kits, &Kit::isPlatformer))
            stage->walls.openTopAndBottom();
    }
    settle(*stage);
    return stage;
}

Result<std::shared_ptr<const Stage>> Stage::whole(const Level& level, LevelStore store, GameWords gameWords)
{
    auto stage = of(level, store, std::move(gameWords));
    if (!stage)
        return failure(stage.error().cause, store.path());
    const auto broken = std::ranges::find_if((*stage)->notes, &CastingNote::broken);
    return broken == (*stage)->notes.end() ? stage : failure(broken->errorIn(store.path()));
}

Message Stage::nameOf(const Role& role) const
{
    const ResolvedObject object = level.resolve(*role.object);
    if (object.name.empty() && object.className.empty())
        return say("Simulation", "object %1").arg(number(role.object->id));
    return Message::literal(std::string(object.name.empty() ? object.className : object.name));
}

} // namespace rehearsal
