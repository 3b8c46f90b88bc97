#include "core/sim/Stage.h"

#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"
#include "core/sim/components/Brain.h"
#include "core/sim/components/Component.h"

namespace rehearsal {
namespace {

/// Half the side of the body of a point, or of anything else without a size.
constexpr double smallestHalf = 0.25;

class Casting {
public:
    Casting(const Level& level, const BehaviorSource& behaviors, Stage& stage)
        : m_level(level)
        , m_grid(level.grid())
        , m_behaviors(behaviors)
        , m_stage(stage)
    {
        for (const StyledLayer& styled : styledLayers(level.map()))
            m_offsets[styled.layer->id] = m_grid.toLevel(styled.offset) - m_grid.toLevel({});
    }

    /// Returns the area that the actors start in.
    Rect findActors()
    {
        Rect area;
        for (const ObjectPlace& place : m_level.objects()) {
            const ResolvedObject object = m_level.resolve(*m_level.findObject(place.id));
            if (!hasComponent(object, Mover::name) && !hasComponent(object, Brain::name))
                continue;
            const Rect body = bodyAt(place);
            const Vec2 half = body.size() / 2;
            m_stage.roles.push_back(
                {.id = place.id,
                 .placed = body.centre(),
                 .start = body.centre(),
                 .half = {half.x > 1e-3 ? half.x : smallestHalf, half.y > 1e-3 ? half.y : smallestHalf}});
            area = area.united(body);
        }
        return area;
    }

    void equip(Role& role)
    {
        const ResolvedObject object = m_level.resolve(*m_level.findObject(role.id));
        const Result<> equipped = addMover(role, object).and_then([&] { return addBrain(role, object); });
        if (!equipped)
            m_stage.notes.push_back({role.id, equipped.error()});
    }

private:
    Rect bodyAt(const ObjectPlace& place) const
    {
        const Rect body =
            bodyOf(m_level.resolve(*m_level.findObject(place.id)), m_grid).moved(m_offsets.at(place.layer));
        return {body.min / m_stage.unit, body.max / m_stage.unit};
    }

    Result<> addMover(Role& role, const ResolvedObject& object)
    {
        const Result<std::optional<Mover>> mover = readComponent<Mover>(object);
        if (!mover)
            return failure(mover.error());
        if (!*mover)
            return {};
        if (const std::optional<Vec2> free = m_stage.solids.nearestFit(role.start, role.half)) {
            role.start = *free;
            role.mover = *mover;
        } else {
            role.mover = Mover{.speed = 0};
            m_stage.notes.push_back({role.id, {say("Simulation", "it starts inside a wall, and cannot move")}, false});
        }
        return {};
    }

    Result<> addBrain(Role& role, const ResolvedObject& object)
    {
        const Result<std::optional<Brain>> brain = readComponent<Brain>(object);
        if (!brain)
            return failure(brain.error());
        const std::optional<Brain>& settings = *brain;
        if (!settings)
            return {};
        if (settings->behavior.empty())
            return failure(say("Simulation", "its Brain has no behaviour; set Brain.behavior"));
        const Result<const Machine*> machine = machineFor(settings->behavior.target());
        if (!machine)
            return failure(machine.error());
        if (const std::optional<Error>& walks = (*machine)->needsMover; walks && !role.mover)
            return failure(*walks);

        const Result<Target> home =
            settings->home == ObjectId::None ? Target{role.start} : targetOf(settings->home, "Brain.home");
        if (!home)
            return failure(home.error());
        role.home = *home;
        for (const Machine::Input& input : (*machine)->inputs) {
            Result<Operand> operand = operandFor(input, object);
            if (!operand)
                return failure(operand.error());
            role.parameters.push_back(std::move(*operand));
        }
        role.machine = *machine;
        role.firstTimer = std::exchange(m_stage.timerCount, m_stage.timerCount + role.machine->depth + 1);
        return {};
    }

    Result<Target> targetOf(ObjectId id, std::string_view subject) const
    {
        const ObjectPlace* place = m_level.placeOf(id);
        if (!place)
            return failure(
                say("Simulation", "%1 links to object %2, which does not exist").arg(subject).arg(number(id)));
        return Target{bodyAt(*place).centre(), m_stage.indexOf(id)};
    }

    Result<Operand> operandFor(const Machine::Input& input, const ResolvedObject& object) const
    {
        const std::string name = std::string(Brain::parameterPrefix) + input.parameter.name;
        const Property* own = object.property(name);
        const Value& given = own ? own->value : input.parameter.defaultValue;
        if (std::holds_alternative<std::monostate>(given) || given == Value(ObjectId::None))
            return failure(say("Simulation", "its behaviour needs a value for %1").arg(name));
        return fitToField(given, input.use, name).and_then([&](const Value& value) -> Result<Operand> {
            const auto* link = std::get_if<ObjectId>(&value);
            return link ? Result<Operand>(targetOf(*link, name)) : value;
        });
    }

    Result<const Machine*> machineFor(const std::string& path)
    {
        if (const auto known = m_machines.find(path); known != m_machines.end())
            return known->second;
        const auto keep = [&](Machine machine) {
            for (const Error& notice : machine.notices)
                m_stage.notes.push_back({ObjectId::None, notice, false});
            return m_stage.machines.emplace_back(std::make_unique<Machine>(std::move(machine))).get();
        };
        return m_machines.emplace(path, m_behaviors(path).and_then(compileMachine).map(keep)).first->second;
    }

    const Level& m_level;
    Grid m_grid;
    const BehaviorSource& m_behaviors;
    Stage& m_stage;
    std::map<LayerId, Vec2> m_offsets;
    std::map<std::string, Result<const Machine*>> m_machines;
};

} // namespace

Result<std::shared_ptr<const Stage>> Stage::of(const Level& level, const BehaviorSource& behaviors)
{
    auto stage = std::make_shared<Stage>();
    stage->unit = level.grid().levelStep();
    Casting casting(level, behaviors, *stage);
    const Rect starts = casting.findActors();
    if (stage->roles.empty())
        return stage;
    Result<Solids> solids = Solids::of(level, starts);
    if (!solids)
        return failure(solids.error());
    stage->solids = std::move(*solids);
    for (Role& role : stage->roles)
        casting.equip(role);
    return stage;
}

int Stage::indexOf(ObjectId id) const
{
    const auto found = std::ranges::lower_bound(roles, id, {}, &Role::id);
    return found != roles.end() && found->id == id ? static_cast<int>(found - roles.begin()) : -1;
}

} // namespace rehearsal
