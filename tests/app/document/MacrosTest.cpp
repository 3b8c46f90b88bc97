#include "app/document/Replay.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QStatusBar>

namespace rehearsal::test {

/// Macros, Repeat Last Command and the replay of a history.
class MacrosTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;
    std::string m_text = tmx(
        layerOf("Ground", {"....", "....", "...."}) + layerOf("Roof", {"....", "....", "...."})
        + R"(<objectgroup id="2" name="Things"><object id="1" x="2" y="2" width="8" height="8"/><object id="2" x="40" y="2" width="8" height="8"/></objectgroup>)");

    void record(const char* name, const std::function<void()>& work) const
    {
        Studio::press("Ctrl+Shift+R");
        work();
        m_studio->prompts.path = name;
        m_studio->clickButton("finishMacro");
        QCOMPARE(m_studio->posted(), "");
    }

    Gid tileAt(int layer, Cell cell) const { return m_studio->level().map().layers.at(layer).tileAt(cell); }
    std::string scriptOf(const char* name) const
    {
        return m_studio->window.session().macros().pathOf(name).toStdString();
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->open(m_box->write("m.tmx", m_text));
    }

    void cleanup() { m_studio.reset(); }

    void aMacroRunsOnTheSelectionAsOneStepAndOnTheCommandLine()
    {
        m_studio->click({6, 6});
        record("a/<b> & c", [this] {
            Studio::press("Down, Left, Ctrl+Z, Ctrl+D, Shift+Down");
            VERIFY_CONTAINS(m_studio->posted(), "3 steps");
            m_studio->bench().run(
                SetProperty{ObjectIds{ObjectId{1}}, {"twin", ValueType::Object, m_studio->bench().selection()[0]}});
        });
        m_studio->document().goTo(0);
        Studio::press("Ctrl+A, Ctrl+D, Ctrl+S");
        m_studio->bench().select({ObjectId{2}});
        m_studio->action("macro.a/<b> & c").trigger();
        QVERIFY(m_studio->steps() == 2 && m_studio->lastStep() == "Macro a/<b> & c");
        const Object& second = *m_studio->level().findObject(ObjectId{2});
        QVERIFY(second.position() == Vec2(40, 3) && second.properties.find("twin")->value == Value(ObjectId{5}));
        QVERIFY(m_studio->level().findObject(ObjectId{5})->y >= 19);

        std::vector<std::string> arguments{"apply", m_box->path("m.tmx"), scriptOf("a/<b> & c"), "-o",
                                           m_box->path("out.tmx")};
        VERIFY_CONTAINS(runProgram(REHEARSAL_CLI, arguments).error, ".jsonl:2: no objects are selected");
        arguments.insert(arguments.end(), {"--select", "2"});
        QCOMPARE(runProgram(REHEARSAL_CLI, arguments).error, "");
        QCOMPARE(readFile(m_box->path("out.tmx")), m_studio->bytes());
    }

    void aMacroPaintsAtTheCursorWithTheSamePicturesInAnyLevel()
    {
        m_studio->clickLayer("Ground", 0);
        m_studio->bench().chooseStamp({1, 1, {2}});
        record("Hut", [this] {
            m_studio->click({8, 24});
            m_studio->clickLayer("Roof", 0);
            m_studio->click({8, 8});
        });
        const std::string shifted = replaced(replaced(m_text, "firstgid=\"1\"", "firstgid=\"11\""), "<tileset ",
                                             R"(<tileset firstgid="1" name="first" tilecount="10"/><tileset )");
        m_studio->open(m_box->write("n.tmx", shifted));
        m_studio->clickLayer("Ground", 0);
        m_studio->hover({40, 40});
        m_studio->action("macro.Hut").trigger();
        QVERIFY(tileAt(0, {2, 2}) == 12 && tileAt(1, {2, 1}) == 12 && tileAt(0, {0, 1}) == 0);
        QCOMPARE(runProgram(REHEARSAL_CLI, {"apply", m_box->path("n.tmx"), scriptOf("Hut"), "--at", "2,2", "--layer",
                                            "Ground", "-o", m_box->path("out.tmx")})
                     .error,
                 "");
        QCOMPARE(readFile(m_box->path("out.tmx")), m_studio->bytes());

        m_studio->open(m_box->write("o.tmx", replaced(m_text, "Roof", "Attic")));
        m_studio->clickLayer("Ground", 0);
        m_studio->action("macro.Hut").trigger();
        QCOMPARE(m_studio->window.statusBar()->currentMessage(), "Hut:3: there is no layer \"Roof\"");
        QVERIFY(m_studio->steps() == 0 && tileAt(0, {0, 1}) == 0);
    }

    void aMacroKeepsItsKeyThroughARenameAndARestart()
    {
        Studio::press("Ctrl+A");
        record("Old", [] { Studio::press("Right"); });
        m_studio->action("macros.manage").trigger();
        QVERIFY(QTest::qWaitForWindowActive(&m_studio->find<PreferencesDialog>()));
        m_studio->clickButton("macroShortcut");
        Studio::press("F8");
        m_studio->find<PreferencesDialog>().showMacros();
        m_studio->prompts.path = "New";
        m_studio->clickButton("renameMacro");
        restart(m_studio, *m_box);
        m_studio->open(m_box->path("m.tmx"));
        Studio::press("Ctrl+A, F8");
        QCOMPARE(m_studio->lastStep(), "Macro New");
        m_studio->window.session().macros().remove("New");
        Studio::press("F8");
        QVERIFY(m_studio->steps() == 2 && !m_studio->window.findChild<QAction*>("macro.New"));
    }

    void theLastCommandRepeatsOnAnotherSelection()
    {
        QVERIFY(!m_studio->action("macros.repeat").isEnabled());
        m_studio->drag({6, 6}, {6, 16});
        m_studio->click({44, 6});
        Studio::press("F4, F4");
        QVERIFY(m_studio->level().findObject(ObjectId{2})->y == 22 && m_studio->steps() == 3);
        m_studio->hover({40, 24});
        m_studio->bench().run(PlaceObject{LayerId{2}, {.x = 32, .y = 16}});
        m_studio->hover({8, 40});
        Studio::press("F4");
        QCOMPARE(m_studio->level().findObject(ObjectId{4})->position(), Vec2(0, 32));
    }

    void aReplayLocksTheLevelAndPutsEverythingBack()
    {
        Studio::press("Ctrl+A, Right, Right, Ctrl+D, Ctrl+S, Down, Ctrl+Z");
        const std::string bytes = m_studio->bytes();
        const Focus focus = m_studio->bench().focus();
        const std::string journal = filesIn(m_box->path("data/journals"), {".journal"}).at(0);
        const std::string written = readFile(journal);
        Replay::of(m_studio->document()).setStepsPerSecond(1);
        m_studio->action("edit.replay").trigger();
        QCOMPARE(m_studio->bytes(), m_text);
        QTRY_COMPARE(m_studio->steps(), 1);
        m_studio->clickButton("replayPlay");
        QVERIFY(!Replay::of(m_studio->document()).isPlaying());
        QCOMPARE(m_studio->find<QLabel>("replayStep").text(), "1 of 3: Move 2 Objects");
        m_studio->find<QSlider>("replayPosition").setValue(2);
        Studio::press("Ctrl+A, Del, Ctrl+Z");
        m_studio->drag({6, 6}, {30, 30});
        QVERIFY(m_studio->level().findObject(ObjectId{1})->x == 4 && !m_studio->document().isModified());

        m_studio->find<QComboBox>("replaySpeed").setCurrentIndex(5);
        QTest::keyClick(&m_studio->find<QComboBox>("replaySpeed"), Qt::Key_Down);
        QCOMPARE(Replay::of(m_studio->document()).stepsPerSecond(), 256);
        m_studio->clickButton("replayPlay");
        QTRY_VERIFY(!Replay::of(m_studio->document()).isPlaying());
        QCOMPARE(m_studio->steps(), 3);
        m_studio->find<QSlider>("replayPosition").setValue(0);
        Studio::press("Esc");
        QVERIFY(m_studio->bytes() == bytes && m_studio->bench().focus() == focus && readFile(journal) == written);
        QVERIFY(m_studio->document().undoStack().canRedo() && !m_studio->document().isModified());

        m_studio->action("edit.replay").trigger();
        Studio::press("Ctrl+S");
        QVERIFY(readFile(m_box->path("m.tmx")) == bytes && !m_studio->document().isLocked());
    }

    void aRecordingThatEndsDuringAReplayIsWhole()
    {
        record("Twice", [&] {
            Studio::press("Ctrl+A, Right, Down");
            m_studio->action("edit.replay").trigger();
        });
        QCOMPARE(QString::fromStdString(readFile(scriptOf("Twice"))).count("moveObjects"), 2);
    }

    void deletingAMacroAsksFirst()
    {
        record("One", [] { Studio::press("Ctrl+A, Right"); });
        m_studio->window.showPreferences().showMacros();
        m_studio->clickButton("deleteMacro");
        QVERIFY(m_studio->prompts.asked.last() == "delete One" && Files().exists(scriptOf("One")));
        m_studio->prompts.deletesMacros = true;
        m_studio->clickButton("deleteMacro");
        QVERIFY(m_studio->window.session().macros().names().isEmpty());
    }
};

namespace {
const int macrosTest = registered<MacrosTest>();
}

} // namespace rehearsal::test

#include "MacrosTest.moc"
