#include "app/panels/TileSheet.h"
#include "app/render/Export.h"
#include "app/support/Conversions.h"
#include "app/tileset/SheetDialog.h"
#include "app/tileset/TerrainPage.h"
#include "core/sim/space/SolidRules.h"
#include "tests/app/window/Studio.h"
#include "tests/support/Suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QStatusBar>

namespace rehearsal::test {

class TilesetEditingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;

    /// Four rows of tiles, each in a colour that tells its column and row.
    void drawSheet(int columns) const
    {
        QImage sheet(16 * columns, 64, QImage::Format_RGB32);
        QPainter painter(&sheet);
        for (const Cell cell : CellSet({0, 0, columns, 4}).cells())
            painter.fillRect(16 * cell.x, 16 * cell.y, 16, 16, QColor(40 * cell.x, 60 * cell.y, 0));
        painter.end();
        sheet.save(toQt(m_box->path("sheet.png")));
    }

    std::string writeLevel(const char* name) const
    {
        return m_box->write(
            name, R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="sheet.tsx"/>
<layer name="Ground" width="2" height="1"><data encoding="csv">6,16</data></layer></map>)");
    }

    static bool keepsItsPictures(const Level& level)
    {
        ImageStore fresh;
        const QImage picture = QImage::fromData(QByteArray::fromStdString(renderPng(level, fresh).value()));
        return picture.pixelColor(8, 8) == QColor(40, 60, 0) && picture.pixelColor(24, 8) == QColor(120, 180, 0);
    }

    const Tileset& tileset() { return *m_studio->level().tile(1).tileset; }

    void showPage(int page)
    {
        m_studio->window.panels().show("panel.tileset");
        m_studio->find<QTabWidget>("tilesetPages").setCurrentIndex(page);
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        drawSheet(4);
        m_box->write(
            "sheet.tsx",
            R"(<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="16" columns="4"><image source="sheet.png" width="64" height="64"/></tileset>)");
        m_studio = std::make_unique<Studio>(*m_box);
    }

    void cleanup() { m_studio.reset(); }

    void aDroppedPictureShowsItsGridAsItIsSet()
    {
        m_studio->dropFile(m_box->path("sheet.png"));
        auto& dialog = m_studio->find<SheetDialog>();
        const QImage before = dialog.findChild<PanZoomView*>()->grab().toImage();
        m_studio->find<QSpinBox>("tileWidth").setValue(100);
        QCOMPARE(m_studio->find<QLabel>("summary").text(), "No whole tile fits.");
        m_studio->find<QSpinBox>("tileWidth").setValue(18);
        m_studio->find<QSpinBox>("margin").setValue(1);
        m_studio->find<QSpinBox>("spacing").setValue(2);
        QVERIFY(m_studio->find<QLabel>("summary").text().startsWith("3 × 3")
                && dialog.findChild<PanZoomView*>()->grab().toImage() != before);
        m_studio->find<QCheckBox>("forLevel").setChecked(true);
        dialog.accept();
        QVERIFY(m_studio->level().map().tileHeight == 18 && m_studio->steps() == 1);

        m_studio->prompts.path = m_box->path("new.tmx");
        m_studio->action("file.save").trigger();
        VERIFY_CONTAINS(readFile(m_box->path("sheet-2.tsx")),
                        R"(tilewidth="18" tileheight="18" spacing="2" margin="1" tilecount="9" columns="3")");
        m_studio->dropFile(m_box->write("broken.png", "no picture"));
        VERIFY_CONTAINS(m_studio->find<QStatusBar>().currentMessage().toStdString(), "the image cannot be read");
    }

    void tilesAreEditedInTheLevelsHistory()
    {
        m_studio->open(writeLevel("a.tmx"));
        const std::string original = readFile(m_box->path("sheet.tsx"));
        showPage(0);
        m_studio->pickTiles({0, 0}, {1, 0}, "tilesetSheet");
        m_studio->type("probability", "0,5");
        showPage(1);
        m_studio->pickTiles({0, 1}, {3, 1}, "tilesetSheet");
        showPage(3);
        m_studio->pickTiles({0, 2}, {2, 2}, "tilesetSheet");
        m_studio->find<QSpinBox>("frameTime").setValue(250);
        QVERIFY(tileset().probabilityOf(1) == 0.5 && isSolidTile(m_studio->level().tile(8)));
        QVERIFY(tileset().findTile(8)->animation == (std::vector<Frame>{{8, 250}, {9, 250}, {10, 250}}));
        m_studio->document().undo();
        QTRY_COMPARE(m_studio->find<QSpinBox>("frameTime").value(), 100);
        m_studio->document().redo();

        showPage(2);
        m_studio->pickTiles({3, 3}, {3, 3}, "tilesetSheet");
        auto& shapes = m_studio->find<CanvasView>("shapes");
        shapes.setFocus();
        dragOver(*shapes.viewport(), shapes.mapFromScene(2, 8), shapes.mapFromScene(14, 16));
        Studio::press("Left");
        QCOMPARE(m_studio->lastStep(), "Tile 15: collision shapes");

        showPage(4);
        m_studio->pickTiles({0, 0}, {2, 2}, "tilesetSheet");
        QCOMPARE(tileset().wangSets.at(0).tiles.size(), 9U);
        const auto& sheet = m_studio->find<TileSheet>("tilesetSheet");
        dragOver(*sheet.widget(), sheet.rectOf({3, 3}).topLeft() + QPoint(2, 2),
                 sheet.rectOf({3, 3}).topRight() + QPoint(-2, 2));
        auto* name = m_studio->find<TerrainPage>().findChild<QComboBox*>();
        name->setFocus();
        QTest::keyClicks(name, " typed");
        Studio::press("Ctrl+S");
        const std::string saved = readFile(m_box->path("sheet.tsx"));
        VERIFY_CONTAINS(saved, R"(<object id="1" x="1" y="8" width="12" height="8"/>)");
        VERIFY_CONTAINS(saved, R"(<wangtile tileid="15" wangid="0,1,0,0,0,0,0,1"/>)");

        VERIFY_CONTAINS(saved, " typed");

        QCOMPARE(m_studio->steps(), 9);
        m_studio->document().goTo(0);
        Studio::press("Ctrl+S");
        QCOMPARE(readFile(m_box->path("sheet.tsx")), original);
    }

    void aSheetThatGrowsWhileTheLevelIsOpenIsFollowedAtOnce()
    {
        const std::string closed = writeLevel("closed.tmx");
        m_studio->open(writeLevel("a.tmx"));
        drawSheet(6);
        QTRY_COMPARE(m_studio->steps(), 1);
        QVERIFY(keepsItsPictures(m_studio->level()));
        VERIFY_CONTAINS(m_studio->find<QStatusBar>().currentMessage().toStdString(), "has kept its picture");

        Studio::press("Ctrl+S");
        QVERIFY(m_studio->document().isModified() && m_studio->prompts.asked == QStringList{"others " + toQt(closed)});
        m_studio->prompts.others = Prompts::Others::Update;
        Studio::press("Ctrl+S");
        QVERIFY(keepsItsPictures(Opened(closed).level()) && keepsItsPictures(Opened(m_box->path("a.tmx")).level()));
    }

    void aSheetThatGrewWhileItWasClosedIsFittedWithOneClick()
    {
        drawSheet(6);
        m_studio->open(writeLevel("other.tmx"));
        Document& other = m_studio->document();
        m_studio->open(writeLevel("a.tmx"));
        m_studio->clickButton("fit");
        QVERIFY(keepsItsPictures(m_studio->level()) && !keepsItsPictures(other.level()));
        m_studio->prompts.others = Prompts::Others::Update;
        Studio::press("Ctrl+S");
        QVERIFY(keepsItsPictures(other.level()) && !other.isModified()
                && keepsItsPictures(Opened(m_box->path("other.tmx")).level()));
    }

    void aTabWithUnsavedWorkFollowsASheetThatAnotherTabFitted()
    {
        drawSheet(6);
        m_studio->open(writeLevel("other.tmx"));
        Document& other = m_studio->document();
        VERIFY_OK(other.bench().run(SetProperty{WholeLevel(), {"unsaved", ValueType::Bool, true}}));
        m_studio->open(writeLevel("a.tmx"));
        m_studio->clickButton("fit");
        m_studio->prompts.others = Prompts::Others::Update;
        Studio::press("Ctrl+S");
        m_studio->prompts.conflict = Prompts::Conflict::Overwrite;
        QVERIFY(other.isModified() && m_studio->window.session().save(other));
        const Opened saved(m_box->path("other.tmx"));
        QVERIFY(keepsItsPictures(saved.level()) && saved.level().map().properties.find("unsaved"));
    }

    void theCommandLineDoesNotLeaveOtherLevelsBehindUnasked()
    {
        drawSheet(6);
        const std::string other = writeLevel("other.tmx");
        std::vector<std::string> arguments{
            "apply", writeLevel("a.tmx"),
            m_box->write("fit.jsonl",
                         R"({"command":"fitTileset","tileset":"sheet","imageSize":[96,64],"tileSize":[16,16]})"),
            "-o", m_box->path("a.tmx")};
        const Ran refused = runProgram(REHEARSAL_CLI, arguments);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.error, "other.tmx: this level uses");
        arguments.insert(arguments.end(), {"--others", "update"});
        QCOMPARE(runProgram(REHEARSAL_CLI, arguments).status, 0);
        QVERIFY(keepsItsPictures(Opened(other).level()) && keepsItsPictures(Opened(m_box->path("a.tmx")).level()));
    }
};

namespace {
const int tilesetEditingTest = registered<TilesetEditingTest>();
}

} // namespace rehearsal::test

#include "TilesetEditingTest.moc"
