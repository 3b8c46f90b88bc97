#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QDirIterator>
#include <QLabel>
#include <QPushButton>

#include <filesystem>

namespace rehearsal::test {

class SavingTest : public QObject {
    Q_OBJECT

    std::string m_text = tmx("<!-- keep me -->\n" + layerOf("Ground", {"....", "....", "...."}));

private Q_SLOTS:
    void theStockIsWrittenBesideTheLevelButNeverOverAFile()
    {
        const Sandbox box;
        box.write("rehearsal-stock/wanderer.png", "the user's own");
        Studio studio(box);
        studio.open(box.write("level.tmx", m_text));
        studio.dropPrefab("Wanderer", {32, 24});
        Studio::press("Ctrl+S");
        QVERIFY(!studio.document().isModified());
        QCOMPARE(readFile(box.path("rehearsal-stock/wanderer.png")), "the user's own");
        for (const std::string name : {"wanderer.tx", "wanderer.behavior.json", "wanderer.png"})
            QCOMPARE(readFile(box.path("rehearsal-stock-2/" + name)),
                     readFile((samples + "/rehearsal-stock/").append(name)));
        QVERIFY(Opened(box.path("level.tmx")).level().assets().unreadable.empty());

        box.write("rehearsal-stock-2/wanderer.behavior.json", "changed since");
        Studio::press("Right, Ctrl+S, Ctrl+Z, Ctrl+Z, Ctrl+S");
        QCOMPARE(readFile(box.path("rehearsal-stock-2/wanderer.behavior.json")), "changed since");
        QCOMPARE(readFile(box.path("level.tmx")), m_text);
        QVERIFY(studio.prompts.asked.isEmpty());
    }

    void theSampleIsSavedAsACopyThatStandsAlone()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample();
        studio.prompts.path = box.path("mine.tmx");
        Studio::press("Ctrl+S");
        QCOMPARE(studio.prompts.asked, QStringList{"save as"});
        QCOMPARE(readFile(box.path("mine.tmx")), readFile(samples + "/meadow.tmx"));
        const Ran drawn = cli({"render", box.path("mine.tmx"), box.path("a.png")});
        QVERIFY2(drawn.status == 0 && drawn.error.empty(), drawn.error.c_str());
        QCOMPARE(studio.window.tabs().tabText(1), "mine.tmx");
    }

    void aNewerFileIsNeverOverwrittenSilently()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("level.tmx", m_text));
        Studio::press("Ctrl+H");
        box.write("level.tmx", "newer");
        Studio::press("Ctrl+S");
        QCOMPARE(studio.prompts.asked, QStringList{"newer " + toQt(box.path("level.tmx"))});
        QVERIFY(readFile(box.path("level.tmx")) == "newer" && studio.document().isModified());
        studio.prompts.conflict = Prompts::Conflict::Overwrite;
        Studio::press("Ctrl+S");
        QCOMPARE(readFile(box.path("level.tmx")), replaced(m_text, "height=\"3\">", "height=\"3\" visible=\"0\">"));
    }

    void aSaveThatFailsOrWouldLoseSomethingSaysSoAndKeepsTheWork()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("level.tmx", m_text));
        studio.prompts.path = box.path("no such folder/level.tmx");
        Studio::press("Ctrl+H, Ctrl+Shift+S");
        QVERIFY(studio.prompts.asked.last().startsWith("level.tmx was not saved."));
        studio.prompts.path = box.path("level.tmj");
        Studio::press("Ctrl+Shift+S");
        QCOMPARE(studio.prompts.asked.last(), "JSON cannot hold comments");
        QVERIFY(studio.document().isModified() && !Files().exists(box.path("level.tmj")));
        studio.prompts.acceptLosses = true;
        Studio::press("Ctrl+Shift+S");
        QVERIFY(!studio.document().isModified() && readFile(box.path("level.tmj")).starts_with('{'));
    }

    void closingWithUnsavedWorkAsksFirst()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("level.tmx", m_text));
        Studio::press("Ctrl+H, Ctrl+W, Ctrl+Q");
        QCOMPARE(studio.prompts.asked, QStringList(2, "unsaved level.tmx"));
        QVERIFY(studio.window.isVisible() && studio.window.tabs().documents().size() == 1);

        studio.prompts.unsaved = Prompts::Unsaved::Discard;
        Studio::press("Ctrl+W");
        QVERIFY(studio.window.tabs().documents().empty() && readFile(box.path("level.tmx")) == m_text);

        studio.open(box.path("level.tmx"));
        studio.prompts.unsaved = Prompts::Unsaved::Save;
        Studio::press("Ctrl+H, Ctrl+Q");
        QVERIFY(!studio.window.isVisible() && readFile(box.path("level.tmx")) != m_text);
    }

    void aFileThatIsNotALevelIsNamedAndChangesNothing()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("level.tmx", m_text));
        studio.open(box.write("notes.tmx", "milk, eggs"));
        QCOMPARE(studio.prompts.asked.value(0), "notes.tmx cannot be opened. " + toQt(box.path("notes.tmx"))
                                                    + ":1: this is neither XML nor a JSON object");
        QVERIFY(studio.window.tabs().documents().size() == 1 && studio.document().name() == "level.tmx");
    }

    void duplicateIdsGiveAWarningAndNoTrouble()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("other.tmx", m_text));
        studio.open(box.write(
            "level.tmx",
            tmx(R"(<objectgroup id="1"/><objectgroup id="1"><object id="5"/><object id="5" x="9"/></objectgroup>)")));
        VERIFY_CONTAINS(studio.window.tabs().currentWidget()->findChild<QLabel*>("notice")->text().toStdString(),
                        "several layers have the id 1 (and 1 more)");
        Studio::press("Ctrl+A, Alt+Left, Alt+Right, Down");
        VERIFY_CONTAINS(studio.bytes(), R"(<object id="5" y="1"/><object id="5" x="9" y="1"/>)");
    }

    void missingFilesAreLocatedOneByOne()
    {
        const Sandbox box;
        box.copyTree(samples + "/rehearsal-stock", "art");
        std::filesystem::rename(box.path("art/meadow.png"), box.path("found.png"));
        const std::string text =
            tmx(R"(<tileset firstgid="7" source="old.tsx"/>)" + replaced(layerOf("Ground", {"#..."}), "1,", "9,")
                + R"(<objectgroup><object id="1" template="old.tx"/></objectgroup>)");
        Studio studio(box);
        studio.open(box.write("level.tmx", text));
        auto& locate = studio.find<QPushButton>("locate");
        for (const auto& [missing, found] :
             {std::pair("old.tsx", "art/meadow.tsx"), {"meadow.png", "found.png"}, {"old.tx", "art/tree.tx"}}) {
            QTRY_VERIFY(locate.isVisible() && studio.find<QLabel>("notice").text().startsWith(missing));
            studio.prompts.path = box.path(found);
            QTest::mouseClick(&locate, Qt::LeftButton);
        }
        QTRY_VERIFY(!locate.isVisible());
        Studio::press("Ctrl+S");
        QCOMPARE(readFile(box.path("level.tmx")),
                 replaced(replaced(text, "old.tsx", "art/meadow.tsx"), "old.tx", "art/tree.tx"));
        const std::string tileset = readFile(samples + "/rehearsal-stock/meadow.tsx");
        QCOMPARE(readFile(box.path("art/meadow.tsx")), replaced(tileset, "meadow.png", "../found.png"));
        Studio::press("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+S");
        QVERIFY(readFile(box.path("level.tmx")) == text && readFile(box.path("art/meadow.tsx")) == tileset);
    }

    void openingWritesNothingBesideTheLevel()
    {
        const Sandbox box;
        box.copyTree(samples, "levels");
        const auto listing = [&] {
            QStringList all;
            for (QDirIterator each(QString::fromStdString(box.path("levels")),
                                   QDir::AllEntries | QDir::Hidden | QDir::NoDotDot, QDirIterator::Subdirectories);
                 each.hasNext();)
                all.append(each.next() + QString::number(each.fileInfo().lastModified().toMSecsSinceEpoch()));
            return all;
        };
        const QStringList before = listing();
        {
            Studio studio(box);
            studio.open(box.path("levels/vault.tmx"));
            studio.advance(60);
        }
        QCOMPARE(listing(), before);
    }
};

const int savingTest = registered<SavingTest>();

} // namespace rehearsal::test

#include "SavingTest.moc"
