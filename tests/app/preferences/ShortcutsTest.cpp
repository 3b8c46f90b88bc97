#include "app/preferences/PreferencesDialog.h"
#include "tests/app/window/Studio.h"

#include <QLabel>

namespace rehearsal::test {

class ShortcutsTest : public QObject {
    Q_OBJECT

    /// Opens Preferences and finds an action.
    static void lookUp(Studio& studio, const char* words)
    {
        Studio::press("Ctrl+,");
        QVERIFY(QTest::qWaitForWindowActive(&studio.find<PreferencesDialog>()));
        studio.type("search", words);
    }

    static void push(Studio& studio, const char* button)
    {
        QVERIFY(studio.find<QPushButton>(button).isVisible());
        QTest::mouseClick(&studio.find<QPushButton>(button), Qt::LeftButton);
    }

    static void leave(Studio& studio)
    {
        studio.find<PreferencesDialog>().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        studio.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&studio.window));
    }

    static Tool toolAfter(Studio& studio, const char* keys)
    {
        studio.window.session().openSample();
        studio.bench().chooseTool(Tool::Wand);
        Studio::press(keys);
        return studio.document().bench().tool();
    }

private Q_SLOTS:
    void noDefaultKeysClash()
    {
        const Sandbox box;
        const Studio studio(box);
        const Keymap& keymap = studio.find<Actions>().keymap();
        for (qsizetype index = 0; const Keymap::Entry& entry : keymap.entries()) {
            QVERIFY2(keymap.clashes(index++, entry.keys).isEmpty(), qPrintable(entry.id));
            for (const KeyBinding& key : entry.keys)
                QVERIFY2(key.key != Qt::Key_unknown && keymap.menuOpenedBy(key).isEmpty(), qPrintable(entry.id));
        }
    }

    void aNewKeyWorksAtOnceAndAfterARestartUntilItIsReset()
    {
        const Sandbox box;
        {
            Studio studio(box);
            lookUp(studio, "eras");
            Studio::press("Ctrl+Shift+K");
            studio.type("search", "bucket");
            push(studio, "clear");
            leave(studio);
            QCOMPARE(toolAfter(studio, "Ctrl+Shift+K"), Tool::Eraser);
            // The key is left to the tool that has it on object layers.
            QCOMPARE(toolAfter(studio, "E"), Tool::Text);
            QVERIFY(studio.action("tool.eraser").toolTip().contains("Ctrl+Shift+K"));
        }
        Studio studio(box);
        QCOMPARE(toolAfter(studio, "Ctrl+Shift+K"), Tool::Eraser);
        QCOMPARE(toolAfter(studio, "F"), Tool::Wand);
        lookUp(studio, "shift+k");
        push(studio, "reset");
        leave(studio);
        QCOMPARE(toolAfter(studio, "E"), Tool::Eraser);
        QCOMPARE(studio.settings.allKeys(), QStringList{"shortcuts-1/tool.bucket"});
    }

    void aClashNamesTheOtherActionAndOffersThreeWays()
    {
        const std::vector<std::tuple<const char*, Tool, Tool>> ways{{"replace", Tool::Eraser, Tool::Text},
                                                                    {"swap", Tool::Eraser, Tool::Stamp},
                                                                    {"cancel", Tool::Stamp, Tool::Eraser}};
        for (const auto& [button, onB, onE] : ways) {
            const Sandbox box;
            {
                Studio studio(box);
                lookUp(studio, "eraser");
                Studio::press("B");
                QCOMPARE(studio.find<QLabel>("clash").text(), "B is already used by Stamp Brush.");
                push(studio, button);
                leave(studio);
                QVERIFY(toolAfter(studio, "B") == onB && toolAfter(studio, "E") == onE);
            }
            Studio restarted(box);
            QVERIFY(toolAfter(restarted, "B") == onB && toolAfter(restarted, "E") == onE);
        }
    }

    void aGameKeyMayBeShiftAloneOrAToolsKey()
    {
        const Sandbox box;
        {
            Studio studio(box);
            lookUp(studio, "preview jump");
            QTest::keyClick(QGuiApplication::focusWindow(), Qt::Key_Shift);
            QCOMPARE(studio.find<QLabel>("clash").text(), "Shift is already used by Dash.");
            push(studio, "replace");
            studio.type("search", "preview shoot");
            Studio::press("B");
        }
        const Studio restarted(box);
        const auto& actions = restarted.find<Actions>();
        QVERIFY(textOf(actions.keysOf("game.jump")) == "Shift" && actions.keysOf("game.dash").isEmpty());
        QVERIFY(textOf(actions.keysOf("game.shoot")) == "B" && textOf(actions.keysOf("tool.stamp")) == "B");
    }

    void aKeyThatOpensAMenuIsRefused()
    {
        const Sandbox box;
        Studio studio(box);
        lookUp(studio, "eraser");
        Studio::press("Alt+F");
        QCOMPARE(studio.find<QLabel>("clash").text(), "Alt+F opens the File menu.");
        QCOMPARE(textOf(studio.find<Actions>().keysOf("tool.eraser")), "E");
    }
};

const int shortcutsTest = registered<ShortcutsTest>();

} // namespace rehearsal::test

#include "ShortcutsTest.moc"
