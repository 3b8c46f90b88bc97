#include "core/sim/space/CellRouter.h"
#include "tests/core/sim/Run.h"

#include <QDir>

#include <sstream>

namespace rehearsal::test {

class NavigationTest : public QObject {
    Q_OBJECT

    std::string m_errand =
        R"("parameters":{"goal":{"type":"object"}},"states":[{"name":"Go","tick":[{"do":"goTo","target":"$goal","within":0.1}],
        "transitions":[{"to":"There","when":{"if":"done"}}]},{"name":"There"}])";

    static std::string walker(int id, Cell cell, int goal, const std::string& more = {})
    {
        return thing(id, cell, "Mover Brain.behavior=b.json Brain.param.goal=#" + std::to_string(goal) + ' ' + more);
    }

    /// Threes of centres in any square of 4 pixels, not only in those of a grid.
    static int countPiles(std::vector<Vec2> centres)
    {
        int piles = 0;
        std::ranges::sort(centres, {}, &Vec2::x);
        for (auto a = centres.begin(); a != centres.end(); ++a) {
            for (auto b = a + 1; b != centres.end() && b->x - a->x <= 4; ++b) {
                for (auto c = b + 1; c != centres.end() && c->x - a->x <= 4; ++c)
                    piles += std::max({a->y, b->y, c->y}) - std::min({a->y, b->y, c->y}) <= 4 ? 1 : 0;
            }
        }
        return piles;
    }

private Q_SLOTS:
    void routesMatchEveryPublishedLength()
    {
        const QFileInfoList maps = QDir(REHEARSAL_SHARED "/paths").entryInfoList({"*.map"});
        REQUIRE_PRESENT(!maps.isEmpty(), "the public path maps");
        const Sandbox box;
        for (const QFileInfo& file : maps) {
            const std::string text = QString::fromStdString(readFile(file.filePath().toStdString()))
                                         .replace('@', '#')
                                         .replace('T', '#')
                                         .toStdString();
            const std::vector<std::string_view> lines = split(trimmed(text), '\n');
            std::vector<std::string> rows;
            for (const std::string_view row : std::span(lines).subspan(4))
                rows.emplace_back(trimmed(row));
            const std::string size =
                QString(R"(width="%1" height="%2")").arg(rows[0].size()).arg(rows.size()).toStdString();
            CellRouter router =
                CellRouter::of(Opened(box.write("m.tmx", tmx(layerOf("Walls", rows), size))).level()).value();

            std::istringstream cases(readFile(file.filePath().toStdString() + ".scen"));
            std::string skipped;
            std::getline(cases, skipped);
            Cell from;
            Cell to;
            int checked = 0;
            for (double length = 0;
                 cases >> skipped >> skipped >> skipped >> skipped >> from.x >> from.y >> to.x >> to.y >> length;
                 ++checked)
                QVERIFY2(std::abs(router.length(from, to).value_or(-1) - length) < 0.01,
                         qPrintable(file.fileName() + ' ' + QString::number(checked)));
            QVERIFY(checked > 400);
        }
    }

    void landmarksNeverChangeAWay()
    {
        constexpr int side = 96;
        Random random(3, 0);
        const auto anywhere = [&] { return cellOf({random.between(0, side), random.between(0, side)}); };
        Solids solids = Solids::empty({0, 0, side, side}).value();
        for (int wall = 0; wall < 900; ++wall)
            solids.add(Rect::around(anywhere().centre(), wall % 2 == 0 ? Vec2{1.5, 0.5} : Vec2{0.5, 1.5}));
        const NavGrid used(solids, {0.5, 0.5}, 1);
        const std::array goals{anywhere(), anywhere(), anywhere(), anywhere()};
        Pathfinder guided;
        Pathfinder plain;
        int informed = 0;
        int exact = 0;
        for (int round = 0; round < 4000; ++round) {
            const Cell from = anywhere();
            const Cell to = round % 2 == 0 ? anywhere() : goals[round / 2 % goals.size()];
            if (!used.isOpen(from) || !used.isOpen(to))
                continue;
            informed += used.landmarks().guide(from, to).atLeast(from) > 0 ? 1 : 0;
            exact += used.landmarks().guide(from, to).isExact() ? 1 : 0;
            // A search with a limit takes no guide.
            QCOMPARE(guided.search(used, from, to, 1e20), plain.search(used, from, to, 1e9));
            QVERIFY(guided.corners() == plain.corners());
        }
        QVERIFY(informed > 1000 && exact > 200);
    }

    void aWayIsStraightWhereItCanBe()
    {
        Run run({"..............", "..............", "......#.......", "......#.......", "......#......."},
                walker(1, {0, 4}, 2) + thing(2, {13, 4}, ""), m_errand);
        double walked = 0;
        QVERIFY(run.until(
            [&] { return walked += length(run.world().snapshot().bodies[0].moved), run.state(1) == "There"; }));
        // Eight directions would take 15.49.
        QVERIFY2(walked < 15, qPrintable(QString::number(walked)));
    }

    void aBodyTakesAGapThatFitsIt()
    {
        const std::vector<std::string> walls{"....#....", ".........", "....#....", "....#....",
                                             ".........", ".........", "....#...."};
        for (const auto& [side, wide] : {std::pair("16", false), {"17", true}, {"32", true}}) {
            Run run(walls,
                    replaced(walker(1, {0, 1}, 2), R"(="12")", std::string("=\"") + side + '"') + thing(2, {7, 1}, ""),
                    m_errand);
            QVERIFY(run.until([&] { return run.at(1).x > 4.5; }));
            QCOMPARE(run.at(1).y > 3, wide);
            QVERIFY(run.reaches(1, "There"));
        }
    }

    void twoPassInACorridorAndTheFastestDoesNotTunnel()
    {
        Run run({"##########", "..........", "##########"},
                walker(1, {0, 1}, 3) + walker(2, {9, 1}, 4) + thing(3, {9, 1}, "") + thing(4, {0, 1}, ""), m_errand);
        QVERIFY(run.until([&] { return run.state(1) == "There" && run.state(2) == "There"; }, 8));

        Run fast(room(40, 3), thing(1, {0, 1}, "Player Mover.speed=1000")
                                  + R"(<object type="wall" x="100" y="-9"><polyline points="0,0 3,99"/></object>)");
        QVERIFY(fast.give(1, Kind::Move, {1, 0.1}).wait(1).at(1).x < 6.1);
    }

    void wallsHoldInEveryOrientation()
    {
        const Sandbox box;
        box.write("b.json", R"({"format":"rehearsal.behavior","version":1,)" + m_errand + '}');
        std::vector rows = room(14, 14);
        rows[6] = rows[7] = "###########...";
        for (const std::string_view orientation : orientationNames) {
            const std::string attributes =
                R"(width="14" height="14" hexsidelength="8" skewx="4" orientation=")" + std::string(orientation) + '"';
            const Grid grid = Opened(box.write("m.tmx", tmx("", attributes))).level().grid();
            const auto cellAt = [&](Cell cell) { return cellOf(grid.toLevel(grid.centreOf(cell)) / 16); };
            Run run(box.write("m.tmx", tmx(layerOf("Walls", rows) + "<objectgroup>" + walker(1, cellAt({2, 2}), 2)
                                               + thing(2, cellAt({2, 11}), "") + "</objectgroup>",
                                           attributes)));
            bool inWall = false;
            QVERIFY2(run.until([&] {
                const Cell cell = grid.cellAt(grid.toScreen(run.at(1) * 16));
                inWall = inWall || ((cell.y == 6 || cell.y == 7) && cell.x < 11);
                return run.state(1) == "There";
            }),
                     std::string(orientation).c_str());
            QVERIFY(!inWall && run.world().tick() > 5 * ticksPerSecond);
        }
    }

    void crowdsGetThereWithoutEnteringWallsOrPilingUp()
    {
        REQUIRE_PRESENT(Files().exists(REHEARSAL_SHARED "/tools/make-crowd"), "the crowd generator");
        const Sandbox box;
        for (int seed = 1; seed <= qEnvironmentVariable("CROWD_SEEDS", "10").toInt(); ++seed) {
            runProgram(REHEARSAL_SHARED "/tools/make-crowd", {box.path("m.tmx"), "--size", "96", "--characters", "300",
                                                              "--goals", "5", "--seed", std::to_string(seed)});
            Run run(box.path("m.tmx"));
            std::set<ObjectId> arrived;
            int inWalls = 0;
            int piles = 0;
            std::vector<Vec2> centres;
            run.until(
                [&] {
                    centres.clear();
                    for (const ActorView& each : run.world().characters()) {
                        if (each.state == "Back")
                            arrived.insert(each.id);
                        inWalls += run.stage()->walls.fits(each.position / 16, each.role->half) ? 0 : 1;
                        centres.push_back(each.position);
                    }

                    piles += countPiles(centres);
                    return false;
                },
                90);
            QVERIFY2(arrived.size() >= 294 && inWalls == 0 && piles == 0,
                     qPrintable(QString("seed %1: %2 arrived, %3 in walls, %4 piles")
                                    .arg(seed)
                                    .arg(arrived.size())
                                    .arg(inWalls)
                                    .arg(piles)));
        }
    }
};

const int navigationTest = registered<NavigationTest>();

} // namespace rehearsal::test

#include "NavigationTest.moc"
