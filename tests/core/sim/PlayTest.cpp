#include "core/sim/play/Pilot.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {
namespace {

/// Plays with keys that a seed picks.
void fumble(Pilot& pilot, int ticks)
{
    Random random(7, 0);
    for (int tick = 0; tick < ticks; ++tick) {
        const auto key = static_cast<GameKey>(random.next() % 11);
        if (tick % 5 == 0)
            random.next() % 3 == 0 || key == GameKey::Right ? pilot.press(key) : pilot.release(key);
        pilot.step();
    }
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSampleHasItsPinnedHash()
    {
        for (const auto& [name, hash] : {std::pair("/meadow.tmx", "d42ad9c2c12ae0a7"),
                                         {"/vault.tmx", "e738685eefd4514b"},
                                         {"/hills.tmx", "7f268dba4fff2c4"}}) {
            const Run run(samples + name);
            QCOMPARE(run.note(), "");
            Pilot pilot(run.stage());
            fumble(pilot, 1800);
            QCOMPARE(QString::number(pilot.world().hash(), 16), hash);
        }
    }

    void aDecimalCommaChangesNeitherHashNorFile()
    {
        const Sandbox box;
        REQUIRE_PRESENT(runProgram("localedef", {"-i", "fr_FR", "-f", "UTF-8", box.path("fr_FR.UTF-8")}).status == 0,
                        "the locales package");
        qputenv("LOCPATH", box.path().c_str());
        const std::locale before = std::locale::global(std::locale("fr_FR.UTF-8"));
        const auto restore = qScopeGuard([&] { std::locale::global(before); });
        QCOMPARE(std::to_string(0.5), "0,500000");
        eachSampleHasItsPinnedHash();
        VERIFY_CONTAINS(
            Opened(samples + "/meadow.tmx").script(R"({"command":"moveObjects","ids":[1],"dx":1000.5})").bytes(),
            "x=\"1002.5\"");
    }

    void aSnapshotFromAnyTickHasTheSameFuture()
    {
        for (const char* name : {"/meadow.tmx", "/vault.tmx", "/hills.tmx"}) {
            const Run run(samples + name);
            Pilot pilot(run.stage());
            fumble(pilot, 400);
            World first(run.stage(), 1);
            World second(run.stage(), 2);
            while (first.tick() < 400) {
                for (second.restore(first.snapshot()); second.tick() < 400; second.step())
                    giveInputs(second, pilot.recording());
                QCOMPARE(second.hash(), pilot.world().hash());
                giveInputs(first, pilot.recording());
                first.step();
            }
        }
    }

    void aSnapshotBringsDoorsBack()
    {
        Run run(room(5, 1), thing(1, {0, 0}, "Player Mover") + thing(2, {2, 0}, "Door"));
        const WorldState closed = run.world().snapshot();
        QVERIFY(run.give(1, Kind::Move, {1, 0}).wait(2).world().scene().solids().fits({2.5, 0.5}, {0.1, 0.1}));
        run.world().restore(closed);
        QVERIFY(!run.world().scene().solids().fits({2.5, 0.5}, {0.1, 0.1}));
    }

    void oneCharacterDoesNotChangeAnothersLuck()
    {
        const std::string far = thing(5, {30, 5}, "", "wanderer");
        QVERIFY(Run(room(40, 12), far).wait(20).at(5)
                == Run(room(40, 12), thing(1, {3, 5}, "", "wanderer") + far).wait(20).at(5));
    }

    void severalAreTakenAndGivenBack()
    {
        const Run run(room(30, 30), thing(1, {5, 5}, "", "wanderer") + thing(2, {5, 20}, "", "wanderer")
                                        + thing(3, {20, 5}, "", "player"));
        Pilot pilot(run.stage());
        const auto moved = [&](int actor) { return pilot.world().snapshot().bodies[actor].moved; };
        pilot.takeControl(std::array{ObjectId{1}, ObjectId{2}});
        pilot.press(GameKey::Down);
        pilot.release(GameKey::Down);
        pilot.step();
        QVERIFY(moved(0).x == 0 && moved(0).y > 0 && moved(1).y > 0 && moved(2) == Vec2());
        pilot.step();
        QVERIFY(moved(0) == Vec2());

        pilot.giveBack();
        pilot.press(GameKey::Left);
        pilot.step();
        QVERIFY(moved(0).y != 0 && moved(2).x < 0);
    }

    void movesAreTakenBackOneByOneAndRunsReplay()
    {
        const Run run(samples + "/vault.tmx");
        Pilot pilot(run.stage());
        std::vector<std::uint64_t> before;
        for (const GameKey key : {GameKey::Down, GameKey::Right, GameKey::Dash}) {
            before.push_back(pilot.world().hash());
            pilot.press(key);
            for (int tick = 0; tick < 50; ++tick)
                pilot.step();
        }
        const std::uint64_t end = pilot.world().hash();
        pilot.replay();
        while (pilot.isReplaying()) {
            pilot.press(GameKey::Up);
            pilot.step();
        }
        QCOMPARE(pilot.world().hash(), end);

        Timeline fromFile(run.stage(), readRecording(writeRecording(pilot.recording()), "run").value());
        fromFile.seek(150);
        QCOMPARE(fromFile.world().hash(), end);

        for (; !before.empty(); before.pop_back()) {
            pilot.takeBack();
            QCOMPARE(pilot.world().hash(), before.back());
        }
        QVERIFY(pilot.recording().inputs.empty());
    }

    void aBadRecordingIsNamed()
    {
        const std::string head = R"({"format":"rehearsal.recording","version":1,"commands":[)"
                                 "\n";
        QCOMPARE(readRecording(head + R"({"tick":1,"actor":1,"do":"fly"}]})", "r").error().text(),
                 "r:2: \"fly\" is not a known command");
        VERIFY_CONTAINS(readRecording(head + R"({"tick":-1,"actor":1,"do":"jump"}]})", "r").error().text(),
                        "r:2: \"tick\" must be between 0 and");
        VERIFY_CONTAINS(readRecording(head + R"({"tick":1,"actor":1,"do":"move","dx":1}]})", "r").error().text(),
                        "the unknown key \"dx\"");
    }
};

const int playTest = registered<PlayTest>();

} // namespace rehearsal::test

#include "PlayTest.moc"
