#include "core/sim/Looks.h"
#include "core/sim/space/SolidRules.h"
#include "tests/core/sim/Run.h"

namespace rehearsal::test {

class ComponentsTest : public QObject {
    Q_OBJECT

    static std::string jumper(Cell cell)
    {
        return thing(1, cell, "Player Mover.mode=platformer Mover.speed=6 Mover.jumpHeight=2.5");
    }

    static double highestOf(Run& run, double seconds)
    {
        const double ground = run.at(1).y;
        double top = ground;
        run.until([&] { return top = std::min(top, run.at(1).y), false; }, seconds);
        return ground - top;
    }

private Q_SLOTS:
    void aJumpIsAsHighAsItSaysUnlessItIsCutShort()
    {
        Run run(room(9, 8, true), jumper({4, 6}));
        QVERIFY(std::abs(highestOf(run.wait(1).give(1, Kind::Jump), 2) - 2.5) < 0.01);
        QVERIFY(std::abs(highestOf(run.give(1, Kind::Jump, {0, 1}), 2) - 1) < 0.01);
        QVERIFY(highestOf(run.give(1, Kind::Jump).give(1, Kind::EndJump), 2) < 1);
    }

    void aJumpWorksJustAfterALedgeAndJustBeforeLanding()
    {
        const auto jumpsAfter = [](double late) {
            Run run({"........", "........", "##......", "........", "........", "........"}, jumper({0, 1}));
            run.wait(0.5).give(1, Kind::Move, {1, 0}).until([&] { return run.at(1).x > 2.375; });
            return highestOf(run.wait(late).give(1, Kind::Jump), 0.5) > 2;
        };
        QVERIFY(jumpsAfter(0.05) && !jumpsAfter(0.2));

        Run run(room(9, 8, true), jumper({4, 2}));
        QVERIFY(run.until([&] { return run.at(1).y > 6; }));
        QVERIFY(highestOf(run.give(1, Kind::Jump), 1) > 1.5);
    }

    void slopesAreWalkedAndLedgesAreJumpedThrough()
    {
        Run hills(samples + "/hills.tmx");
        hills.wait(0.5).give(1, Kind::Move, {1, 0});
        double top = 99;
        int airborne = 0;
        QVERIFY(hills.until(
            [&] {
                top = std::min(top, hills.at(1).y);
                airborne += hills.world().scene().standsAt(hills.at(1), {0.375, 0.375}) ? 0 : 1;
                return hills.at(1).x > 15.5;
            },
            2.3));
        QVERIFY(std::abs(top - 8.625) < 0.01 && airborne == 0);

        Run run(room(9, 8, true), jumper({4, 6}) + thing(2, {4, 5}, "solid oneWay"));
        QCOMPARE(run.wait(0.5).give(1, Kind::Jump).wait(2).at(1).y, 5.125 - 0.375);
    }

    void fallingOutOfTheLevelLoses()
    {
        QCOMPARE(Run(room(4, 4), jumper({1, 1})).wait(1).world().headline().text(), "Lost at 0.4 s");
    }

    void aKeyOpensADoorAndAWalkerPlansAnew()
    {
        const std::vector<std::string> walls{"....#....", ".........", "....#...."};
        const std::string behavior =
            R"("parameters":{"goal":{"type":"object"}},"states":[{"name":"Go","tick":[{"do":"goTo","target":"$goal"}]}])";
        Run run(walls,
                thing(1, {2, 1}, "Player Mover") + thing(2, {0, 1}, "Pickup.item=gold")
                    + thing(3, {4, 1}, "Door.needs=gold") + thing(4, {8, 1}, "Goal")
                    + thing(5, {7, 0}, "Mover Brain.behavior=b.json Brain.param.goal=#6") + thing(6, {1, 2}, ""),
                behavior);
        QVERIFY(run.give(1, Kind::Move, {1, 0}).wait(3).at(1).x < 4 && run.at(5).x > 4.5 && run.present(3));
        QVERIFY(run.give(1, Kind::Move, {-1, 0}).until([&] { return !run.present(2); }));
        QVERIFY(run.give(1, Kind::Move, {1, 0}).until([&] { return !run.present(3); }));
        run.give(1, Kind::Move).put(1, {0, 0});
        QVERIFY(run.until([&] { return length(run.at(5) - run.at(6)) <= 0.51; }, 2.5));
        run.put(1, {8, 1});
        QCOMPARE(run.wait(0.1).outcome(), Outcome::Won);
    }

    void hazardsHurtAndPickupsHealAndArm()
    {
        QCOMPARE(Run(room(4, 1), thing(1, {0, 0}, "Player Mover") + thing(2, {0, 0}, "Hazard")).wait(0.1).outcome(),
                 Outcome::Lost);
        Run run(room(9, 1), thing(1, {0, 0}, "Player Mover Health.max=5") + thing(2, {0, 0}, "Hazard.damage=2")
                                + thing(3, {3, 0}, "Pickup.heals=9 Weapon.kind=projectile")
                                + thing(4, {8, 0}, "Health.max=1"));
        QVERIFY(run.wait(0.4).health(1) == 3 && run.wait(0.2).health(1) == 1);
        run.put(1, {1, 0});
        QVERIFY(run.give(1, Kind::Shoot).wait(1).present(4));
        run.put(1, {3, 0});
        QVERIFY(run.wait(0.1).health(1) == 5 && !run.give(1, Kind::Shoot).wait(1).present(4));
    }

    void aRouteLoopsOrGoesBackAndWaits()
    {
        const auto stops = [](const std::string& mode) {
            Run run(room(9, 9), thing(1, {0, 0}, "Mover.speed=8 Route.path=#2 Route.wait=0.5 Route.mode=" + mode)
                                    + line(2, {{1, 1}, {5, 1}, {5, 5}}));
            std::string visited = " ";
            run.until([&] {
                const char point = run.at(1).x < 3 ? 'a' : run.at(1).y < 3 ? 'b' : 'c';
                if (run.world().tick() + 20 == run.world().snapshot().minds[0].waitUntil)
                    visited += point;
                return visited.size() == 6;
            });
            return visited;
        };
        QCOMPARE(stops("loop"), " abcab");
        QCOMPARE(stops("byShape"), " abcba");
        QCOMPARE(stops("once"), " ab");
    }

    void sightHasARangeAndAnAngleAndStopsAtWalls()
    {
        Run run({".......", "...#...", "...#...", "......."}, thing(1, {1, 1}, "Sight.range=5 Sight.angle=90"));
        const Scene& scene = run.world().scene();
        QVERIFY(scene.sees(0, {2.9, 1.5}) && scene.sees(0, {2.5, 2.4}));
        QVERIFY(!scene.sees(0, {4.5, 1.5}) && !scene.sees(0, {2.5, 2.6}) && !scene.sees(0, {0.5, 1.5}));
        QVERIFY(!encloses(sightArea(run.world(), 0), Vec2{4.5, 1.5} * 16)
                && encloses(sightArea(run.world(), 0), Vec2{2.5, 1.5} * 16));
    }

    void spritesFollowTheWalkAndTheState()
    {
        Run run(room(9, 9),
                thing(1, {4, 4}, "Mover Sprite.stand=tiles:1 Sprite.right=tiles:2 Sprite.up=tiles:3")
                    + thing(2, {0, 0}, "Brain.behavior=b.json Sprite.state.Nap=tiles:4"),
                R"("states":[{"name":"Nap"}])");
        const auto shown = [&](Vec2 move) {
            const TileRef tile = spriteOf(run.give(1, Kind::Move, move).wait(0.1).world(), 0).value();
            return tile.flags == 0 ? tile.id : -tile.id;
        };
        QVERIFY(shown({}) == 1 && shown({1, 0}) == 2 && shown({-1, 0}) == -2 && shown({0, -1}) == 3);
        QCOMPARE(spriteOf(run.world(), 1).value().id, 4);
    }

    void spawningKeepsToItsOwnLimitAndStopsAtTheWorlds()
    {
        Run few(room(20, 20),
                thing(1, {9, 9},
                      "Spawner.prefab=" + samples + "/rehearsal-stock/wanderer.tx Spawner.every=1 Spawner.limit=3"));
        QVERIFY(few.wait(2.5).world().characters().size() == 2 && few.wait(9).world().characters().size() == 3);
        QVERIFY(length(few.at(2) - few.at(3)) > 0.5);

        Run runaway(room(200, 200), thing(1, {99, 99}, "Spawner.prefab=child.tx Spawner.every=0.01"));
        QCOMPARE(runaway.wait(0.3).world().characters().size(), std::size_t{mostSpawned});
        VERIFY_CONTAINS(runaway.world().headline().text(), "Spawning stopped at the limit of 10,000");
    }

    void whatIsSolidFollowsTheMostSpecificRule()
    {
        const Sandbox box;
        const Opened map(
            box.write("m.tmx", tmx(R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
            <tile id="1"><properties><property name="Solid" type="bool" value="false"/></properties></tile>
            <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile>
            <tile id="3"><objectgroup><object x="0" y="0" width="4" height="16"/></objectgroup></tile></tileset>
            <layer name="Top COLLISIONS" visible="0"><data encoding="csv">1,2,0,0, 0,0,0,0, 0,0,0,0</data></layer>
            <layer name="Art"><data encoding="csv">0,0,1,3, 2147483652,0,0,0, 0,0,0,0</data></layer>
            <layer name="Walls"><properties><property name="solid" type="bool" value="false"/></properties>
             <data encoding="csv">0,0,0,0, 0,1,3,0, 0,0,0,0</data></layer>
            <objectgroup><object type="Platform" x="0" y="32" width="16" height="16"/>)"
                                   + thing(2, {1, 2}, "solid") + thing(3, {2, 2}, "") + "</objectgroup>")));
        std::string found;
        for (int cell = 0; cell < 12; ++cell)
            found += solidCells(map.level()).at({cell % 4, cell / 4}) != 0 ? '#' : '.';
        QCOMPARE(found, "#..##...##..");
        QVERIFY(!solidAt(map.level(), {2, 24}));
        QCOMPARE(solidAt(map.level(), {14, 24})->message().text(), "Solid by the tile's collision shapes, in Art");
    }

    void everyPairOfComponentsWorksOrSaysWhatItLacks()
    {
        for (const ComponentInfo& first : allComponents()) {
            for (const ComponentInfo& second : allComponents()) {
                Run run(room(4, 3, true), thing(1, {1, 1}, std::string(first.name).append(" ").append(second.name))
                                              + thing(2, {1, 1}, "Player Mover Health Weapon"));
                for (int press = 0; press < Orders::pressKinds; ++press)
                    run.give(1, static_cast<Kind>(press)).give(2, static_cast<Kind>(press)).wait(0.1);
                const std::string note = run.note();
                QVERIFY2(note.empty() || note.find(" needs a ") != std::string::npos
                             || note.find("cannot have a") != std::string::npos,
                         note.c_str());
                QCOMPARE(run.stage()->roles[0].broken, !note.empty());
            }
        }
        QCOMPARE(Run(room(2, 2), thing(1, {}, "Player")).note(), "object 1: Player needs a Mover");
        QCOMPARE(Run(room(2, 2), thing(1, {}, "Mover.sped=2")).note(), "object 1: Mover.sped is not a field of Mover");
        QVERIFY(Run(room(2, 2), thing(1, {}, "Health=3 Mover=false Mover.speed=1")).stage()->roles.empty());
    }
};

const int componentsTest = registered<ComponentsTest>();

} // namespace rehearsal::test

#include "ComponentsTest.moc"
