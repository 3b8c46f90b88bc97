#include "core/sim/Casting.h"

#include "core/formats/BehaviorFile.h"
#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"

namespace rehearsal {
namespace {

/// Half the side of the body of a point, or of anything else without a size.
constexpr double smallestHalf = 0.25;
/// Moving a body looks at every square under it.
constexpr int largestBody = 256;

/// What a Route does when there is no Brain to say when.
Behavior justFollowing()
{
    return {.root = {.states = {{.name = std::string(Route::name), .tick = {{.name = "followRoute"}}}}}};
}

/// "Tileset:id", among the tilesets of the level and of the object's prefab. Where the property is stated counts first.
Result<TileRef> tileNamed(const Level& level, const Object& object, const Property& property)
{
    const std::string text = formatValue(property.value);
    const std::size_t colon = text.rfind(':');
    const std::optional<std::int64_t> id = parseInteger(text.substr(colon + 1));
    std::vector<const Tileset*> tilesets;
    for (const TilesetEntry& entry : level.map().tilesets)
        tilesets.push_back(level.tilesetOf(entry));
    if (const Prefab* prefab = level.findPrefab(object.prefab); prefab && !prefab->tilesets.empty())
        tilesets.insert(object.properties.find(property.name) ? tilesets.end() : tilesets.begin(),
                        level.tilesetOf(prefab->tilesets[0]));
    for (const Tileset* tileset : tilesets) {
        if (tileset && id >= 0 && id < INT32_MAX && colon != std::string::npos
            && tileset->name == text.substr(0, colon))
            return TileRef{tileset, static_cast<int>(id.value_or(0))};
    }
    return failure(say("Simulation", "%1 is \"%2\", which is not a tileset's name, a colon and a tile's id")
                       .arg(property.name)
                       .arg(text));
}

class Casting {
public:
    Casting(Stage& stage, LevelStore& store)
        : m_stage(stage)
        , m_level(stage.level)
        , m_grid(m_level.grid())
        , m_store(store)
    {
        for (const StyledLayer& styled : styledLayers(m_level.map()))
            m_offsets[styled.layer->id] = m_grid.toLevel(styled.offset) - m_grid.toLevel({});
        stage.kits.emplace_back();
    }

    void run()
    {
        // Loading moves the level's assets, so it is done before anything points into them.
        m_stage.level.editAssets();
        for (const ObjectPlace& place : m_level.objects()) {
            if (hasAnyComponent(m_level.resolve(*m_level.findObject(place.id))))
                roleFor(place);
        }
        // Equipping a role may add others.
        for (std::size_t index = 0; index < m_stage.roles.size(); ++index) // NOLINT(modernize-loop-convert)
            m_stage.roles[index] = equipped(m_stage.roles[index]);
        for (const Role& role : m_stage.roles)
            m_stage.widestInCrowd = std::max(m_stage.widestInCrowd, role.radiusInCrowd());
    }

private:
    int addRole(const Object& object, LayerId layer, bool prototype)
    {
        const ResolvedObject resolved = m_level.resolve(object);
        const Rect body = bodyOf(resolved, m_grid).moved(m_offsets.at(layer));
        const Vec2 centre = body.centre() / m_stage.unit;
        const Vec2 half = body.size() / m_stage.unit / 2;

        m_stage.roles.push_back({.object = &object,
                                 .layer = layer,
                                 .prototype = prototype,
                                 .isCharacter = isCharacter(resolved),
                                 .className = resolved.className,
                                 .placed = centre,
                                 .start = centre,
                                 .half = {half.x > 1e-3 ? half.x : smallestHalf, half.y > 1e-3 ? half.y : smallestHalf},
                                 .facing = direction(facingDegrees(resolved)),
                                 .kit = &m_stage.kits.front()});
        return static_cast<int>(m_stage.roles.size()) - 1;
    }

    int roleFor(const ObjectPlace& place)
    {
        const auto [entry, isNew] = m_stage.roleOf.try_emplace(place.id);
        if (isNew)
            entry->second = addRole(*m_level.findObject(place.id), place.layer, false);
        return entry->second;
    }

    Result<const ObjectPlace*> linked(ObjectId id, std::string_view subject) const
    {
        m_stage.links.insert(id);
        if (const ObjectPlace* place = m_level.placeOf(id))
            return place;
        return failure(danglingLink(subject, id));
    }

    Role equipped(Role role)
    {
        const ResolvedObject object = m_level.resolve(*role.object);
        if (!hasAnyComponent(object))
            return role;
        Kit kit;
        const Result<> done = readComponents(object)
                                  .map([&](Components read) { kit.components = std::move(read); })
                                  .and_then([&] { return checkLacks(role, object); })
                                  .and_then([&] { return addParts(kit, object); })
                                  .and_then([&] { return addRoute(kit); })
                                  .and_then([&] { return addSpawner(kit, role); })
                                  .and_then([&] { return addBrain(kit, role, object); });
        if (!done) {
            role.broken = true;
            m_stage.notes.push_back({role.object->id, done.error()});
            return role;
        }
        if (const auto* sight = kit.get<Sight>())
            role.facing = rotated(role.facing, direction(sight->direction));
        if (const auto* door = kit.get<Door>(); door && !door->signal.empty())
            m_stage.signals.insert(door->signal);
        if (kit != m_stage.kits.back())
            m_stage.kits.push_back(std::move(kit));
        role.kit = &m_stage.kits.back();
        return role;
    }

    Result<> checkLacks(const Role& role, const ResolvedObject& object)
    {
        if (role.isCharacter && 2 * std::max(role.half.x, role.half.y) > largestBody)
            return failure(say("Simulation", "its body is larger than the limit of %1 tiles").arg(largestBody));
        const std::vector<const Property*> properties = object.properties();
        for (const ComponentInfo& component : allComponents()) {
            if (!hasComponent(object, component.name))
                continue;
            if (std::optional<Message> lack = lackOf(object, component))
                return failure(std::move(*lack));
            for (const Property* property : properties) {
                const std::string& name = property->name;
                const bool inFamily =
                    !component.family.empty() && name.starts_with(component.family) && component.name != Weapon::name;
                if (component.owns(name) && name != component.name && !inFamily && !componentField(name))
                    m_stage.notes.push_back(
                        {role.object->id,
                         {say("Simulation", "%1 is not a field of %2").arg(name).arg(component.name)},
                         false});
            }
        }
        return {};
    }

    Result<> addParts(Kit& kit, const ResolvedObject& object) const
    {
        for (const Property* property : kit.get<Sprite>() ? object.properties() : std::vector<const Property*>()) {
            if (!property->name.starts_with("Sprite.") || formatValue(property->value).empty())
                continue;
            const Result<TileRef> tile = tileNamed(m_level, *object.object, *property);
            if (!tile)
                return failure(tile.error());
            kit.sprites[property->name.substr(Sprite::name.size() + 1)] = *tile;
        }
        if (!kit.get<Weapon>())
            return {};
        return readWeapons(object).map([&](std::vector<Weapon> weapons) { kit.weapons = std::move(weapons); });
    }

    Result<> addRoute(Kit& kit) const
    {
        const auto* route = kit.get<Route>();
        if (!route || route->path == ObjectId::None)
            return {};
        return linked(route->path, "Route.path").and_then([&](const ObjectPlace* place) -> Result<> {
            const ResolvedObject line = m_level.resolve(*m_level.findObject(place->id));
            if (line.outline->points->empty())
                return failure(say("Simulation", "Route.path must link to a polyline or polygon"));
            for (const Vec2 point : screenOutline(line, m_grid))
                kit.route.push_back((m_grid.toLevel(point) + m_offsets.at(place->layer)) / m_stage.unit);
            const Route::Mode natural = line.shape() == Shape::Polygon ? Route::Mode::Loop : Route::Mode::BackAndForth;
            kit.routeMode = route->mode == Route::Mode::ByShape ? natural : route->mode;
            return {};
        });
    }

    Result<> addSpawner(Kit& kit, const Role& role)
    {
        const auto* spawner = kit.get<Spawner>();
        if (!spawner)
            return {};
        return m_store.load(m_stage.level.editAssets(), spawner->prefab, FileRole::Prefab).map([&] {
            const auto [entry, isNew] = m_prototypes.try_emplace({spawner->prefab.target(), role.layer});
            if (isNew)
                entry->second =
                    addRole(m_stage.prototypes.emplace_back(Object{.prefab = spawner->prefab}), role.layer, true);
            kit.spawns = entry->second;
        });
    }

    Result<> addBrain(Kit& kit, Role& role, const ResolvedObject& object)
    {
        const auto* brain = kit.get<Brain>();
        if (!brain && !kit.get<Route>())
            return {};
        const Result<const Machine*> machine = machineFor(brain ? brain->behavior.target() : std::string());
        if (!machine)
            return failure(machine.error());
        for (const auto& [component, lack] : (*machine)->needs) {
            if (!hasComponent(object, component))
                return failure(lack.error());
        }
        if (brain && brain->home != ObjectId::None) {
            const Result<const ObjectPlace*> home = linked(brain->home, "Brain.home");
            if (!home)
                return failure(home.error());
            role.home = roleFor(**home);
        }
        for (const Machine::Input& input : (*machine)->inputs) {
            Result<Operand> operand = operandFor(input, object);
            if (!operand)
                return failure(Machine::Fault{input.place, operand.error().cause}.error());
            if (input.use->name == Machine::signalArgument)
                m_stage.signals.insert(formatValue(std::get<Value>(*operand)));
            role.parameters.push_back(std::move(*operand));
        }
        kit.machine = *machine;
        return {};
    }

    Result<Operand> operandFor(const Machine::Input& input, const ResolvedObject& object)
    {
        const std::string name = std::string(Brain::family) + input.parameter.name;
        const Property* own = object.property(name);
        const Value& given = own ? own->value : input.parameter.defaultValue;
        if (std::holds_alternative<std::monostate>(given) || given == Value(ObjectId::None))
            return failure(say("Simulation", "%1 needs a value").arg(name));
        return fitToField(given, *input.use, name).and_then([&](const Value& value) -> Result<Operand> {
            const auto* link = std::get_if<ObjectId>(&value);
            if (!link)
                return value;
            return linked(*link, name).map([&](const ObjectPlace* place) {
                return Target{Target::Kind::Actor, roleFor(*place)};
            });
        });
    }

    int tagFor(const std::string& name)
    {
        auto& tags = m_stage.tags;
        const auto index =
            std::ranges::find_if(tags, [&](const auto& tag) { return tag.first == name; }) - tags.begin();
        if (index == std::ssize(tags)) {
            std::vector<int> tagged;
            for (const ObjectPlace& place : m_level.objects()) {
                if (m_level.resolve(*m_level.findObject(place.id)).className == name)
                    tagged.push_back(roleFor(place));
            }
            tags.emplace_back(name, std::move(tagged));
        }
        return static_cast<int>(index);
    }

    Result<const Machine*> machineFor(const std::string& path)
    {
        if (const auto known = m_machines.find(path); known != m_machines.end())
            return known->second;
        const Result<Behavior> behavior =
            path.empty() ? justFollowing() : loadBehavior(path, m_level.assets(), m_store.files());
        const auto compile = [&](const Behavior& read) {
            return compileMachine(read, [this](const std::string& tag) { return tagFor(tag); }, m_stage.gameWords);
        };
        const auto keep = [&](Machine machine) -> const Machine* {
            for (const Error& notice : machine.notices)
                m_stage.notes.push_back({ObjectId::None, notice, false});
            m_stage.signals.insert(machine.signals.begin(), machine.signals.end());
            return &m_stage.machines.emplace_back(std::move(machine));
        };
        return m_machines.emplace(path, behavior.and_then(compile).map(keep)).first->second;
    }

    Stage& m_stage;
    const Level& m_level;
    Grid m_grid;
    LevelStore& m_store;
    std::map<LayerId, Vec2> m_offsets;
    std::map<std::string, Result<const Machine*>> m_machines;
    std::map<std::pair<std::string, LayerId>, int> m_prototypes;
};

} // namespace

void castRoles(Stage& stage, LevelStore& store)
{
    Casting(stage, store).run();
}

} // namespace rehearsal
