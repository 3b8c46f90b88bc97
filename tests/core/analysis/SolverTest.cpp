#include "core/analysis/solver/Solver.h"

#include "core/analysis/Reach.h"
#include "core/sim/play/Timeline.h"
#include "tests/core/analysis/MadeLevels.h"

namespace rehearsal::test {

class SolverTest : public QObject {
    Q_OBJECT

    using enum Solution::Verdict;

    static constexpr std::int64_t effort = 20'000'000;

    /// By way of the recording's file.
    static bool replays(const Run& run, const Solution& solution, bool unseen = false)
    {
        Timeline timeline(run.stage(), readRecording(writeRecording(solution.recording), "r").value());
        timeline.seek(solution.recording.ticks);
        return timeline.world().snapshot().outcome == Outcome::Won
               && (!unseen || std::ranges::count(timeline.chronicle().events(), Event::Kind::Seen, &Event::kind) == 0);
    }

    static Solution solved(const Run& run, bool unseen = false)
    {
        return solve(run.stage(), {.unseen = unseen, .effort = effort});
    }

private Q_SLOTS:
    void theSamplesAreWon()
    {
        for (const auto& [name, unseen] :
             {std::pair("/vault.tmx", false), {"/vault.tmx", true}, {"/hills.tmx", false}}) {
            const Run run(samples + name);
            QVERIFY2(replays(run, solved(run, unseen), unseen), name);
        }
        QCOMPARE(solved(Run(samples + "/meadow.tmx")).reason.text(), "the level has no player");
    }

    void madeLevelsNeverGetAWrongVerdict()
    {
        const int count =
            qEnvironmentVariableIsSet("SOLVER_LEVELS") ? qEnvironmentVariableIntValue("SOLVER_LEVELS") : 60;
        for (const auto make : {makeDungeon, makeCourse}) {
            int solvable = 0;
            int won = 0;
            for (int seed = 1; seed <= count; ++seed) {
                const MadeLevel level = make(seed);
                const Run run(level.walls, level.objects);
                const Solution solution = solve(run.stage(), {.effort = level.solvable ? effort : effort / 20});
                const std::string told = std::to_string(seed) + ": " + solution.reason.text();
                QVERIFY2(solution.verdict != (level.solvable ? Impossible : Won), told.c_str());
                QVERIFY2(solution.verdict != Won || replays(run, solution), told.c_str());
                QVERIFY2(level.reason.empty() || solution.verdict == Impossible, told.c_str());
                VERIFY_CONTAINS(told, level.reason);
                solvable += level.solvable ? 1 : 0;
                won += solution.verdict == Won ? 1 : 0;
            }
            qInfo("Won %d of %d solvable levels, among %d", won, solvable, count);
            QVERIFY(won >= 0.95 * solvable && solvable < count);
        }
    }

    void nothingThatIsProvedOutOfReachIsEverTouched()
    {
        int excluded = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed, 1);
            const auto below = [&](int limit) { return static_cast<int>(random.next() % limit); };
            const MadeLevel level = makeClutter(seed);
            Run run(level.walls, level.objects);
            const Reach reach(*run.stage());
            for (WorldState safe = run.world().snapshot(); run.world().tick() < 3000 && below(2000) != 0;) {
                run.give(1, Kind::Move, {random.between(-2, 2), random.between(-2, 2)})
                    .give(1, below(4) == 0 ? Kind::Dash : Kind::Jump)
                    .wait(random.between(0.02, 0.4));
                for (int role = 0; role < std::ssize(run.stage()->roles); ++role)
                    QVERIFY2(run.world().snapshot().bodies[role].present || reach.touches(role),
                             std::to_string(seed).c_str());
                run.outcome() == Outcome::Running ? static_cast<void>(safe = run.world().snapshot())
                                                  : run.world().restore(safe);
            }
            for (int role = 1; role < std::ssize(run.stage()->roles); ++role)
                excluded += run.stage()->roles[role].kit->get<Pickup>() && !reach.touches(role) ? 1 : 0;
        }
        QVERIFY(excluded > 500);
    }

    void whatOthersOrTimeWillDoIsNotRuledOut()
    {
        const std::string start = thing(1, {0, 0}, "Player Mover Weapon") + thing(2, {8, 0}, "Goal");
        const std::string opener =
            R"("states":[{"name":"A","transitions":[{"to":"B","when":{"if":"after","seconds":20}}]},
            {"name":"B","enter":[{"do":"signal","name":"open"}]}])";
        for (const std::string& way :
             {thing(3, {4, 0}, "Door.signal=open") + thing(4, {7, 0}, "Brain.behavior=b.json"),
              thing(3, {4, 0}, "Door.signal=open") + thing(4, {2, 0}, "Trigger.signal=open Trigger.on=interact"),
              thing(3, {4, 0}, "Door.needs=none Health"),
              thing(3, {4, 0}, "Door.needs=key") + thing(4, {7, 0}, "Inventory.items=key Mover Route.path=#5")
                  + line(5, {{7, 0}, {3, 0}})}) {
            const Run run(room(9, 1), start + way, opener);
            QVERIFY2(Reach(*run.stage()).canWin(), way.c_str());
            QVERIFY2(way.find("Inventory") != std::string::npos || replays(run, solved(run)), way.c_str());
        }
    }

    void aHazardRulesOutOnlyWhatCannotBePassed()
    {
        const auto hazard = [](const char* box, const char* name = "Hazard") {
            return std::string("<object ") + box + R"(><properties><property type="bool" value="true" name=")" + name
                   + R"("/></properties></object>)";
        };
        const std::string ends =
            thing(1, {0, 2}, "Player Mover.mode=platformer Mover.jumpHeight=12") + thing(2, {11, 2}, "Goal");
        const std::string lid(12, '#');
        const std::string air(12, '.');
        const std::string plug = hazard(R"(id="3" x="64" y="16" width="48" height="32")");
        QVERIFY(!Reach(*Run({lid, air, air, lid}, ends + plug).stage()).canWin());
        const std::string pad = hazard(R"(id="4" x="32" y="42" width="32" height="6")", "Hazard.safeOnTop");
        QVERIFY(Reach(*Run({lid, air, air, lid}, ends + plug + pad).stage()).canWin());
        const std::string tower = hazard(R"(id="3" x="64" y="-100" width="48" height="148")");
        QVERIFY(Reach(*Run({air, air, air, lid}, ends + tower).stage()).canWin());
    }

    void aGapOfTheBodysOwnWidthIsFoundAndANarrowerOneIsNot()
    {
        for (const int size : {16, 24}) {
            const std::string side = std::to_string(size);
            const Run run({"...#..", "...#..", "......", "...#.."},
                          replaced(thing(1, {0, 0}, "Player Mover"), R"(width="12" height="12")",
                                   ("width=\"" + side).append("\" height=\"").append(side) + '"')
                              + thing(2, {5, 0}, "Goal"));
            QCOMPARE(solved(run).verdict, size == 16 ? Won : Impossible);
        }
    }

    void beingUnseenMayBeImpossibleOrUnknownWhereWinningIsNot()
    {
        const std::string corridor = thing(1, {0, 0}, "Player Mover") + thing(2, {19, 0}, "Goal");
        const Run watched(room(20, 1), corridor + thing(3, {10, 0}, "Sight.angle=360 Sight.range=3"));
        QCOMPARE(solved(watched).verdict, Won);
        const Solution stopped = solved(watched, true);
        QVERIFY(stopped.verdict == Unknown && stopped.recording.ticks > 60);
        VERIFY_CONTAINS(stopped.reason.text(), "tiles of object 2");
        QCOMPARE(solved(Run(room(20, 1), corridor + thing(3, {2, 0}, "Sight.angle=360")), true).reason.text(),
                 "object 3 sees the player at the very start");
        VERIFY_CONTAINS(solve(watched.stage(), {}, [] { return false; }).reason.text(), "time ran out");
    }
};

namespace {
const int solverTest = registered<SolverTest>();
}

} // namespace rehearsal::test

#include "SolverTest.moc"
