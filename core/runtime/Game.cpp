#include "core/runtime/Game.h"

#include "core/sim/World.h"
#include "core/sim/brain/Turn.h"

namespace rehearsal::runtime {
namespace {

static_assert(ticksPerSecond == rehearsal::ticksPerSecond);
static_assert(static_cast<int>(Command::Kind::GiveBack) == static_cast<int>(ActorCommand::Kind::GiveBack));
static_assert(static_cast<int>(Event::Kind::Lost) + 1 == static_cast<int>(rehearsal::Event::Kind::Lost));

ActorCommand innerCommand(const Command& command)
{
    if (!std::isfinite(command.x) || !std::isfinite(command.y))
        throw std::invalid_argument("a command's x and y must be finite");
    return {static_cast<ActorCommand::Kind>(command.kind), {command.x, command.y}};
}

int idOf(const Scene& scene, int actor)
{
    return actor < 0 ? 0 : number(scene.state.vitals[actor].id);
}

Actor actorOf(const Scene& scene, int index)
{
    const Role& role = scene.role(index);
    const Machine* machine = role.kit->machine;
    const int state = scene.state.minds[index].state;
    const Vec2 place = scene.position(index) * scene.stage.unit;
    const Vec2 size = role.half * scene.stage.unit * 2;
    Actor actor{.id = idOf(scene, index),
                .name = std::string(scene.stage.level.resolve(*role.object).name),
                .className = std::string(role.className),
                .state = machine ? machine->states[state < 0 ? machine->innermost(0) : state].name : "",
                .x = place.x,
                .y = place.y,
                .width = size.x,
                .height = size.y,
                .facingX = scene.state.bodies[index].facing.x,
                .facingY = scene.state.bodies[index].facing.y,
                .health = scene.state.vitals[index].health};
    for (const Holding& held : scene.state.holdings) {
        if (held.actor == index)
            actor.items.emplace_back(held.item);
    }
    return actor;
}

class TurnCue final : public Cue {
public:
    TurnCue(Turn& turn, const Call& call) : m_turn(turn), m_call(call) {}

    int tick() const override { return m_turn.tick(); }
    Actor actor() const override { return actorOf(m_turn.scene(), m_turn.actor()); }
    void give(const Command& command) override { m_turn.give(innerCommand(command)); }

    std::optional<double> number(const std::string& argument) const override
    {
        const std::optional<std::string> given = text(argument);
        return given ? parseNumber(*given) : std::nullopt;
    }

    std::optional<std::string> text(const std::string& argument) const override
    {
        const Argument* given = m_call.find(argument);
        if (!given)
            return std::nullopt;
        if (given->parameter.empty())
            return given->json.empty() ? formatValue(given->value) : given->json;
        const ResolvedObject object = m_turn.scene().stage.level.resolve(*m_turn.role().object);
        const Property* own = object.property(std::string(Brain::family) + given->parameter);
        const std::vector<Parameter>& declared = m_turn.kit().machine->source.parameters;
        const auto usual = std::ranges::find(declared, given->parameter, &Parameter::name);
        const Value value = own ? own->value : usual == declared.end() ? Value() : usual->defaultValue;
        const auto* file = std::get_if<FileRef>(&value);
        return value == Value() ? std::nullopt : std::optional(file ? file->target() : formatValue(value));
    }

private:
    Turn& m_turn;
    const Call& m_call;
};

GameWords wordsOf(Options options)
{
    if (options.actions.empty() && options.conditions.empty())
        return {};
    return [all = std::make_shared<Options>(std::move(options))](const Call& call,
                                                                 WordKind kind) -> std::function<bool(Turn&)> {
        const auto& words = kind == WordKind::Action ? all->actions : all->conditions;
        if (!words.contains(call.name))
            return {};
        return [call, &word = words.at(call.name)](Turn& turn) {
            TurnCue cue(turn, call);
            return word(cue);
        };
    };
}

std::shared_ptr<const Stage> load(const std::string& path, Options options, std::vector<std::string>& warnings)
{
    const Files files;
    LevelStore store(files);
    const auto stage = store.open(path).and_then(
        [&](const Level& level) { return Stage::whole(level, store, wordsOf(std::move(options))); });
    if (!stage)
        throw LoadError(stage.error().text());
    for (const auto& [file, error] : (*stage)->level.assets().unreadable)
        warnings.push_back(error.text());
    for (const CastingNote& note : (*stage)->notes)
        warnings.push_back(note.errorIn(path).text());
    return *stage;
}

} // namespace

struct Game::State {
    std::shared_ptr<const Stage> stage;
    WorldState world;
};

struct Game::Inside {
    Inside(const std::string& path, std::uint64_t seed, Options options)
        : world(load(path, std::move(options), warnings), seed)
    {}

    std::vector<std::string> warnings;
    World world;
    /// Whether the scene's events are those of the last step.
    bool stepped = false;
};

Game::Game(const std::string& level, Options options)
{
    const std::uint64_t seed = options.seed;
    m_inside = std::make_unique<Inside>(level, seed, std::move(options));
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

const std::vector<std::string>& Game::warnings() const
{
    return m_inside->warnings;
}

void Game::give(int id, const Command& command)
{
    m_inside->world.give(static_cast<ObjectId>(id), innerCommand(command));
}

void Game::signal(const std::string& name, int id)
{
    m_inside->world.signal(name, static_cast<ObjectId>(id));
}

void Game::step()
{
    m_inside->stepped = outcome() == Outcome::Running;
    m_inside->world.step();
}

int Game::tick() const
{
    return m_inside->world.tick();
}

Outcome Game::outcome() const
{
    return static_cast<Outcome>(m_inside->world.snapshot().outcome);
}

std::vector<Actor> Game::actors() const
{
    const Scene& scene = m_inside->world.scene();
    std::vector<Actor> all;
    for (int index = 0; index < scene.count(); ++index) {
        if (scene.state.bodies[index].present && scene.kit(index).components != Components())
            all.push_back(actorOf(scene, index));
    }
    return all;
}

std::vector<Shot> Game::shots() const
{
    std::vector<Shot> all;
    for (const rehearsal::Shot& shot : m_inside->world.snapshot().shots) {
        const Vec2 place = shot.position * m_inside->world.stage().unit;
        all.push_back({place.x, place.y});
    }
    return all;
}

std::vector<Event> Game::events() const
{
    const Scene& scene = m_inside->world.scene();
    std::vector<Event> all;
    if (!m_inside->stepped)
        return all;
    for (const rehearsal::Event& event : scene.events)
        all.push_back({static_cast<Event::Kind>(static_cast<int>(event.kind) - 1), idOf(scene, event.cause),
                       idOf(scene, event.subject)});
    for (const Signal& sent : scene.state.sent)
        all.push_back({Event::Kind::Signal, idOf(scene, sent.sender), 0, std::string(sent.name)});
    return all;
}

std::uint64_t Game::hash() const
{
    return m_inside->world.hash();
}

Game::Snapshot Game::snapshot() const
{
    return std::make_shared<State>(State{m_inside->world.sharedStage(), m_inside->world.snapshot()});
}

void Game::restore(const Snapshot& snapshot)
{
    if (!snapshot || snapshot->stage != m_inside->world.sharedStage())
        throw std::invalid_argument("the snapshot is not of this game");
    m_inside->world.restore(snapshot->world);
    m_inside->stepped = false;
}

} // namespace rehearsal::runtime
