#include "core/analysis/playtest/Trial.h"

#include "core/analysis/solver/Solver.h"
#include "core/base/Parallel.h"
#include "core/edit/Subject.h"
#include "core/sim/brain/Sentences.h"
#include "core/sim/play/Timeline.h"
#include "core/sim/systems/Scene.h"

namespace rehearsal {
namespace {

using Expected = Expectation::Kind;

constexpr std::int64_t solverEffort = 100'000'000;

/// Follows a run, and settles each expectation as soon as it can.
class Judge {
public:
    Judge(const World& world, const std::vector<Expectation>& expectations) : m_world(world), m_open(expectations) {}

    std::vector<Miss> takeMisses() { return std::move(m_misses); }

    void note(std::span<const int> stuck, bool last)
    {
        std::erase_if(m_open, [&](const Expectation& each) {
            return each.isTimed() ? settleAim(each, last) : settleBan(each, stuck);
        });
    }

private:
    void miss(const Expectation& expectation, Message what, ObjectId object)
    {
        m_misses.push_back(
            {say("Playtests", "%1: %2").arg(describe(expectation, m_world.stage().level)).arg(std::move(what)),
             m_world.tick(), object, expectation.kind});
    }

    std::string now() const { return roughly(1.0 * m_world.tick() / ticksPerSecond); }

    /// Nothing if the object has no such state.
    std::optional<bool> isInState(const Expectation& expectation) const
    {
        const int actor = m_world.indexOf(expectation.object);
        const Machine* machine = actor < 0 ? nullptr : m_world.scene().kit(actor).machine;
        if (!machine || std::ranges::count(machine->states, expectation.state, &Machine::State::name) == 0)
            return std::nullopt;
        const int current = std::max(m_world.snapshot().minds[actor].state, 0);
        return std::ranges::any_of(machine->states[current].lineage,
                                   [&](int state) { return machine->states[state].name == expectation.state; });
    }

    bool settleAim(const Expectation& expectation, bool last)
    {
        const Outcome outcome = m_world.snapshot().outcome;
        const bool reaching = expectation.kind == Expected::Reaches;
        const std::optional<bool> met =
            reaching ? isInState(expectation)
                     : outcome == (expectation.kind == Expected::Wins ? Outcome::Won : Outcome::Lost);
        if (met.value_or(false))
            return true;
        if (!last && (!expectation.within || m_world.tick() < ticksIn(*expectation.within)))
            return false;
        miss(expectation,
             reaching && m_world.indexOf(expectation.object) < 0
                 ? say("Playtests", "the level has no character with that id")
             : !met                        ? say("Playtests", "that character has no such state")
             : outcome == Outcome::Running ? say("Playtests", "not yet at %1 s").arg(now())
                                           : m_world.headline(),
             expectation.object);
        return true;
    }

    bool settleBan(const Expectation& expectation, std::span<const int> stuck)
    {
        const Scene& scene = m_world.scene();
        if (expectation.kind == Expected::NobodyStuck) {
            if (!stuck.empty())
                miss(expectation,
                     say("Playtests", "%1 is stuck at %2 s").arg(scene.stage.nameOf(scene.role(stuck[0]))).arg(now()),
                     scene.state.vitals[stuck[0]].id);
            return !stuck.empty();
        }
        const auto event = std::ranges::find_if(scene.events, [&](const Event& each) {
            return each.isMajor(expectation.kind == Expected::NeverSeen ? Event::Kind::Seen : Event::Kind::Hurt);
        });
        if (event != scene.events.end())
            miss(expectation, m_world.describe(*event), scene.state.vitals[event->cause].id);
        return event != scene.events.end();
    }

    const World& m_world;
    std::vector<Expectation> m_open;
    std::vector<Miss> m_misses;
};

Challenge challengeOf(const Playtest& playtest, std::uint64_t seed)
{
    Challenge challenge{.seed = seed, .deadline = ticksIn(playtest.seconds), .effort = solverEffort};
    for (const Expectation& each : playtest.expectations) {
        challenge.unseen = challenge.unseen || each.kind == Expected::NeverSeen;
        challenge.unhurt = challenge.unhurt || each.kind == Expected::NeverHurt;
        if (each.kind == Expected::Wins && each.within)
            challenge.deadline = std::min(challenge.deadline, ticksIn(*each.within));
    }
    return challenge;
}

Trial runTrial(const Playtest& playtest, const std::shared_ptr<const Stage>& stage, std::uint64_t seed,
               const TrialOptions& options, RunTally& tally)
{
    const Solution solution =
        playtest.solverPlays ? solve(stage, challengeOf(playtest, seed), options.wanted) : Solution();
    const Recording& inputs = playtest.solverPlays ? solution.recording : playtest.recording;
    World world(stage, seed);
    Judge judge(world, playtest.expectations);
    StuckWatch watch;
    const auto isOver = [&] {
        return world.tick() >= ticksIn(playtest.seconds) || world.snapshot().outcome != Outcome::Running;
    };
    for (judge.note({}, isOver()); !isOver() && (!options.wanted || options.wanted());) {
        giveInputs(world, inputs);
        world.step();
        const std::vector<int> stuck = watch.note(world.scene());
        tally.note(world.scene(), stuck, options.withSight);
        judge.note(stuck, isOver());
    }
    Trial trial{seed, world.snapshot().outcome, world.tick(), judge.takeMisses()};
    // A run that stands still is never seen or hurt, and must not pass for that.
    const bool shouldWin = std::ranges::count(playtest.expectations, Expected::Loses, &Expectation::kind) == 0;
    if (playtest.solverPlays && solution.verdict != Solution::Verdict::Won && (shouldWin || !trial.misses.empty()))
        trial.misses.insert(trial.misses.begin(), {say("Playtests", "the solver's verdict is %1: %2")
                                                       .arg(verdictNames[static_cast<int>(solution.verdict)])
                                                       .arg(solution.reason),
                                                   solution.recording.ticks});
    if (!trial.misses.empty())
        trial.played = solution.recording.inputs;
    ++tally.runs;
    tally.wins += trial.outcome == Outcome::Won ? 1 : 0;
    return trial;
}

} // namespace

std::size_t PlaytestResult::failures() const
{
    return std::ranges::count_if(trials, [](const Trial& trial) { return !trial.misses.empty(); });
}

Message describe(const Expectation& expectation, const Level& level)
{
    // In the order of `Expectation::Kind`.
    constexpr std::array phrases{phrase("Playtests", "wins"),
                                 phrase("Playtests", "loses"),
                                 phrase("Playtests", "is never seen"),
                                 phrase("Playtests", "is never hurt"),
                                 phrase("Playtests", "nobody is stuck"),
                                 phrase("Playtests", "%1 reaches %2")};
    Message text =
        phrases[static_cast<int>(expectation.kind)]
            .message()
            .arg(level.placeOf(expectation.object) ? nameOf(level, ObjectIds{expectation.object})
                                                   : say("Simulation", "object %1").arg(number(expectation.object)))
            .arg(expectation.state);
    return expectation.within
               ? say("Playtests", "%1 within %2 s").arg(std::move(text)).arg(formatNumber(*expectation.within))
               : text;
}

std::vector<Error> warnOfMismatch(const Recording& recording, const Stage& stage, const std::string& path)
{
    const auto isAstray = [&](const Input& input) {
        const bool maybeSpawned = number(input.actor) >= stage.level.nextObjectId() && !stage.prototypes.empty();
        return input.signal.empty() && !stage.roleOf.contains(input.actor) && !maybeSpawned;
    };
    std::vector<Error> warnings;
    if (const auto astray = std::ranges::find_if(recording.inputs, isAstray); astray != recording.inputs.end())
        warnings.push_back(
            {say("Playtests", "it commands object %1, which is no character").arg(number(astray->actor)), path});
    if (!recording.fingerprint.empty() && recording.fingerprint != stage.fingerprint())
        warnings.push_back({say("Playtests", "it was recorded on a different version of the level"), path});
    return warnings;
}

PlaytestResult runPlaytest(const Playtest& playtest, std::shared_ptr<const Stage> stage, const TrialOptions& options)
{
    PlaytestResult result{.stage = std::move(stage), .trials = std::vector<Trial>(playtest.seeds.size())};
    result.warnings = warnOfMismatch(playtest.recording, *result.stage, playtest.path);

    std::mutex mutex;
    inParallel(playtest.seeds.size(), 1, [&](std::size_t first, std::size_t last) {
        for (std::size_t index = first; index < last && (!options.wanted || options.wanted()); ++index) {
            RunTally tally;
            result.trials[index] = runTrial(playtest, result.stage, playtest.seeds[index], options, tally);
            const std::scoped_lock lock(mutex);
            result.tally.add(tally);
            if (options.onTrial)
                options.onTrial();
        }
    });
    return result;
}

Playtest playtestOf(const std::shared_ptr<const Stage>& stage, const Recording& run, const ObjectIds& watched,
                    const StillWanted& wanted)
{
    Playtest playtest{
        .seeds = {run.seed}, .seconds = std::max(1.0, std::ceil(1.0 * run.ticks / ticksPerSecond)), .recording = run};
    playtest.recording.fingerprint = stage->fingerprint();
    World world(stage, run.seed);
    for (; world.tick() < run.ticks && world.snapshot().outcome == Outcome::Running && (!wanted || wanted());
         world.step())
        giveInputs(world, run);
    std::vector<Expectation> hopes;
    if (const Outcome outcome = world.snapshot().outcome; outcome != Outcome::Running) {
        playtest.seconds = std::ceil(1.25 * world.tick() / ticksPerSecond);
        hopes.push_back({outcome == Outcome::Won ? Expected::Wins : Expected::Loses, playtest.seconds});
    }
    if (!world.scene().players.empty()
        && std::ranges::any_of(stage->kits, [](const Kit& kit) { return kit.get<Sight>(); }))
        hopes.push_back({Expected::NeverSeen});
    for (const ActorView& actor : world.characters()) {
        if (!actor.state.empty() && std::ranges::count(watched, actor.id) > 0)
            hopes.push_back({Expected::Reaches, std::nullopt, actor.id, std::string(actor.state)});
    }
    hopes.push_back({Expected::NobodyStuck});

    playtest.expectations = hopes;
    RunTally unused;
    const std::vector<Miss> misses = runTrial(playtest, stage, run.seed, {.wanted = wanted}, unused).misses;
    std::erase_if(playtest.expectations,
                  [&](const Expectation& each) { return std::ranges::count(misses, each.kind, &Miss::kind) > 0; });
    // One that expects nothing would be no test, so it keeps what does not hold yet.
    if (playtest.expectations.empty())
        playtest.expectations = hopes;
    return playtest;
}

} // namespace rehearsal
