#include "core/analysis/playtest/RunTally.h"

#include "core/sim/systems/Scene.h"

namespace rehearsal {
namespace {

constexpr int ticksBetweenSamples = ticksPerSecond / 4;
constexpr int ticksUntilStuckForGood = 3 * ticksPerSecond;

void raise(TileGrid& counts, Cell square, Gid by = 1)
{
    counts.set(square, std::min(counts.at(square), UINT32_MAX - by) + by);
}

void noteSight(const Scene& scene, int actor, TileGrid& counts)
{
    const double range = scene.kit(actor).get<Sight>()->range;
    const Rect view = Rect::around(scene.position(actor), {range, range});
    const CellRect squares = CellRect::between(cellOf(view.min), cellOf(view.max)).intersected(scene.solids().area());
    for (int y = squares.y; y < squares.bottom(); ++y) {
        for (int x = squares.x; x < squares.right(); ++x) {
            if (scene.sees(actor, {x + 0.5, y + 0.5}))
                raise(counts, {x, y});
        }
    }
}

} // namespace

std::vector<int> StuckWatch::note(const Scene& scene)
{
    m_waits.resize(scene.count());
    std::vector<int> stuck;
    for (int actor = 0; actor < scene.count(); ++actor) {
        const Body& body = scene.state.bodies[actor];
        const Walk& walk = scene.state.walks[actor];
        Wait& wait = m_waits[actor];
        const bool thwarted = body.blockedTicks > 0 || (walk.plannedAt != longAgo && !walk.arrives);
        const bool thinks = body.present && scene.kit(actor).machine && !scene.state.orders[actor].controlled;
        const auto isCaught = [&](int player) {
            return player != actor && scene.box(actor).grown({0.1, 0.1}).touches(scene.box(player));
        };
        if (!thinks || !thwarted || std::ranges::any_of(scene.players, isCaught)
            || length(body.position - wait.place) > 0.5)
            wait = {body.position};
        else if (++wait.ticks == ticksUntilStuckForGood)
            stuck.push_back(actor);
    }
    return stuck;
}

void RunTally::note(const Scene& scene, std::span<const int> stuck, bool withSight)
{
    const auto map = [this](Heat kind) -> TileGrid& { return heat[static_cast<int>(kind)]; };
    const bool sampled = scene.state.tick % ticksBetweenSamples == 0;
    for (int actor = 0; actor < scene.count(); ++actor) {
        if (!scene.state.bodies[actor].present)
            continue;
        if (const Machine* machine = scene.kit(actor).machine; machine && scene.state.minds[actor].state >= 0)
            ++ticksInState[{machine, scene.state.minds[actor].state}];
        if (sampled && scene.kit(actor).get<Mover>())
            raise(map(Heat::Go), cellOf(scene.position(actor)));
        if (sampled && withSight && scene.state.minds[actor].sightOn && scene.kit(actor).get<Sight>())
            noteSight(scene, actor, map(Heat::See));
    }
    const int lastRow = scene.solids().area().bottom() - 1;
    for (const int actor : scene.deaths) {
        const Cell square = cellOf(scene.position(actor));
        raise(map(Heat::Die), {square.x, std::min(square.y, lastRow)});
    }
    for (const int actor : stuck)
        raise(map(Heat::Stuck), cellOf(scene.position(actor)));
}

void RunTally::add(const RunTally& other)
{
    runs += other.runs;
    wins += other.wins;
    for (const auto& [state, ticks] : other.ticksInState)
        ticksInState[state] += ticks;
    for (std::size_t kind = 0; kind < heat.size(); ++kind)
        other.heat[kind].forEachTile([&](Cell square, Gid count) { raise(heat[kind], square, count); });
}

std::vector<StateTime> stateTimes(const RunTally& tally)
{
    std::map<const Machine*, double> totals;
    for (const auto& [state, ticks] : tally.ticksInState)
        totals[state.first] += static_cast<double>(ticks);
    std::vector<StateTime> times;
    for (const auto& [state, ticks] : tally.ticksInState) {
        const std::string& path = state.first->source.path;
        times.push_back({path.empty() ? std::string(Route::name) : stemOf(path), state.first->states[state.second].name,
                         static_cast<double>(ticks) / ticksPerSecond / tally.runs,
                         static_cast<double>(ticks) / totals[state.first]});
    }
    std::ranges::stable_sort(times, {}, &StateTime::behavior);
    return times;
}

} // namespace rehearsal
