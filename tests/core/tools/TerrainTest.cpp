#include "core/base/Random.h"
#include "core/tools/actions/TileActions.h"
#include "tests/core/tools/BinarySet.h"
#include "tests/core/tools/Desk.h"

namespace rehearsal::test {

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
            const WangSet set = guessTerrainSet(block, columns);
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
};

namespace {
const int terrainTest = registered<TerrainTest>();
}

} // namespace rehearsal::test

#include "TerrainTest.moc"
