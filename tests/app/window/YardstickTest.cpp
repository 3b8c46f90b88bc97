#include "app/panels/LayerTree.h"
#include "app/support/Conversions.h"
#include "app/window/dialogs/LevelDialogs.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QPainter>

namespace rehearsal::test {
namespace {

/// Five by three tiles: a wall as an island with its inner corners and one diagonal, which makes 14, and a floor.
void drawSheet(const std::string& path)
{
    QImage sheet(80, 48, QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; const int corners : {8, 12, 4, 7, 11, 10, 15, 5, 13, 14, 2, 3, 1, 6}) {
        for (int corner = 0; corner < 4; ++corner) {
            if ((corners >> corner & 1) != 0)
                painter.fillRect(tile % 5 * 16 + corner % 2 * 8, tile / 5 * 16 + corner / 2 * 8, 8, 8,
                                 QColor(90, 70, 110));
        }
        ++tile;
    }
    painter.fillRect(64, 32, 16, 16, QColor(220, 210, 160));
    painter.end();
    sheet.save(toQt(path));
}

/// Types into a dialog, which counts one for each value and each Tab, and presses Enter.
void answerDialog(const QStringList& values)
{
    QVERIFY(QTest::qWaitForWindowActive(QApplication::activeModalWidget()));
    for (const QString& value : values) {
        if (&value != values.constData())
            Studio::press("Tab");
        QTest::keyClicks(QApplication::focusWidget(), value);
        ++Studio::inputs;
    }
    Studio::press("Return");
}

Vec2 tile(int x, int y)
{
    return Cell{x, y}.centre() * 16;
}

} // namespace

/// A level of 26 by 18 with a tileset from a PNG, a terrain of 14 tiles, floor and walls, a player, key, door and exit,
/// and three guards from one prefab, each with its own speed and route. In Tiled 1.8.2 that takes 154 inputs.
class YardstickTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theJobTakesSixtyInputsOrFewer()
    {
        const Sandbox box;
        drawSheet(box.path("dungeon.png"));
        Studio studio(box);
        studio.window.resize(1600, 1000);
        Studio::inputs = 0;

        Studio::press("Ctrl+N");
        answerDialog({"26", "18"});
        studio.backInWindow();
        studio.dropFile(box.path("dungeon.png"));
        answerDialog({});
        studio.backInWindow();

        studio.clickLayer("Floor", LayerTree::Name);
        studio.pickTiles({4, 2}, {4, 2});
        Studio::press("F");
        studio.click(tile(5, 5));

        studio.clickLayer("Walls", LayerTree::Name);
        studio.pickTiles({0, 0}, {4, 2});
        studio.clickButton("tiles.terrain");
        Studio::press("P");
        studio.drag(tile(0, 0), tile(25, 17), Qt::LeftButton, Qt::ControlModifier);
        studio.drag(tile(19, 0), tile(19, 6));
        studio.drag(tile(19, 10), tile(19, 17));

        studio.dropPrefab("Player", tile(3, 14));
        studio.dropPrefab("Key", tile(15, 14));
        studio.dropPrefab("Door", tile(19, 8));
        studio.dropPrefab("Exit", tile(22, 14));
        for (const auto& [row, speed] : {std::pair(3, "2"), std::pair(5, "3"), std::pair(7, "4.5")}) {
            studio.dropPrefab("Guard", tile(4, row));
            Studio::press("U");
            studio.click(tile(14, row));
            Studio::press("Return");
            studio.type("Mover.speed", speed);
        }
        studio.prompts.path = box.path("job.tmx");
        Studio::press("Ctrl+S");
        // The file's name, and Enter.
        Studio::inputs += 2;

        // The README gives this number.
        QCOMPARE(Studio::inputs, 43);

        Opened saved(box.path("job.tmx"));
        const Map& map = saved.level().map();
        const Tileset& own = *saved.level().tilesetOf(map.tilesets.back());
        QVERIFY(map.width == 26 && map.height == 18 && saved.level().assets().unreadable.empty());
        QCOMPARE(map.tilesets.back().source.spelling() + ' ' + own.image.source.spelling(), "dungeon.tsx dungeon.png");
        QCOMPARE(own.wangSets.at(0).tiles.size(), 14U);
        QVERIFY(saved.level().tile(map.layers[0].tileAt({9, 9})) == (TileRef{&own, 14})
                && saved.level().tile(map.layers[1].tileAt({1, 1})) == (TileRef{&own, 3}));

        const auto stage = Stage::of(saved.level(), saved.store);
        QVERIFY(stage && (*stage)->notes.empty());
        std::set<double> speeds;
        for (const Role& role : (*stage)->roles) {
            if (role.kit->route.size() == 2)
                speeds.insert(role.kit->get<Mover>()->speed);
        }
        QVERIFY(speeds == (std::set{2.0, 3.0, 4.5}) && saved.level().objects().size() == 10);
        REQUIRE_PRESENT(hasTiled(), "Tiled");
        QCOMPARE(runProgram("tiled", {"--export-map", "json", box.path("job.tmx"), box.path("job.tmj")}).status, 0);
    }
};

namespace {
const int yardstickTest = registered<YardstickTest>();
}

} // namespace rehearsal::test

#include "YardstickTest.moc"
