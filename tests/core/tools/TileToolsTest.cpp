#include "core/base/Random.h"
#include "core/sim/space/Terrain.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/actions/TileActions.h"
#include "tests/core/tools/Desk.h"
#include "tests/support/Suite.h"

namespace rehearsal::test {
namespace {

std::string blank(int width, int height, const std::string& more = {})
{
    return tmx(layerOf("Ground", std::vector(height, std::string(width, '.'))) + more,
               "width=\"" + std::to_string(width) + "\" height=\"" + std::to_string(height) + '"');
}

/// Sixteen tiles that count in binary through their corners or edges: terrain 1 where a bit is set, and else 2.
WangSet binarySet(WangKind kind)
{
    WangSet set{.name = "set", .kind = kind, .colors = {{.name = "a"}, {.name = "b"}}};
    for (int tile = 0; tile < 16; ++tile) {
        set.tiles.push_back({tile, std::vector(8, 0)});
        for (int bit = 0; bit < 4; ++bit)
            set.tiles.back().colors[2 * bit + (kind == WangKind::Corner ? 1 : 0)] = (tile >> bit & 1) != 0 ? 1 : 2;
    }
    return set;
}

/// How many pairs of neighbours disagree about a mark that they share.
int seamsIn(const Level& level, int position = 0)
{
    const Tileset& tileset = *level.tilesetOf(level.map().tilesets[0]);
    const TerrainSet set(tileset, terrainSetsOf(tileset)[position], 1);
    const Layer& layer = level.map().layers[0];
    int seams = 0;
    layer.cells.forEachTile([&](Cell cell, Gid gid) {
        for (const int side : {2, 4}) {
            const TerrainMarks* own = set.marksOf(gid);
            const TerrainMarks* next = set.marksOf(layer.tileAt(level.grid().stepped(cell, markDirections[side])));
            for (int along = -1; along <= 1 && own && next; ++along)
                seams += (*own)[side + along] != (*next)[(side + 4 - along) % 8] ? 1 : 0;
        }
    });
    return seams;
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
                stamp.forEachTileAt(grid, centre, [&](Cell cell, Gid gid) { places[gid] = grid.centreOf(cell); });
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

    void terrainLeavesNoSeamsInCornerEdgeAndMixedSets()
    {
        WangSet mixed{.name = "blob", .kind = WangKind::Mixed, .colors = {{.name = "a"}, {.name = "b"}}};
        for (int tile = 0; tile < 256; ++tile) {
            WangTile marks{tile};
            for (int mark = 0; mark < 8; ++mark)
                marks.colors.push_back((tile >> mark & 1) != 0 ? 1 : 2);
            // Only the 47 in which a corner is inside where both its edges are.
            if (const int edges = tile & 0x55; (tile & 0xaa & ~(edges << 1 & (edges >> 1 | edges << 7))) == 0)
                mixed.tiles.push_back(marks);
        }
        QCOMPARE(mixed.tiles.size(), 47U);
        for (const WangSet& set : {binarySet(WangKind::Corner), binarySet(WangKind::Edge), mixed}) {
            Desk desk(tmx(layerOf("Ground", std::vector(10, std::string(10, '#'))), R"(width="10" height="10")"));
            VERIFY_OK(desk.bench.run(FitTileset{TilesetId{1}, {{256, 256}, {16, 16}}}));
            VERIFY_OK(desk.bench.run(SetTerrainSet{TilesetId{1}, 0, set}));
            Random random(5, 0);
            for (int stroke = 0; stroke < 60; ++stroke) {
                desk.bench.chooseTerrain({TilesetId{1}, 0, stroke % 3 == 2 ? 2 : 1});
                desk.bench.chooseTool(stroke % 5 == 4 ? Tool::ShapeFill : Tool::Terrain);
                const Vec2 from{random.between(0, 160), random.between(0, 160)};
                desk.drag(from, from + Vec2{random.between(-30, 30), random.between(-30, 30)});
                QCOMPARE(seamsIn(desk.level()), 0);
            }
            QVERIFY(desk.history.done() > 40);
        }
    }

    void terrainsWithNoTransitionMeetByWayOfAThird()
    {
        Opened map(samples + "/meadow.tmx");
        const LayerId ground = map.level().map().layers[0].id;
        VERIFY_OK(
            map.editor.run(PaintTerrain{ground, TilesetId{1}, 0, {.terrain = 2, .cells = CellSet({2, 2, 12, 12})}}));
        VERIFY_OK(map.editor.run(PaintTerrain{ground, TilesetId{1}, 0, {3, {{{8, 8}, 7}}}}));
        QCOMPARE(seamsIn(map.level()), 0);
        // Water in its top left corner, and grass in the others.
        QCOMPARE(map.level().map().layers[0].tileAt({8, 8}), 26U);
    }

    void aBlockInAUsualLayoutBecomesATerrainSet()
    {
        const auto read = [](std::string_view layout, int columns, Color outside) {
            std::vector<BlockTile> block;
            for (const char digit : layout) {
                const auto bits = std::string_view("0123456789abcdef").find(digit);
                const auto side = [&](int bit) {
                    return digit == '.' ? Color{0xff0000ff} : (bits >> bit & 1) != 0 ? Color{0xff806040} : outside;
                };
                block.push_back({static_cast<int>(block.size()),
                                 {outside, side(1), outside, side(3), outside, side(2), outside, side(0)}});
            }
            const WangSet set = terrainSetOf(block, columns);
            std::string found(layout.size(), '.');
            for (const WangTile& tile : set.tiles)
                found[tile.tile] = "0123456789abcdef"[(tile.colors[7] == 1) + 2 * (tile.colors[1] == 1)
                                                      + 4 * (tile.colors[5] == 1) + 8 * (tile.colors[3] == 1)];
            return found + ' ' + std::to_string(set.colors.size());
        };
        const Color grass{0xff40c040};
        QCOMPARE(read("8c47baf5de2310.", 5, grass), "8c47baf5de2310. 2");
        QCOMPARE(read("7b8c4deaf5..231", 5, Color{0}), "7b8c4deaf5..231 1");
        QCOMPARE(read("4adc9ef723b50861", 4, grass), "4adc9ef723b50861 2");
        QCOMPARE(read("0f3c5a96", 2, Color{0}), ".f3c5a96 1");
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
        QCOMPARE(desk.refusal, "The layer \"Ground\" is locked.");
    }

    void setsOfCellsAgreeWithPlainSets()
    {
        Random random(1, 0);
        const auto any = [&] {
            std::vector<CellRun> runs(12);
            for (CellRun& run : runs)
                run = {cellOf({random.between(-6, 6), random.between(-3, 3)}), static_cast<int>(random.next() % 5)};
            return CellSet(runs);
        };
        for (int round = 0; round < 200; ++round) {
            const CellSet a = any();
            const CellSet b = any();
            const std::array made{a.united(b), a.without(b), a.intersected(b)};
            for (const Cell cell : CellSet({-8, -4, 20, 8}).cells()) {
                const bool inA = std::ranges::count(a.cells(), cell) == 1;
                const bool inB = b.contains(cell);
                QVERIFY(made[0].contains(cell) == (inA || inB) && made[1].contains(cell) == (inA && !inB)
                        && made[2].contains(cell) == (inA && inB));
            }
        }
    }
};

namespace {
const int tileToolsTest = registered<TileToolsTest>();
}

} // namespace rehearsal::test

#include "TileToolsTest.moc"
