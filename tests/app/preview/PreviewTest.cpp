#include "app/preview/PreviewView.h"
#include "tests/app/window/Studio.h"

namespace rehearsal::test {

class PreviewTest : public QObject {
    Q_OBJECT

    static const World& worldOf(Studio& studio) { return *Playback::of(studio.document()).world(); }

    /// The colour of the first character's forehead in the preview.
    static QColor colorOfFirst(Studio& studio)
    {
        auto& view = studio.find<PreviewView>();
        const Vec2 forehead = worldOf(studio).actor(0).position - Vec2{0, 2};
        view.setZoom(4);
        view.centerOn(forehead.x, forehead.y);
        return view.viewport()->grab().toImage().pixelColor(view.mapFromScene(forehead.x, forehead.y));
    }

private Q_SLOTS:
    void theSamplePlaysPausesStepsAndRestarts()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample();
        QCOMPARE(worldOf(studio).actorCount(), 12U);
        QTRY_VERIFY(worldOf(studio).tick() > 5);

        Studio::press("F5, Shift+F5");
        QTest::qWait(60);
        QCOMPARE(worldOf(studio).tick(), 0);
        const QColor wandering = colorOfFirst(studio);
        QVERIFY(wandering.green() > 2 * std::max(wandering.red(), wandering.blue()));
        Studio::press(".");
        QCOMPARE(worldOf(studio).tick(), 1);
        while (worldOf(studio).tick() < 300)
            studio.action("play.step").trigger();
        const QColor returning = colorOfFirst(studio);
        QVERIFY(returning.blue() > returning.green() && returning.blue() > 2 * returning.red());

        Studio::press("F5");
        QTRY_VERIFY(worldOf(studio).tick() > 305);
        QVERIFY(studio.steps() == 0 && !studio.document().isModified());
    }

    void aWandererOnARealMapKeepsOffItsWallsAlsoAfterReopening()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty() && hasTiled(), "the public maps and Tiled");
        const Sandbox box;
        box.copyTree(publicMaps + "/tales+sourceoftales");
        const std::string path = box.path("maps/goldenfields/pub.tmx");
        const std::string original = readFile(path);
        Studio studio(box);
        studio.open(path);
        Studio::press("F5");
        studio.dropPrefab("Wanderer", {336, 208});
        QTRY_COMPARE(worldOf(studio).actorCount(), 1U);

        Studio::press("Ctrl+S, Ctrl+W");
        QCOMPARE(std::ranges::count(changedLines(original, replaced(readFile(path), " nextobjectid=\"28\"", "")), '\n'),
                 1);
        QCOMPARE(
            runProgram("tiled", {"--export-map", "json", "--detach-templates", path, box.path("tiled.json")}).status,
            0);
        VERIFY_CONTAINS(readFile(box.path("tiled.json")), "wanderer.behavior.json");

        studio.open(path);
        const std::vector<Layer>& layers = studio.level().map().layers;
        const TileGrid& walls = std::ranges::find(layers, "Collision", &Layer::name)->cells;
        Rect visited;
        for (int tick = 0; tick < 3600; ++tick) {
            Playback::of(studio.document()).step();
            const Vec2 at = worldOf(studio).actor(0).position;
            visited = visited.united({at, at});
            for (const Vec2 corner : cornersOf(Rect::around(at, {11.99, 11.99})))
                QCOMPARE(walls.at(cellOf(corner / 32)), 0U);
        }
        QVERIFY(visited.size().x > 5 * 32 && visited.size().y > 2 * 32);
    }
};

const int previewTest = registered<PreviewTest>();

} // namespace rehearsal::test

#include "PreviewTest.moc"
