#include "core/sim/Looks.h"

#include "core/sim/systems/Scene.h"

namespace rehearsal {

std::optional<TileRef> spriteOf(const World& world, int actor)
{
    const auto& sprites = world.scene().kit(actor).sprites;
    if (sprites.empty())
        return std::nullopt;
    const Body& body = world.snapshot().bodies[actor];
    const bool left = body.facing.x < 0;
    const bool upright = std::abs(body.facing.y) > std::abs(body.facing.x);
    const bool walking = length(body.moved) > 1e-4;
    std::vector<std::string> wanted{"state." + std::string(world.actor(actor).state)};
    if (walking && upright)
        wanted.emplace_back(body.facing.y < 0 ? "up" : "down");
    if (walking && left)
        wanted.emplace_back("left");
    wanted.insert(wanted.end(), {walking ? "right" : "stand", "stand"});
    for (const std::string& key : wanted) {
        if (const auto found = sprites.find(key); found != sprites.end()) {
            const bool mirrored = left && !sprites.contains("left") && key != "up" && key != "down";
            return TileRef{found->second.tileset, found->second.id, mirrored ? flippedHorizontally : 0};
        }
    }
    return std::nullopt;
}

Polygon sightArea(const World& world, int actor)
{
    const Scene& scene = world.scene();
    const auto* sight = scene.kit(actor).get<Sight>();
    if (!sight || !world.snapshot().minds[actor].sightOn)
        return {};
    const Vec2 eye = scene.position(actor);
    Polygon area(sight->angle < 360 ? 1 : 0, eye * world.stage().unit);
    const int rays = 2 + static_cast<int>(sight->angle / 3);
    for (int ray = 0; ray <= rays; ++ray) {
        const Vec2 way = rotated(scene.gaze(actor), direction(sight->angle * (1.0 * ray / rays - 0.5)));
        double seen = 0;
        for (int halvings = 0; halvings < 9 && seen < sight->range; ++halvings) {
            const double step = sight->range / (1 << halvings);
            seen += scene.solids().clear(eye + way * seen, eye + way * (seen + step), {0.01, 0.01}) ? step : 0;
        }
        area.push_back((eye + way * seen) * world.stage().unit);
    }
    return area;
}

Polygon wayOf(const World& world, int actor)
{
    const Scene& scene = world.scene();
    const Walk& walk = world.snapshot().walks[actor];
    if (walk.plannedAt == longAgo)
        return {};
    Polygon way{scene.position(actor)};
    for (int corner = walk.next; corner < int{walk.count}; ++corner) {
        const NavGrid& grid = scene.terrain->grid(scene.role(actor).sizeClass);
        way.push_back(grid.placeOf(grid.nodeAt(walk.corners[corner])));
    }
    if (walk.complete)
        way.push_back(walk.goal);
    for (Vec2& point : way)
        point = point * world.stage().unit;
    return way;
}

} // namespace rehearsal
