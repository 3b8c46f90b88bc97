#include "app/panels/LayersPanel.h"
#include "app/panels/TileSheet.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QApplication>
#include <QLabel>
#include <QListView>
#include <QTranslator>

namespace rehearsal::test {
namespace {

class Bracketing final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*note*/, int /*count*/) const override
    {
        return QString("[%1]").arg(source);
    }
};

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;
    std::string m_text;

    Vec2 positionOf(int id) { return m_studio->level().findObject(static_cast<ObjectId>(id))->position(); }
    Gid groundAt(Cell cell) { return m_studio->level().map().layers[0].cells.at(cell); }
    QString undoText() { return m_studio->action("edit.undo").text().remove('&'); }

    void undoAll()
    {
        m_studio->canvas().setFocus();
        while (m_studio->steps() > 0)
            Studio::press("Ctrl+Z");
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->copyTree(samples + "/rehearsal-stock", "art");
        m_text = tmx(R"( <tileset firstgid="1" source="art/meadow.tsx"/>)"
                     "\n" + layerOf("Ground", std::vector(10, std::string(12, '#')))
                         + R"( <objectgroup name="Things">
  <object id="1" x="16" y="16" width="16" height="16"/>
  <object id="2" x="48" y="16" width="16" height="16"/>
  <object id="3" name="&lt;b&gt;R&amp;D" x="80" y="16" width="16" height="16"/>
 </objectgroup>)",
                     R"(width="12" height="10" nextobjectid="4")");
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->open(m_box->write("level.tmx", m_text));
        m_studio->canvas().setZoom(2);
    }

    void cleanup() { m_studio.reset(); }

    void aLevelOpensReadyForTheKeyboard()
    {
        QVERIFY(m_studio->canvas().hasFocus() && m_studio->action("tool.select").isChecked());
        Studio::press("Ctrl+A, Right, Shift+Down");
        QCOMPARE(undoText(), "Undo Move 3 Objects");
        Studio::press("Ctrl+Z, Ctrl+Z, Ctrl+Y, Ctrl+S");
        QVERIFY(Opened(m_box->path("level.tmx")).object(3).position() == (Vec2{81, 16}));
        QCOMPARE(m_studio->action("edit.redo").text(), "&Redo Move 3 Objects");
        QVERIFY(m_studio->prompts.asked.isEmpty());
    }

    void theCanvasDrawsPansZoomsAndShowsItsGrid()
    {
        CanvasView& canvas = m_studio->canvas();
        const auto colorAt = [&](QPointF at) {
            return canvas.viewport()->grab().toImage().pixelColor(canvas.mapFromScene(at));
        };
        const QColor grass = QImage(toQt(m_box->path("art/meadow.png"))).pixelColor(0, 8);
        QVERIFY(colorAt({96, 104}) != grass);
        Studio::press("Ctrl+G");
        QCOMPARE(colorAt({96, 104}), grass);

        const QPoint anchor(100, 120);
        const QPointF under = canvas.sceneAt(anchor);
        QWheelEvent wheel(anchor, anchor, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QCOMPARE(canvas.zoom(), 3.0);
        QVERIFY((canvas.sceneAt(anchor) - under).manhattanLength() < 1);

        const QPointF centre = canvas.sceneCentre();
        m_studio->mouseDown({90, 90}, Qt::MiddleButton);
        m_studio->mouseTo({100, 90});
        m_studio->mouseUp(Qt::MiddleButton);
        QCOMPARE(canvas.sceneCentre(), centre - QPointF(10, 0));
        QCOMPARE(m_studio->steps(), 0);
    }

    void tilesArePaintedPickedAndErased()
    {
        m_studio->pickTiles({7, 2}, {7, 2});
        QVERIFY(m_studio->action("tool.stamp").isChecked());
        m_studio->drag({8, 72}, {88, 72});
        QVERIFY(groundAt({0, 4}) == 24 && groundAt({3, 4}) == 24 && groundAt({5, 4}) == 24 && groundAt({6, 4}) == 1);
        QCOMPARE(undoText(), "Undo Paint Tiles");

        m_studio->drag({88, 72}, {104, 72}, Qt::RightButton);
        QVERIFY(m_studio->document().bench().brush().stamp == (Stamp{2, 1, {24, 1}}));
        Studio::press("E");
        m_studio->drag({24, 56}, {24, 88});
        QVERIFY(groundAt({1, 3}) == 0 && groundAt({1, 4}) == 0 && groundAt({1, 5}) == 0);
        QCOMPARE(undoText(), "Undo Erase Tiles");
        QCOMPARE(m_studio->steps(), 2);
        undoAll();
        QCOMPARE(m_studio->bytes(), m_text);
    }

    void objectsAreDroppedSelectedMovedAndDeleted()
    {
        m_studio->dropPrefab("Tree", {120, 100});
        QCOMPARE(undoText(), "Undo Place Tree");
        QVERIFY(positionOf(4) == (Vec2{104, 121}));

        m_studio->drag({4, 4}, {56, 40});
        QVERIFY(m_studio->document().bench().selection() == (ObjectIds{ObjectId{1}, ObjectId{2}}));
        m_studio->click({88, 24}, Qt::ShiftModifier);
        m_studio->drag({24, 24}, {34, 64});
        QVERIFY(positionOf(1) == (Vec2{26, 56}) && positionOf(3) == (Vec2{90, 56}));
        QCOMPARE(undoText(), "Undo Move 3 Objects");

        m_studio->click({66, 64});
        Studio::press("Del");
        QCOMPARE(undoText(), "Undo Delete Object 2");
        QVERIFY(!m_studio->level().findObject(ObjectId{2}));
        QCOMPARE(m_studio->steps(), 3);

        auto& history = m_studio->find<QListView>("history");
        const auto clickRow = [&](int row) {
            QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                              history.visualRect(history.model()->index(row, 0)).center());
        };
        clickRow(0);
        QCOMPARE(m_studio->bytes(), m_text);
        clickRow(2);
        QVERIFY(positionOf(2) == (Vec2{58, 56}));
    }

    void theInspectorEditsPositionAndProperties()
    {
        m_studio->click({88, 24});
        m_studio->type("x", "12.5");
        QVERIFY(positionOf(3) == (Vec2{12.5, 16}));
        QCOMPARE(undoText(), "Undo <b>RD: X 80 to 12.5");
        m_studio->type("y", "best");
        QVERIFY(m_studio->find<QLabel>("refusal").isVisible() && m_studio->action("tool.select").isChecked());
        QCOMPARE(m_studio->find<QLineEdit>("y").text(), "16");

        m_studio->type("newProperty", "Mover.speed");
        QVERIFY(m_studio->find<QLineEdit>("Mover.speed").hasFocus());
        // Saving takes a value that is typed but not yet entered.
        QTest::keyClicks(&m_studio->find<QLineEdit>("Mover.speed"), "7");
        Studio::press("Ctrl+S");
        VERIFY_CONTAINS(readFile(m_box->path("level.tmx")), R"(<property name="Mover.speed" type="float" value="7"/>)");
        undoAll();
        QCOMPARE(m_studio->bytes(), m_text);
    }

    void theInspectorFindsOneObjectThatDiffersAmongMany()
    {
        std::string objects;
        for (int id = 1; id <= 1000; ++id)
            objects += R"(<object id=")" + std::to_string(id)
                       + (id < 1000 ? R"(" name="a"/>)" : R"(" name="a" rotation="5"/>)");
        m_studio->open(m_box->write("many.tmx", tmx("<objectgroup>" + objects + "</objectgroup>")));
        Studio::press("Ctrl+A");
        QTRY_COMPARE(m_studio->find<QLineEdit>("rotation").placeholderText(), "various");
        QCOMPARE(m_studio->find<QLineEdit>("name").text(), "a");
    }

    void layersAreChosenAndHidden()
    {
        m_studio->clickLayer("Ground", LayerTree::Name);
        QVERIFY(m_studio->action("tool.stamp").isChecked());
        m_studio->clickLayer("Things", LayerTree::Visible);
        QCOMPARE(undoText(), "Undo Hide Things");
        QCOMPARE(m_studio->level().findLayer(m_studio->document().bench().currentLayer())->name, "Ground");
        Studio::press("Q");
        m_studio->click({24, 24});
        QVERIFY(m_studio->document().bench().selection().empty());
        Studio::press("Ctrl+Z, Q");
        m_studio->click({24, 24});
        QCOMPARE(m_studio->document().bench().selection().size(), 1U);
    }

    void keysDuringADragLeaveASoundHistory()
    {
        const std::string other = m_box->write("other.tmx", m_text);
        for (const char* keys : {"Ctrl+Z", "Ctrl+Y", "Del", "Ctrl+S", "Alt+Right", "Esc", "Ctrl+D", "B", "Ctrl+H"}) {
            m_studio->open(other);
            m_studio->open(m_box->path("level.tmx"));
            Studio::press("Q, Ctrl+A, Right, Down, Ctrl+Z");
            m_studio->mouseDown({25, 24});
            m_studio->mouseTo({40, 60});
            Studio::press(keys);
            m_studio->mouseTo({60, 90});
            m_studio->mouseUp();
            m_studio->open(m_box->path("level.tmx"));
            QVERIFY2(!m_studio->document().bench().inGesture(), keys);
            undoAll();
            QCOMPARE(m_studio->bytes(), m_text);
        }
    }

    void bothButtonsInEitherOrderLeaveNoStepOpen()
    {
        for (int variant = 0; variant < 4; ++variant) {
            m_studio->canvas().setFocus();
            Studio::press(variant < 2 ? "Q" : "B, E");
            m_studio->mouseDown({24, 24});
            m_studio->mouseTo({40, 60});
            m_studio->mouseDown({40, 60}, Qt::RightButton);
            m_studio->mouseUp(variant % 2 == 0 ? Qt::LeftButton : Qt::RightButton);
            m_studio->mouseUp(variant % 2 == 0 ? Qt::RightButton : Qt::LeftButton);
            QCOMPARE(m_studio->bytes(), m_text);
            m_studio->drag({24, 24}, {40, 60});
            QCOMPARE(m_studio->steps(), 1);
            undoAll();
            QCOMPARE(m_studio->bytes(), m_text);
        }
    }

    void usersTextStaysText()
    {
        m_studio->click({88, 24});
        m_studio->type("newProperty", "<i>&x");
        QCOMPARE(m_studio->action("edit.undo").text(), "&Undo <b>R&&D: add <i>&&x");
        for (const QLabel* label : m_studio->window.findChildren<QLabel*>())
            QVERIFY(label->textFormat() == Qt::PlainText
                    || !(label->text().contains("<b>") || label->text().contains("<i>")));
    }

    void menusAndCoresMessagesAreTranslated()
    {
        Bracketing translator;
        QCoreApplication::installTranslator(&translator);
        restart(m_studio, *m_box);
        m_studio->open(m_box->path("level.tmx"));
        Studio::press("Ctrl+A, Right");
        QCOMPARE(m_studio->action("edit.undo").text(), "[&Undo [Move [3 Objects]]]");
        for (const QAction* action : m_studio->window.findChild<Actions*>()->findChildren<QAction*>())
            QVERIFY2(action->text().startsWith('['), qPrintable(action->text()));
    }

    void aDragEndsWhereItsReleaseWasLost()
    {
        m_studio->mouseDown({24, 24});
        m_studio->mouseTo({24, 56});
        QWidget* view = m_studio->canvas().viewport();
        QMouseEvent bare(QEvent::MouseMove, {5, 5}, view->mapToGlobal(QPoint(5, 5)), Qt::NoButton, Qt::NoButton, {});
        QCoreApplication::sendEvent(view, &bare);
        QVERIFY(!m_studio->bench().inGesture() && positionOf(1) == Vec2(16, 48));
        m_studio->mouseUp();
    }

    void theTileToFindStaysTheSameWhenGidsShift()
    {
        const std::string text =
            tmx(R"(<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" columns="4" tilecount="16">
<image source="t.png" width="64" height="64"/></tileset><tileset firstgid="17" source="art/meadow.tsx"/>
<layer name="L" width="4" height="3"><data encoding="csv">18,18,19,0,0,0,0,0,0,0,0,0</data></layer>)");
        m_studio->open(m_box->write("two.tmx", text));
        m_studio->bench().chooseStamp({1, 1, {18}});
        Studio::press("Ctrl+F");
        const QLabel& matches = *m_studio->window.tabs().currentWidget()->findChild<QLabel*>("matches");
        QTRY_COMPARE(matches.text(), "2 tiles");
        VERIFY_OK(m_studio->bench().run(FitTileset{TilesetId{1}, {{128, 128}, {16, 16}}}));
        QVERIFY(groundAt({0, 0}) != 18);
        m_studio->clickButton("selectMatches");
        QCOMPARE(m_studio->bench().focus().cells.count(), 2);
    }
};

const int editingTest = registered<EditingTest>();

} // namespace rehearsal::test

#include "EditingTest.moc"
