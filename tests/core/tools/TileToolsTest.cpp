#include "core/base/Random.h"
#include "core/sim/space/Terrain.h"
#include "core/tools/actions/LayerActions.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/actions/TileActions.h"
#include "tests/core/tools/BinarySet.h"
#include "tests/core/tools/Desk.h"
#include "tests/support/Suite.h"

namespace rehearsal::test {
namespace {

std::string blank(int width, int height)
{
    return tmx(layerOf("Ground", std::vector(height, std::string(width, '.'))),
               "width=\"" + std::to_string(width) + "\" height=\"" + std::to_string(height) + '"');
}

} // namespace

class TileToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyToolPreviewsCancelsAndIsOneStepOnEveryKindOfMap()
    {
        using enum Tool;
        for (const std::string& kind : everyKindOfMap()) {
            for (const Tool tool : {Stamp, Terrain, Bucket, ShapeFill, Eraser}) {
                Desk desk(tmx(layerOf("Ground", std::vector(8, std::string(8, '#'))), kind));
                VERIFY_OK(desk.bench.run(SetTerrainSet{TilesetId{1}, 0, binarySet(WangKind::Corner)}));
                desk.bench.chooseTerrain({TilesetId{1}, 0, 1});
                desk.bench.chooseStamp({2, 1, {5, 6}});
                desk.bench.chooseTool(tool);
                const std::string before = desk.picture();

                desk.bench.move(Desk::at(desk.centreOf({3, 3})));
                const Sketch promised = desk.bench.sketch();
                QVERIFY2(promised.cells.contains({3, 3}), kind.c_str());
                desk.bench.press(Desk::at(desk.centreOf({3, 3})), Button::Left);
                desk.bench.move(Desk::at(desk.centreOf({5, 6})));
                desk.bench.escape();
                QCOMPARE(desk.picture(), before);

                desk.click(desk.centreOf({3, 3}));
                for (const Cell cell : tool == ShapeFill ? std::vector<Cell>() : promised.cells.cells())
                    QCOMPARE(desk.level().map().layers[0].tileAt(cell), promised.tiles.at(cell));
                desk.history.undo();
                desk.dragCells({3, 3}, {5, 6});
                QVERIFY2(desk.picture() != before && desk.history.done() == 2, kind.c_str());
                if (tool == Terrain)
                    QCOMPARE(seamsIn(desk.level()), 0);
            }
        }
    }

    void aStrokeLeavesNoGapsAndStaysInsideTheLayerAndTheSelection()
    {
        Desk desk(blank(4, 3));
        desk.bench.chooseStamp({1, 1, {2}});
        desk.bench.press({{-40, 8}}, Button::Left);
        desk.bench.move({{56, 8}});
        desk.bench.move({{56, 400}});
        desk.bench.release(Button::Left);
        QCOMPARE(desk.picture(), "2222/...2/...2");
        desk.bench.selectCells(CellSet({1, 1, 1, 2}));
        desk.dragCells({0, 2}, {3, 2});
        QCOMPARE(desk.picture(), "2222/...2/.2.2");
    }

    void shiftDrawsLinesAndEllipsesWithTwoClicks()
    {
        Desk desk(blank(5, 5));
        desk.bench.chooseStamp({1, 1, {3}});
        desk.click(desk.centreOf({0, 0}), "s");
        QCOMPARE(desk.history.done(), 0U);
        desk.click(desk.centreOf({4, 4}), "s");
        QCOMPARE(desk.picture(), "3..../.3.../..3../...3./....3");
        desk.history.undo();
        desk.click(desk.centreOf({2, 2}), "sc");
        desk.click(desk.centreOf({4, 4}), "sc");
        QCOMPARE(desk.picture(), ".333./3...3/3...3/3...3/.333.");
    }

    void stampsAreCapturedCutFlippedAndTurned()
    {
        Desk desk(blank(4, 3));
        desk.bench.run(PaintTiles{LayerId{1}, {{{0, 0}, 1}, {{1, 0}, 2}}});
        desk.dragCells({0, 0}, {1, 0}, "s", Button::Right);
        QCOMPARE(desk.picture(), "..../..../....");
        reorient(desk.bench, Reorientation::TurnRight);
        constexpr Gid right = flippedDiagonally | flippedHorizontally;
        QVERIFY(desk.bench.brush().stamp == (Stamp{1, 2, {1 | right, 2 | right}}));
        reorient(desk.bench, Reorientation::FlipVertically);
        QVERIFY(desk.bench.brush().stamp.gids
                == (std::vector{2 | right | flippedVertically, 1 | right | flippedVertically}));
    }

    void stampsKeepTheirShapeAndComeFullCircleOnEveryKindOfMap()
    {
        for (const std::string& kind : everyKindOfMap()) {
            const Grid grid = Desk(tmx({}, kind)).level().grid();
            const auto shapeOf = [&](const Stamp& stamp, Cell centre) {
                std::map<Gid, Vec2> places;
                stamp.forEachRunAt(grid, centre, [&](Cell cell, std::span<const Gid> run) {
                    for (const Gid gid : run)
                        places[gid] = grid.centreOf(std::exchange(cell, cell + Cell{1, 0}));
                });
                for (const Vec2 first = places.begin()->second; auto& [gid, place] : places)
                    place = place - first;
                return places;
            };
            const Stamp stamp{2, 3, {1, 2, 3, 4 | flippedHorizontally, 5, 6}, {3, 1}};
            QVERIFY2(shapeOf(stamp, {4, 4}) == shapeOf(stamp, {-3, 5}), kind.c_str());
            Stamp turned = stamp;
            for (int turn = 0; turn < (grid.orientation() == Orientation::Hexagonal ? 6 : 4); ++turn)
                turned = turned.reoriented(grid, Reorientation::TurnRight);
            const Stamp mirrored = stamp.reoriented(grid, Reorientation::TurnLeft)
                                       .reoriented(grid, Reorientation::FlipHorizontally)
                                       .reoriented(grid, Reorientation::TurnLeft)
                                       .reoriented(grid, Reorientation::FlipHorizontally);
            QVERIFY2(shapeOf(turned, {}) == shapeOf(stamp, {}) && shapeOf(mirrored, {}) == shapeOf(stamp, {}),
                     kind.c_str());
        }
    }

    void randomModeFollowsTheTilesProbabilities()
    {
        Desk desk(blank(40, 40));
        desk.bench.run(SetField{Tiles{{2}}, "probability", 3.0});
        desk.bench.run(SetField{Tiles{{3}}, "probability", 0.0});
        desk.bench.chooseStamp({3, 1, {1, 2, 3}});
        desk.bench.changeBrush([](Brush& brush) { brush.random = true; });
        desk.bench.chooseTool(Tool::Bucket);
        desk.click({8, 8});
        QVERIFY(std::abs(std::ranges::count(desk.picture(), '2') - 1200) < 60);
        QCOMPARE(std::ranges::count(desk.picture(), '1') + std::ranges::count(desk.picture(), '2'), 1600);
    }

    void fillsRepeatTheStampAndTakeModifiers()
    {
        Desk desk(tmx(layerOf("Ground", {"..#..", "..#..", "..#.."}), R"(width="5" height="3")"));
        desk.bench.chooseTool(Tool::Bucket);
        desk.bench.chooseStamp({1, 2, {4, 5}});
        desk.click({8, 8});
        QCOMPARE(desk.picture(), "441../551../441..");
        desk.bench.selectCells(CellSet({1, 1, 3, 1}));
        desk.click({8, 8}, "s");
        QCOMPARE(desk.picture(), "441../5444./441..");
        desk.bench.selectCells({});
        desk.bench.chooseTool(Tool::ShapeFill);
        desk.bench.chooseStamp({1, 1, {7}});
        desk.dragCells({3, 1}, {4, 1}, "sac");
        QCOMPARE(desk.picture(), "44777/54747/44777");
        desk.bench.chooseTool(Tool::Eraser);
        desk.dragCells({0, 0}, {2, 1}, {}, Button::Right);
        QCOMPARE(desk.picture(), "...77/...47/44777");
    }

    void aFillOnStaggeredCellsGoesByTheirEdges()
    {
        Desk desk(tmx(layerOf("Ground", {"....", "####", "...."}),
                      R"(width="4" height="3" orientation="staggered" staggeraxis="y")"));
        desk.bench.run(Fill{LayerId{1}, {1, 0}, 2});
        QCOMPARE(desk.picture(), ".2../1111/....");
    }

    void selectionsAddSubtractAndIntersect()
    {
        Desk desk(tmx(layerOf("Ground", {"##.#", "#..#", "...."})));
        const auto count = [&] { return desk.bench.focus().cells.count(); };
        desk.bench.chooseTool(Tool::Wand);
        desk.click({8, 8});
        QCOMPARE(count(), 3);
        desk.bench.chooseTool(Tool::SameTile);
        desk.click({56, 8}, "s");
        QCOMPARE(count(), 5);
        desk.bench.chooseTool(Tool::SelectArea);
        desk.dragCells({0, 0}, {0, 2}, "c");
        QCOMPARE(count(), 3);
        desk.dragCells({0, 0}, {9, 0}, "sc");
        QVERIFY(desk.bench.focus().cells.cells() == (std::vector<Cell>{{1, 0}, {3, 0}}));
        invertSelection(desk.bench);
        QCOMPARE(count(), 10);
        deleteSelection(desk.bench);
        QCOMPARE(desk.picture(), ".1.1/..../....");
    }

    void draggingASelectionMovesItsLayersAndObjects()
    {
        Desk desk(tmx(
            layerOf("Floor", {"##..", "##..", "...#"}) + layerOf("Top", {"#...", "....", "...."})
            + R"(<objectgroup><object id="1" x="20" y="4" width="8" height="8"/><object id="2" x="50" y="40"/></objectgroup>)"));
        desk.bench.chooseTool(Tool::SelectArea);
        desk.dragCells({0, 0}, {1, 1});
        desk.bench.press(Desk::at({8, 8}), Button::Left);
        desk.bench.move(Desk::at({24, 8}));
        desk.bench.escape();
        QVERIFY(desk.picture() == "11../11../...1" && desk.bench.focus().cells == CellSet({0, 0, 2, 2}));

        desk.dragCells({0, 0}, {9, 1});
        QCOMPARE(desk.picture(0) + ' ' + desk.picture(1), "..../..11/..11 ..../..1./....");
        QVERIFY(desk.object(1).position() == (Vec2{52, 20}) && desk.object(2).x == 50);
        QVERIFY(desk.bench.focus().cells == CellSet({2, 1, 2, 2}) && desk.history.done() == 1);
        desk.dragCells({2, 1}, {0, 1}, "a");
        QCOMPARE(desk.picture(0) + ' ' + desk.picture(1), "..../..11/..11 ..../1.../....");
    }

    void aDraggedSelectionKeepsItsShapeOnEveryKindOfMap()
    {
        for (const std::string& kind : everyKindOfMap()) {
            Desk desk(tmx(layerOf("Ground", std::vector(8, std::string(8, '.'))) + R"(<objectgroup/>)", kind));
            const Grid grid = desk.level().grid();
            const Vec2 start = grid.toLevel(desk.centreOf({2, 2}));
            desk.bench.run(PlaceObject{LayerId{2}, {.x = start.x, .y = start.y, .shape = Shape::Point}});
            desk.bench.run(FillArea{LayerId{1}, CellSet({1, 1, 2, 2}), {2, 2, {1, 2, 3, 4}}});
            desk.bench.chooseTool(Tool::SelectArea);
            desk.dragCells({1, 1}, {2, 2});
            desk.dragCells({1, 1}, {4, 2});
            const Vec2 landed = desk.centreOf({2, 2}) + desk.centreOf({4, 2}) - desk.centreOf({1, 1});
            QCOMPARE(desk.level().map().layers[0].tileAt(grid.cellAt(landed)), 4U);
            QVERIFY2(length(grid.toScreen(desk.object(1).position()) - landed) < 1e-6, kind.c_str());
        }
    }

    void replacingKeepsFlipsAndCounts()
    {
        Desk desk(tmx(layerOf("A", {"#...", "....", "...#"}) + layerOf("B", {"#...", "....", "...."})));
        desk.bench.run(PaintTiles{LayerId{1}, {{{1, 0}, 1 | flippedVertically}}});
        QCOMPARE(matchesOf(desk.level(), replacing(desk.bench, 1, 9, true)).second, 4);
        QCOMPARE(matchesOf(desk.level(), replacing(desk.bench, 1, 9, false)).second, 1);
        desk.bench.run(replacing(desk.bench, 1, 9, true));
        QCOMPARE(desk.picture(0) + desk.picture(1), "99../..../...99.../..../....");
        QCOMPARE(desk.level().map().layers[0].tileAt({1, 0}), 9 | flippedVertically);
    }

    void aToolThatCannotActSaysWhy()
    {
        Desk desk(blank(4, 3));
        desk.click({8, 8});
        VERIFY_CONTAINS(desk.refusal, "Pick a tile first");
        desk.bench.chooseTool(Tool::Terrain);
        desk.click({8, 8});
        VERIFY_CONTAINS(desk.refusal, "Pick a terrain first");
        desk.bench.run(SetField{LayerId{1}, "locked", true});
        desk.bench.chooseTool(Tool::Eraser);
        desk.click({8, 8});
        QCOMPARE(std::exchange(desk.refusal, {}), "The layer \"Ground\" is locked.");
        selectAll(desk.bench);
        newLayerFromSelection(desk.bench, true);
        QCOMPARE(desk.refusal, "The layer \"Ground\" is locked.");
    }
};

namespace {
const int tileToolsTest = registered<TileToolsTest>();
}

} // namespace rehearsal::test

#include "TileToolsTest.moc"
