#include "app/panels/LayersPanel.h"
#include "app/preview/PreviewView.h"
#include "tests/app/window/Studio.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace rehearsal::test {

class PreviewTest : public QObject {
    Q_OBJECT

    static const World& worldOf(Studio& studio) { return *Playback::of(studio.document()).world(); }

    /// How many characters have a forehead in which a colour stands out. A tree may hide some.
    static std::ptrdiff_t countThatAre(Studio& studio, int (QColor::*channel)() const)
    {
        auto& view = studio.find<PreviewView>();
        view.setZoom(4);
        return std::ranges::count_if(worldOf(studio).characters(), [&](const ActorView& character) {
            const QPointF forehead(character.position.x, character.position.y - 2);
            view.centerOn(forehead);
            const QColor color = view.viewport()->grab().toImage().pixelColor(view.mapFromScene(forehead));
            return (color.*channel)() > 200 && (color.*channel)() == color.value() && color.red() < 100;
        });
    }

private Q_SLOTS:
    void theSamplePlaysPausesStepsAndRestarts()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample();
        QCOMPARE(worldOf(studio).characters().size(), 12U);
        QTRY_VERIFY(worldOf(studio).tick() > 5);

        Studio::press("F5, Shift+F5");
        QTest::qWait(60);
        QCOMPARE(worldOf(studio).tick(), 0);
        QCOMPARE(countThatAre(studio, &QColor::green), 12);
        Studio::press(".");
        QCOMPARE(worldOf(studio).tick(), 1);
        while (worldOf(studio).tick() < 300)
            studio.action("play.step").trigger();
        QVERIFY(countThatAre(studio, &QColor::blue) >= 9);

        Studio::press("F5");
        QTRY_VERIFY(worldOf(studio).tick() > 305);
        QVERIFY(studio.steps() == 0 && !studio.document().isModified());
    }

    void thePlayerIsPlayedTakenBackReplayedAndSaved()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        const auto player = [&] { return worldOf(studio).characters().at(0).position; };
        const Vec2 start = player();
        Studio::press("F6, F5");
        QVERIFY(studio.find<PreviewView>().hasFocus());
        QTest::keyPress(studio.window.windowHandle(), Qt::Key_S);
        studio.advance(10);
        QTest::keyRelease(studio.window.windowHandle(), Qt::Key_S);
        studio.advance(10);
        QVERIFY(length(player() - start - Vec2{0, 12}) < 1e-9);

        Studio::press("E");
        studio.advance(5);
        QCOMPARE(studio.document().bench().tool(), Tool::Select);
        const Vec2 beforeDash = player();
        QTest::keyClick(studio.window.windowHandle(), Qt::Key_Shift);
        studio.advance(20);
        QVERIFY(player().y > beforeDash.y + 30);

        const std::uint64_t end = worldOf(studio).hash();
        const std::string ticks = std::to_string(worldOf(studio).tick());
        studio.prompts.path = box.path("vault.run.json");
        studio.action("play.saveRun").trigger();
        VERIFY_CONTAINS(runProgram(REHEARSAL_CLI, {"simulate", samples + "/vault.tmx", "--ticks", ticks, "--inputs",
                                                   studio.prompts.path})
                            .out,
                        QString::number(end, 16).toStdString());

        Studio::press("R, A");
        QVERIFY(player() == start && studio.find<QLabel>("outcome").text().startsWith("Replaying"));
        studio.advance(std::stoi(ticks));
        QCOMPARE(worldOf(studio).hash(), end);
        Studio::press("Z");
        QVERIFY(player() == beforeDash);
        Studio::press("Esc");
        QVERIFY(studio.canvas().hasFocus() && studio.steps() == 0);
    }

    void theSpeedAndWhatIsShownCanBeChanged()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        Studio::press("F5");
        studio.advance(120);
        for (const char* id :
             {"show.sprites", "show.stateColors", "show.stateNames", "show.sight", "show.paths", "show.health"}) {
            const QImage before = studio.find<PreviewView>().grab().toImage();
            studio.action(id).trigger();
            QVERIFY2(studio.find<PreviewView>().grab().toImage() != before, id);
        }
        for (const auto& [id, limit] : {std::pair("play.faster", 16.0), {"play.slower", 0.25}}) {
            for (int times = 0; times < 9; ++times)
                studio.action(id).trigger();
            QCOMPARE(Playback::of(studio.document()).speed(), limit);
        }
    }

    void componentsAreAddedAsCardsAndABrokenOneIsNamed()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write(
            "m.tmx", tmx(R"(<objectgroup><object id="1" x="8" y="8" width="12" height="12"/></objectgroup>)")));
        Studio::press("Ctrl+A");
        const auto add = [&](const char* name) {
            QMenu* menu = studio.find<QPushButton>("addComponent").menu();
            menu->popup({});
            const QList<QAction*> entries = menu->actions();
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(*std::ranges::find(entries, name, &QAction::text)).center());
            studio.backInWindow();
        };
        add("Player");
        QCOMPARE(studio.find<QLabel>("lack").text(), "Player needs a Mover");
        QTRY_COMPARE(studio.find<QLabel>("previewProblems").text(), "object 1: Player needs a Mover");
        add("Mover");
        studio.type("Mover.dashDistance", "4");
        QTRY_VERIFY(studio.find<QLabel>("previewProblems").isHidden());
        VERIFY_CONTAINS(studio.bytes(), R"(name="Mover.dashDistance" type="float" value="4")");
        QTest::mouseClick(&studio.find<QToolButton>("removeMover"), Qt::LeftButton);
        QCOMPARE(studio.bytes().find("Mover"), std::string::npos);
    }

    void theOverlayShowsWhatIsSolidFromAfar()
    {
        const Sandbox box;
        Studio studio(box);
        const std::vector<std::string> rows(512, std::string(256, '#') + std::string(256, '.'));
        studio.open(box.write("m.tmx", tmx(layerOf("Walls", rows), R"(width="512" height="512")")));
        for (const double zoom : {1.0 / 8, 1.0 / 32, 1.0 / 64}) {
            studio.canvas().setZoom(zoom);
            studio.canvas().panTo({4096, 4096});
            const auto shown = [&] {
                const QImage picture = studio.canvas().viewport()->grab().toImage();
                const QRect left(studio.canvas().mapFromScene(3000, 4096), QSize(8, 8));
                studio.action("view.solids").trigger();
                return std::pair(picture.copy(left), picture.pixel(studio.canvas().mapFromScene(5000, 4096)));
            };
            const auto [plain, plainFloor] = shown();
            const auto [shaded, shadedFloor] = shown();
            QCOMPARE(shadedFloor, plainFloor);
            for (const Cell pixel : CellSet({0, 0, 8, 8}).cells())
                QVERIFY(shaded.pixel(pixel.x, pixel.y) != plain.pixel(pixel.x, pixel.y));
        }
    }

    void oneClickMarksALayerOrATileSolidAndTheOverlayShowsIt()
    {
        const Sandbox box;
        Studio studio(box);
        const std::string text = tmx(R"( <tileset firstgid="1" tilewidth="16" tileheight="16">
  <image source="absent.png"/>
 </tileset>)" + layerOf("Ground", {"#...", "....", "...."}));
        studio.open(box.write("m.tmx", text));
        studio.action("view.solids").trigger();
        const auto shown = [&] {
            return studio.canvas().viewport()->grab().toImage().pixelColor(studio.canvas().mapFromScene(8, 3));
        };
        const QColor plain = shown();
        studio.clickLayer("Ground", LayerTree::Solid);
        QVERIFY(shown() != plain && studio.action("layer.solid").isChecked());
        studio.clickLayer("Ground", LayerTree::Solid);
        QCOMPARE(studio.bytes(), text);

        studio.drag({8, 8}, {8, 8}, Qt::RightButton);
        studio.action("tiles.solid").trigger();
        VERIFY_CONTAINS(
            studio.bytes(),
            "<tile id=\"0\">\n   <properties>\n    <property name=\"solid\" type=\"bool\" value=\"true\"/>");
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
        QTRY_COMPARE(worldOf(studio).characters().size(), 1U);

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
            studio.advance(1);
            const Vec2 at = worldOf(studio).characters().at(0).position;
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
