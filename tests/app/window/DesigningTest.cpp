#include "app/panels/LayerTree.h"
#include "app/panels/MinimapPanel.h"
#include "app/panels/PrefabsPanel.h"
#include "app/support/Conversions.h"
#include "core/sim/space/SolidRules.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QLocale>
#include <QSpinBox>
#include <QStatusBar>
#include <QToolButton>

#include <clocale>

namespace rehearsal::test {

/// Layers, the clipboard, prefabs, links and levels, through the window.
class DesigningTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;

    const Object& object(int id) { return *m_studio->level().findObject(static_cast<ObjectId>(id)); }
    std::string layerNames()
    {
        std::string names;
        forEachLayer(m_studio->level().map().layers, [&](const Layer& layer) { names += layer.name + ' '; });
        return names;
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->copyTree(samples);
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->open(m_box->path("vault.tmx"));
    }

    void cleanup() { m_studio.reset(); }

    void lettersMeanDifferentToolsOnTileAndObjectLayers()
    {
        for (const auto& [keys, tool] :
             {std::pair("R", Tool::Rectangle), std::pair("B, R", Tool::SelectArea), std::pair("S", Tool::SameTile),
              std::pair("T", Tool::Terrain), std::pair("Q, T", Tool::TileObject), std::pair("Esc", Tool::Select),
              std::pair("Shift+C", Tool::Capsule)}) {
            Studio::press(keys);
            QCOMPARE(m_studio->bench().tool(), tool);
        }
        VERIFY_CONTAINS(m_studio->find<QStatusBar>().findChild<QLabel*>()->text().toStdString(), "Shift: equal sides");
        Studio::press("F");
        m_studio->click({100, 100});
        VERIFY_CONTAINS(m_studio->find<QStatusBar>().currentMessage().toStdString(), "Pick a tile first");
    }

    void stampsAreStoredRecalledAndTurnedByKey()
    {
        m_studio->pickTiles({0, 0}, {1, 0});
        Studio::press("Ctrl+3");
        m_studio->pickTiles({5, 1}, {5, 1});
        Studio::press("3, Z");
        QVERIFY(m_studio->bench().brush().stamp.height == 2
                && withoutFlags(m_studio->bench().brush().stamp.gids[1]) == 2);
    }

    void eachActionIsOneUndoWithTheTilesetEditorOpen()
    {
        m_studio->clickButton("panel.tileset");
        m_studio->click({120, 40});
        m_studio->clickButton("pick Route.path");
        m_studio->click({200, 184});
        QCOMPARE(m_studio->lastStep(), "Guard 1: path Hall to Gallery");
        std::vector<std::string> states{m_studio->bytes()};
        for (const int column : {3, 6, 7}) {
            m_studio->pickTiles({column, 0}, {column, 0});
            Studio::press(column == 7 ? "F" : "B");
            m_studio->drag({136, 104}, {200, 104});
            states.push_back(m_studio->bytes());
        }
        for (; states.size() > 1; states.pop_back()) {
            Studio::press("Ctrl+Z");
            QVERIFY(m_studio->bytes() == states[states.size() - 2] && states.back() != m_studio->bytes());
        }
        QVERIFY(object(9).properties.find("Route.path")->value == Value(ObjectId{2}));
    }

    void undoRestoresTheSelectionAndBringsTheChangeIntoView()
    {
        m_studio->click({376, 40});
        Studio::press("Del");
        m_studio->canvas().setZoom(12);
        m_studio->canvas().panTo({20, 260});
        Studio::press("B, Ctrl+Z");
        QVERIFY(m_studio->bench().selection() == ObjectIds{ObjectId{5}} && m_studio->bench().tool() == Tool::Select);
        QVERIFY(m_studio->canvas().visibleArea().contains(376, 40));
    }

    void drawingOnlyWhatChangedLeavesNothingBehind()
    {
        // What the window has drawn piece by piece, beside the same drawn afresh.
        const auto looksFresh = [this] {
            QTest::qWait(30);
            QWidget* view = m_studio->canvas().viewport();
            const QRect area(view->mapTo(&m_studio->window, QPoint()), view->size());
            const QImage shown = m_studio->window.screen()
                                     ->grabWindow(m_studio->window.winId())
                                     .toImage()
                                     .copy(area)
                                     .convertToFormat(QImage::Format_RGB32);
            const QImage fresh = view->grab().toImage().convertToFormat(QImage::Format_RGB32);
            // Smooth lines come out a shade apart where they are cut.
            return std::ranges::equal(std::span(shown.constBits(), shown.sizeInBytes()),
                                      std::span(fresh.constBits(), fresh.sizeInBytes()),
                                      [](int a, int b) { return std::abs(a - b) < 70; });
        };
        m_studio->drag({120, 40}, {60, 200});
        QVERIFY(looksFresh());
        m_studio->drag({200, 184}, {230, 250});
        QVERIFY(looksFresh());
        for (const char* keys : {"Z", "Del", "Ctrl+Z", "Ctrl+A", "Shift+Left", "Esc", "B, Ctrl+A", "Ctrl+Shift+A"}) {
            Studio::press(keys);
            QVERIFY2(looksFresh(), keys);
        }
    }

    void aDecimalCommaWorksInEveryNumberBox()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        m_studio->click({120, 40});
        for (const char* name :
             {"x", "y", "width", "height", "rotation", "Mover.speed", "Sight.range", "Brain.param.searchTime"}) {
            for (const char* typed : {"12,5", "3", "12.5"}) {
                m_studio->type(name, typed);
                QCOMPARE(m_studio->find<QLineEdit>(name).text(), QString(typed).replace(',', '.'));
            }
        }
        VERIFY_CONTAINS(m_studio->bytes(), R"(x="12.5" y="12.5" width="12.5" height="12.5" rotation="12.5")");
        m_studio->type("Sight.range", "-4");
        const QLabel& refusal = m_studio->find<QLabel>("refusal");
        const QLineEdit& range = m_studio->find<QLineEdit>("Sight.range");
        QTRY_VERIFY(refusal.isVisible()
                    && std::abs(refusal.mapToGlobal(QPoint()).y() - range.mapToGlobal(range.rect().bottomLeft()).y())
                           < 10);
        QCOMPARE(range.text(), "12.5");
    }

    void overridesAreMarkedAppliedAndReset()
    {
        m_studio->click({120, 40});
        m_studio->type("Mover.speed", "6");
        m_studio->type("Sight.range", "2");
        m_studio->clickButton("apply Mover.speed");
        m_studio->clickButton("clear Sight.range");
        QVERIFY(!m_studio->window.findChild<QToolButton*>("apply Mover.speed"));
        Studio::press("Ctrl+S");
        const Opened saved(m_box->path("vault.tmx"));
        QVERIFY(saved.object(10).property("Mover.speed")->value == Value(6.0)
                && saved.object(9).property("Sight.range")->value == Value(5.0));
    }

    void aNewPrefabIsInHandAtOnceAndOtherTabsPickUpItsChanges()
    {
        m_studio->click({376, 40});
        Studio::press("Ctrl+B");
        m_studio->click({200, 100});
        QCOMPARE(object(16).prefab.spelling(), "Key.tx");
        QCOMPARE(m_studio->find<PrefabsPanel>().findChild<QListWidget*>()->selectedItems().size(), 1);
        Studio::press("Ctrl+C, Ctrl+S");

        m_studio->open(m_box->path("hills.tmx"));
        Studio::press("Ctrl+V, Ctrl+S");
        Document& hills = m_studio->document();
        const ObjectId pasted = m_studio->bench().selection().at(0);
        m_studio->open(m_box->path("vault.tmx"));
        m_studio->type("Pickup.item", "gem");
        m_studio->clickButton("apply Pickup.item");
        Studio::press("Ctrl+S");
        QVERIFY(hills.level().resolve(pasted).property("Pickup.item")->value == Value("gem") && !hills.isModified());
        QVERIFY(m_studio->prompts.asked.isEmpty());
    }

    void tilesOfSeveralLayersAreCutAndPastedIntoAnotherLevel()
    {
        m_studio->clickLayer("Floor", LayerTree::Name);
        m_studio->clickLayer("Walls", LayerTree::Name, Qt::ControlModifier);
        m_studio->canvas().setFocus();
        Studio::press("R");
        m_studio->drag({8, 8}, {40, 40});
        const Gid wall = m_studio->level().map().layers[1].tileAt({0, 0});
        Studio::press("Ctrl+X");
        QVERIFY(m_studio->level().map().layers[0].tileAt({2, 2}) == 0
                && m_studio->level().map().layers[1].tileAt({0, 0}) == 0);

        m_studio->open(m_box->path("meadow.tmx"));
        m_studio->hover({100, 100});
        Studio::press("Ctrl+V, Esc");
        QVERIFY(!m_studio->document().isModified());
        Studio::press("Ctrl+V");
        m_studio->click({168, 168});
        Studio::press("Ctrl+S");
        const Opened saved(m_box->path("meadow.tmx"));
        const TileRef pasted = saved.level().tile(saved.level().map().layers.back().tileAt({9, 9}));
        QVERIFY(pasted.tileset && pasted.tileset->name == "Places" && pasted.id + 1 == static_cast<int>(wall)
                && m_studio->steps() == 1);
    }

    void layersAreDraggedRenamedAndHighlighted()
    {
        auto& tree = m_studio->find<LayerTree>();
        const auto rowOf = [&](const char* name) {
            return tree.visualItemRect(tree.findItems(name, Qt::MatchRecursive).at(0)).adjusted(30, 2, -90, -2);
        };
        dragOver(*tree.viewport(), rowOf("Floor").center(), rowOf("Objects").topLeft());
        QCOMPARE(layerNames(), "Walls Objects Floor ");
        m_studio->action("layer.group").trigger();
        dragOver(*tree.viewport(), rowOf("Walls").center(), rowOf("Group").center());
        QCOMPARE(layerNames(), "Objects Group Floor Walls ");
        Studio::press("F2");
        QTest::keyClicks(QApplication::focusWidget(), "Stone");
        Studio::press("Return");
        QCOMPARE(m_studio->lastStep(), "Walls: Name Walls to Stone");

        m_studio->canvas().setFocus();
        const auto carpet = [&] {
            return m_studio->canvas().viewport()->grab().toImage().pixelColor(
                m_studio->canvas().mapFromScene(168, 180));
        };
        const QColor plain = carpet();
        Studio::press("H");
        QVERIFY(carpet().hsvSaturation() < plain.hsvSaturation() - 40);
    }

    void objectsAreSearchedAndTilesReplaced()
    {
        m_studio->action("panel.objects").trigger();
        m_studio->type("objectSearch", "GUARD sight");
        QCOMPARE(m_studio->bench().selection().size(), 3U);

        m_studio->canvas().setFocus();
        Studio::press("Ctrl+F");
        m_studio->pickTiles({6, 0}, {6, 0});
        m_studio->pickTiles({7, 0}, {7, 0});
        QTRY_VERIFY(m_studio->label("matches").endsWith("tiles"));
        const QString found = m_studio->label("matches");
        m_studio->clickButton("selectMatches");
        QCOMPARE(m_studio->bench().focus().cells.count(), found.section(' ', 0, 0).toInt());
        m_studio->clickButton("replaceAll");
        QCOMPARE(m_studio->lastStep().toLower(), "replace " + found);
        QTRY_COMPARE(m_studio->label("matches"), "0 tiles");
    }

    void aLevelIsResizedCroppedMappedAndExported()
    {
        m_studio->action("level.resize").trigger();
        m_studio->find<QSpinBox>("columns").setValue(30);
        m_studio->find<QDialog>().findChild<QButtonGroup*>()->button(2)->click();
        m_studio->window.findChild<QDialog*>()->accept();
        QVERIFY(m_studio->level().map().width == 30 && object(5).x == 368 + 64);

        m_studio->action("panel.minimap").trigger();
        m_studio->canvas().setZoom(12);
        auto& minimap = m_studio->find<MinimapPanel>();
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, minimap.rect().center() + QPoint(40, 0));
        QVERIFY(m_studio->canvas().sceneCentre().x() > 280
                && qAlpha(minimap.grab().toImage().pixel(minimap.rect().center())) == 255);

        m_studio->bench().selectCells(CellSet({4, 0, 5, 6}));
        m_studio->action("level.crop").trigger();
        m_studio->prompts.path = m_box->path("room.png");
        m_studio->action("file.export").trigger();
        QCOMPARE(QImage(toQt(m_box->path("room.png"))).size(), QSize(80, 96));
    }

    void aNewLevelSavesItsStockWithTheChangesMadeToIt()
    {
        m_studio->action("file.start").trigger();
        m_studio->clickButton("start file.newPlatformer");
        m_studio->dropPrefab("Jumper", {40, 190});
        m_studio->pickTiles({0, 0}, {0, 0});
        m_studio->clickButton("tiles.solid");
        m_studio->prompts.path = m_box->path("new.tmj");
        Studio::press("Ctrl+S");
        // The copy that other levels use stays as it is.
        QCOMPARE(readFile(m_box->path("rehearsal-stock/places.tsx")),
                 readFile(samples + "/rehearsal-stock/places.tsx"));
        const Opened saved(m_box->path("new.tmj"));
        QVERIFY(isSolidTile(saved.level().tile(1)) && saved.level().assets().unreadable.empty()
                && saved.object(1).name == "Jumper");
        Studio::press("Ctrl+Z, Ctrl+S");
        QCOMPARE(readFile(m_box->path("rehearsal-stock-2/places.tsx")),
                 readFile(samples + "/rehearsal-stock/places.tsx"));
    }

    void tabsComeBackAndRecentFilesAreOffered()
    {
        m_studio->open(m_box->path("hills.tmx"));
        m_studio->open(m_box->path("meadow.tmx"));
        Studio::press("Ctrl+W, Alt+Left, Ctrl+Q");
        restart(m_studio, *m_box);
        m_studio->window.session().restore();
        QVERIFY(m_studio->window.tabs().documents().size() == 2 && m_studio->document().name() == "vault.tmx");
        m_studio->action("file.start").trigger();
        auto& recent = m_studio->find<QListWidget>("recent");
        QTest::mouseClick(recent.viewport(), Qt::LeftButton, {},
                          recent.visualItemRect(recent.findItems("meadow", Qt::MatchContains).at(0)).center());
        QCOMPARE(m_studio->document().name(), "meadow.tmx");
    }
};

namespace {
const int designingTest = registered<DesigningTest>();
}

} // namespace rehearsal::test

#include "DesigningTest.moc"
