#include "core/tools/objects/Radii.h"

#include "core/level/ObjectGeometry.h"
#include "core/tools/Inspection.h"

namespace rehearsal {

Polygon Radius::outline(const Grid& grid) const
{
    Polygon points(spread < 360 ? 1 : 0, grid.toScreen(centre));
    const int steps = 2 + static_cast<int>(spread / 5);
    for (int step = 0; step <= steps; ++step)
        points.push_back(rim(grid, spread * (1.0 * step / steps - 0.5)));
    return points;
}

std::vector<Radius> radiiOf(const Workbench& bench, ObjectId id)
{
    const ResolvedObject object = bench.level().resolve(id);
    const Vec2 centre = bodyOf(object, bench.level().grid()).centre();
    const Components components = readComponents(object).value_or(Components());
    std::vector<Radius> radii;
    if (const auto& sight = std::get<std::optional<Sight>>(components)) {
        const double facing = facingDegrees(object);
        radii.push_back({"Sight.range", centre, sight->range, sight->angle, facing + sight->direction, facing});
    }
    if (const auto& trigger = std::get<std::optional<Trigger>>(components); trigger && trigger->radius > 0)
        radii.push_back({"Trigger.radius", centre, trigger->radius, 360, 90});
    for (const Parameter& parameter : parametersOf(bench.level(), id, bench.store().files())) {
        const std::string name = std::string(Brain::family) + parameter.name;
        const Property* own = object.property(name);
        const std::optional<double> radius = numberIn(own ? own->value : parameter.defaultValue);
        if (radius && parameter.type == ValueType::Float && asciiLower(name).ends_with("radius"))
            radii.push_back({name, centre, *radius, 360, 180});
    }
    return radii;
}

} // namespace rehearsal
