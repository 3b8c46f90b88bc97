#include "core/analysis/playtest/Trial.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static Result<Playtest> parsed(const std::string& body)
    {
        return readPlaytest(R"({"format":"rehearsal.playtest","version":1,"level":"m.tmx",)"
                            "\n" + body
                                + '}',
                            "/p.playtest.json");
    }

    /// The player walks right, past a watcher, and over spikes at 3 s to a goal at 4 s. A walker never gets out of its
    /// cell.
    static Run corridor()
    {
        return Run(
            {"..............", "##############", ".#............"},
            thing(1, {0, 0}, "Player Mover Health") + thing(2, {13, 0}, "Goal") + thing(3, {10, 0}, "Hazard")
                + thing(4, {7, 0}, "Sight.range=1 Sight.angle=360 Brain.behavior=b.json")
                + thing(5, {0, 2}, "Mover Route.path=#6") + line(6, {{0, 2}, {5, 2}}),
            R"("states":[{"name":"Idle","transitions":[{"to":"Alarm","when":{"if":"sees","target":"player"}}]},{"name":"Alarm"},{"name":"Never"}])");
    }

    static constexpr auto walk = R"(,"commands":[{"tick":0,"actor":1,"do":"move","x":1}])";

private Q_SLOTS:
    void eachExpectationFailsAtItsMoment()
    {
        const std::vector<std::tuple<std::string, std::string, int>> cases{
            {R"({"that":"wins","within":5})", "", 0},
            {R"({"that":"reaches","object":4,"state":"Alarm"})", "", 0},
            {R"({"that":"wins","within":2})", "wins within 2 s: not yet at 2 s", 120},
            {R"({"that":"loses"})", "loses: Won in 4.1 s", 245},
            {R"({"that":"neverSeen"})", "is never seen: Seen by object 4 at 2 s", 121},
            {R"({"that":"neverHurt"})", "is never hurt: Hurt by object 3 at 3.1 s", 185},
            {R"({"that":"nobodyStuck"})", "nobody is stuck: object 5 is stuck at 3", 181},
            {R"({"that":"reaches","object":4,"state":"Never"})", "reaches Never: Won in", 245},
            {R"({"that":"reaches","object":4,"state":"Typo"})", "has no such state", 245}};
        const Run run = corridor();
        for (const auto& [expectation, text, tick] : cases) {
            const std::vector<Miss> misses =
                runPlaytest(parsed("\"expect\":[" + expectation + ']' + walk).value(), run.stage()).trials.at(0).misses;
            QCOMPARE(misses.size(), text.empty() ? 0U : 1U);
            for (const Miss& miss : misses) {
                VERIFY_CONTAINS(miss.text.text(), text);
                QVERIFY2(std::abs(miss.tick - tick) <= 4, std::to_string(miss.tick).c_str());
            }
        }
    }

    void runsAddUpToTimesAndHeat()
    {
        const Run run = corridor();
        const RunTally tally =
            runPlaytest(parsed(R"("seeds":{"from":3,"to":6},"expect":[{"that":"wins"}])" + std::string(walk)).value(),
                        run.stage(), {.withSight = true})
                .tally;
        QVERIFY(tally.runs == 4 && tally.wins == 4);
        const std::vector<StateTime> times = stateTimes(tally);
        QVERIFY(times.size() == 3 && times[1].state == "Idle" && std::abs(times[1].seconds - 2) < 0.05
                && std::abs(times[1].share - 0.49) < 0.01);
        const auto& [go, see, die, stuck] = tally.heat;
        QVERIFY(go.at({0, 2}) == 4 * 16 && go.at({5, 0}) > 0 && go.at({5, 2}) == 0);
        QVERIFY((see.bounds() == CellRect{6, 0, 3, 1} && die.bounds().empty() && stuck.at({0, 2}) == 4));
        const Run deadly(room(5, 1), thing(1, {0, 0}, "Player Mover") + thing(2, {3, 0}, "Hazard"));
        QCOMPARE(runPlaytest(parsed(R"("expect":[{"that":"loses"}])" + std::string(walk)).value(), deadly.stage())
                     .tally.heat[2]
                     .at({2, 0}),
                 1U);
    }

    void aRunBecomesAPlaytestOfWhatHeldInIt()
    {
        const Run run = corridor();
        const Recording walked{7, 600, {{0, ObjectId{1}, {Kind::Move, {1, 0}}}}};
        Playtest made = playtestOf(run.stage(), walked, {ObjectId{4}});
        made.level = FileRef::spelled("m.tmx", {});
        const std::string text = writePlaytest(made);
        VERIFY_CONTAINS(text, "[\n    {\"that\":\"wins\",\"within\":6},\n    "
                              "{\"that\":\"reaches\",\"object\":4,\"state\":\"Alarm\"}\n  ]");
        const Playtest read = readPlaytest(text, "p").value();
        const PlaytestResult same = runPlaytest(read, corridor().stage());
        QVERIFY(writePlaytest(read) == text && same.failures() == 0 && same.warnings.empty()
                && same.trials.at(0).seed == 7);
        const PlaytestResult other =
            runPlaytest(read, Run(room(14, 3), thing(1, {0, 0}, "Player Mover") + thing(2, {13, 0}, "Goal")).stage());
        QVERIFY(other.warnings.size() == 1 && other.tally.wins == 1);
    }

    void theSolverPlaysToWhatIsExpected()
    {
        const Run run = corridor();
        QCOMPARE(runPlaytest(parsed(R"("solver":true,"expect":[{"that":"wins"}])").value(), run.stage()).failures(),
                 0U);
        const Run open(room(14, 5), thing(1, {0, 2}, "Player Mover Health") + thing(2, {13, 2}, "Goal")
                                        + thing(3, {4, 2}, "Hazard")
                                        + thing(4, {8, 2}, "Sight.range=1.5 Sight.angle=360"));
        QCOMPARE(
            runPlaytest(
                parsed(R"("solver":true,"expect":[{"that":"wins"},{"that":"neverSeen"},{"that":"neverHurt"}])").value(),
                open.stage())
                .failures(),
            0U);
        VERIFY_CONTAINS(
            runPlaytest(parsed(R"("solver":true,"expect":[{"that":"wins","within":1}])").value(), open.stage())
                .trials.at(0)
                .misses.at(0)
                .text.text(),
            "verdict is unknown");
        const Run walled({"..#.."}, thing(1, {0, 0}, "Player Mover") + thing(2, {4, 0}, "Goal"));
        QCOMPARE(
            runPlaytest(parsed(R"("solver":true,"expect":[{"that":"neverHurt"}])").value(), walled.stage()).failures(),
            1U);
    }

    void aSeedMayHaveAPointOrAllSixtyFourBits()
    {
        const Playtest playtest = parsed(R"("seeds":[7.0,18446744073709551615],"expect":[{"that":"wins"}])").value();
        QVERIFY(playtest.seeds == (std::vector<std::uint64_t>{7, UINT64_MAX}));
    }

    void aBadFileGetsItsLineAndCause()
    {
        const std::vector<std::array<std::string, 2>> cases{
            {R"("expect":[{"that":"wnis"}])", ":2: \"wnis\" is not a known value"},
            {R"("seconds":5,"expect":[{"that":"wins","within":6}])", ":2: \"seconds\" must be more than 0"},
            {R"("expect":[])", ":1: a playtest must \"expect\" something"},
            {R"("expect":[{"that":"neverSeen","within":3}])", ":2: the file cannot have this"},
            {R"("expect":[{"that":"wins","within":-1}])", ":2: \"within\" must be between"},
            {R"("expect":[{"that":"reaches","object":4}])", ":2: \"state\" is missing"},
            {R"("seeds":{"from":0,"to":18446744073709551615},"expect":[{"that":"wins"}])", ":2: there must be between"},
            {R"("seeds":[-1],"expect":[{"that":"wins"}])", ":2: -1 is not a whole number"},
            {R"("solver":true,"expect":[{"that":"wins"}])" + std::string(walk), "not both"}};
        for (const auto& [body, cause] : cases)
            VERIFY_CONTAINS(parsed(body).error().text(), cause);
    }
};

namespace {
const int playtestTest = registered<PlaytestTest>();
}

} // namespace rehearsal::test

#include "PlaytestTest.moc"
