#include "tests/core/sim/Run.h"

namespace rehearsal::test {

/// What each of the stock's prefabs does.
class CharactersTest : public QObject {
    Q_OBJECT

    static std::string jumper(Cell cell) { return thing(1, cell, "Health.max=99", "jumper"); }

private Q_SLOTS:
    void wanderer()
    {
        Run run(room(30, 30), thing(1, {15, 15}, "", "wanderer"));
        double farthest = 0;
        QVERIFY(run.until([&] {
            return farthest = std::max(farthest, length(run.at(1) - Vec2{15.5, 15.5})), run.state(1) != "Wander";
        }));
        QVERIFY(run.world().tick() == 300 && farthest > 2 && farthest <= 6);
        QVERIFY(run.reaches(1, "Wander") && length(run.at(1) - Vec2{15.5, 15.5}) <= 0.5);
    }

    void guardPatrolsChasesSearchesAndCatches()
    {
        Run run(room(40, 8), thing(1, {35, 7}, "", "player") + thing(2, {2, 2}, "Route.path=#3", "guard")
                                 + line(3, {{2, 2}, {8, 2}}));
        QVERIFY(run.until([&] { return run.at(2).x > 8.4; }) && run.until([&] { return run.at(2).x < 2.6; }));
        QVERIFY(run.until([&] { return run.at(2).x > 3; }));
        run.put(1, {7, 2});
        QVERIFY(run.reaches(2, "Suspect", 0.1) && !run.reaches(2, "Chase", 0.55) && run.reaches(2, "Chase", 0.1));
        VERIFY_CONTAINS(run.world().headline().text(), "Seen by Guard at ");
        run.put(1, {35, 7});
        QVERIFY(run.reaches(2, "Check", 1.1) && run.reaches(2, "Search") && length(run.at(2) - Vec2{7.5, 2.5}) <= 0.5);
        QVERIFY(run.reaches(2, "Patrol", 3.1));
        run.put(1, {2, 2});
        QVERIFY(run.reaches(2, "Caught") && run.outcome() == Outcome::Lost);
    }

    void cameraCallsGuardsUntilItIsSwitchedOff()
    {
        Run run(room(20, 12), thing(1, {5, 5}, "", "player") + thing(2, {1, 5}, "", "camera")
                                  + thing(3, {10, 11}, "", "guard") + thing(4, {5, 6}, "", "switch"));
        QVERIFY(run.reaches(2, "Alarm") && run.reaches(3, "Check", 0.1));
        QVERIFY(run.world().snapshot().minds[run.index(3)].lastKnown == run.at(1));
        run.give(3, Kind::Nothing).give(1, Kind::Interact);
        QVERIFY(run.reaches(2, "Off", 0.1) && !run.wait(1).world().snapshot().minds[run.index(2)].seesPlayer);
        QVERIFY(run.reaches(2, "Scan", 7.1) && run.reaches(2, "Alarm"));
    }

    void archerShootsAndKeepsItsDistance()
    {
        Run run(room(20, 5), thing(1, {2, 2}, "Health.max=9", "player") + thing(2, {8, 2}, "", "archer"));
        QVERIFY(run.reaches(2, "Fire", 0.8) && run.until([&] { return run.health(1) == 8; }, 1));
        run.put(1, {7, 2});
        QVERIFY(run.reaches(2, "Retreat") && run.reaches(2, "Aim") && length(run.at(2) - run.at(1)) > 5);
    }

    void villagerGreetsAndPanics()
    {
        Run run(room(40, 40), thing(1, {1, 1}, "", "player") + thing(2, {20, 20}, "", "villager")
                                  + thing(3, {16, 20}, "Trigger.signal=alarm"));
        run.put(1, {21, 20});
        QVERIFY(run.reaches(2, "Greet", 0.1) && run.world().snapshot().minds[run.index(2)].saying == "Hello");
        run.put(1, {1, 1});
        QVERIFY(run.reaches(2, "Roam", 0.1));
        run.put(1, {16, 20});
        QVERIFY(run.reaches(2, "Panic", 0.1) && run.reaches(2, "Roam", 4.1) && run.at(2).x > 30);
    }

    void escortFollowsOneWithAKeyAndFearsGuards()
    {
        Run run(room(30, 9), thing(1, {2, 2}, "", "player") + thing(2, {4, 2}, "", "escort")
                                 + thing(3, {0, 2}, "", "key") + thing(4, {25, 2}, "Goal=false", "exit")
                                 + thing(5, {10, 5}, "Sight.enabled=false", "guard"));
        QVERIFY(!run.give(1, Kind::Move, {1, 0}).reaches(2, "Follow", 0.6));
        run.give(1, Kind::Move);
        run.put(1, {0, 2});
        run.wait(0.1).put(1, cellOf(run.at(2)));
        QVERIFY(run.reaches(2, "Follow", 0.5));
        run.put(1, {29, 2});
        QVERIFY(run.reaches(2, "Cower"));
        run.give(5, Kind::Nothing).put(5, {0, 8});
        QVERIFY(run.reaches(2, "Follow", 2.2) && run.until([&] { return !run.present(2); }));
    }

    void walkerTurnsAtWallsAndLedgesAndIsStomped()
    {
        Run run({"............", "............", "............", ".#..........", "#######...##"},
                jumper({11, 3}) + thing(2, {4, 3}, "", "walker"));
        Rect range;
        run.until([&] { return range = range.united({run.at(2), run.at(2)}), false; }, 15);
        QVERIFY(range.min.x < 2.7 && range.max.x > 6.3 && range.max.x < 7 && run.present(2));
        QVERIFY(run.until([&] { return std::abs(run.at(2).x - 4.2) < 0.1; }));
        run.put(1, {4, 2});
        QVERIFY(run.until([&] { return !run.present(2); }, 1) && run.health(1) == 99 && run.wait(0.2).at(1).y < 2.5);
    }

    void hopperHopsTwoHighAndThreeFar()
    {
        Run run(room(20, 8, true), jumper({4, 6}) + thing(2, {9, 6}, "", "hopper"));
        QVERIFY(run.reaches(2, "Hop", 1.1));
        const Vec2 from = run.at(2);
        double top = from.y;
        QVERIFY(run.until([&] { return top = std::min(top, run.at(2).y), run.state(2) == "Sit"; }));
        QVERIFY(std::abs(from.y - top - 2) < 0.3 && std::abs(from.x - run.at(2).x - 3) < 0.3);
    }

    void batSwoopsAtWhereThePlayerWas()
    {
        Run run(room(20, 8, true), jumper({6, 6}) + thing(2, {9, 3}, "", "bat"));
        QVERIFY(run.reaches(2, "Swoop", 0.1));
        run.put(1, {11, 6});
        QVERIFY(run.reaches(2, "Return") && std::abs(run.at(2).x - 6.5) < 0.2);
        run.put(1, {19, 6});
        QVERIFY(run.reaches(2, "Hang") && length(run.at(2) - Vec2{9.5, 3.5}) < 0.01);
    }

    void crusherDropsOnWhatIsBelow()
    {
        Run run(room(20, 9, true), jumper({2, 7}) + thing(2, {9, 2}, "", "crusher"));
        const Vec2 home = run.at(2);
        QVERIFY(!run.reaches(2, "Warn", 1));
        run.put(1, {9, 7});
        QVERIFY(run.reaches(2, "Warn", 0.1) && run.reaches(2, "Rest", 1) && run.health(1) == 98);
        run.put(1, {2, 7});
        QVERIFY(run.reaches(2, "Wait") && length(run.at(2) - home) < 0.01);
    }

    void bossTakesThreeStompsWhileDazedAndOpensTheDoor()
    {
        Run run(room(14, 10, true),
                jumper({6, 8}) + thing(2, {9, 8}, "", "boss") + thing(3, {6, 0}, "Door.signal=open_door"));
        for (int stomp = 1; stomp <= 3; ++stomp) {
            QVERIFY(stomp < 3 || run.reaches(2, "Leap"));
            QVERIFY(run.reaches(2, "Dazed") && run.present(3));
            run.put(1, {cellOf(run.at(2)).x, 5});
            QVERIFY(run.reaches(2, "Hurt", 1));
            run.put(1, {6, 8});
        }
        QVERIFY(!run.wait(0.1).present(2) && !run.present(3));
    }

    void playerFightsWithEitherWeapon()
    {
        Run run(room(20, 5), thing(1, {5, 2}, "", "player") + thing(2, {6, 2}, "Health.max=9")
                                 + thing(3, {4, 2}, "Health.max=9") + thing(4, {5, 0}, "Health.max=1"));
        QVERIFY(run.give(1, Kind::Attack).wait(1).health(2) == 8 && run.health(3) == 9);
        QVERIFY(run.give(1, Kind::SwapWeapon).give(1, Kind::Special).wait(2).health(2) == 7 && run.health(3) == 8);
        QVERIFY(!run.give(1, Kind::Face, {0, -1}).give(1, Kind::Shoot).wait(1).present(4));
        QVERIFY(
            std::abs(run.give(1, Kind::Face, {1, 0}).give(1, Kind::Dash).wait(0.3).give(1, Kind::Dash).wait(0.3).at(1).x
                     - 8)
            < 1e-9);
    }
};

const int charactersTest = registered<CharactersTest>();

} // namespace rehearsal::test

#include "CharactersTest.moc"
