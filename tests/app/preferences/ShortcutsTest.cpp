#include "app/preferences/PreferencesDialog.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QStatusBar>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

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
        studio.backInWindow();
    }

    static Tool toolAfter(Studio& studio, const char* keys)
    {
        studio.window.session().openSample();
        studio.bench().chooseTool(Tool::Wand);
        Studio::press(keys);
        return studio.document().bench().tool();
    }

    static std::string giveKeys(const Sandbox& box, const std::string& keys, const char* name = "data/keymap.json")
    {
        return box.write(name, R"({"format": "rehearsal.keymap", "version": 1, "keys": {)" + keys + "}}");
    }

    static void turnWheel(QWidget& widget, Qt::KeyboardModifiers modifiers, int angle)
    {
        QWheelEvent event({5, 5}, widget.mapToGlobal(QPoint(5, 5)), {}, {0, angle}, {}, modifiers, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&widget, &event);
    }

private Q_SLOTS:
    void noDefaultKeysClash()
    {
        const Sandbox box;
        const Studio studio(box);
        QCOMPARE(studio.unusableKeys().join(' '), "");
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
        QCOMPARE(toQt(readFile(box.path("data/keymap.json"))).simplified(),
                 R"({ "format": "rehearsal.keymap", "keys": { "tool.bucket": [ ] }, "version": 1 })");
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

    void chordsButtonsAndTheWheelAreRecordedBesideOtherKeys()
    {
        const Sandbox box;
        {
            Studio studio(box);
            lookUp(studio, "eraser");
            studio.find<QCheckBox>("adding").setChecked(true);
            auto* recorder = QApplication::focusWidget();
            QTest::mouseClick(recorder, Qt::BackButton);
            recorder->setFocus();
            turnWheel(*recorder, Qt::ControlModifier | Qt::ShiftModifier, -120);
            studio.find<QCheckBox>("chord").setChecked(true);
            recorder->setFocus();
            Studio::press("Ctrl+K, B");
        }
        Studio studio(box);
        QCOMPARE(toolAfter(studio, "Ctrl+K, B"), Tool::Eraser);
        QCOMPARE(toolAfter(studio, "E"), Tool::Eraser);
        QCOMPARE(toolAfter(studio, "B"), Tool::Stamp);
        QTest::mouseClick(studio.canvas().viewport(), Qt::BackButton);
        QCOMPARE(studio.bench().tool(), Tool::Eraser);
        Studio::press("B");
        for (const Tool expected : {Tool::Stamp, Tool::Eraser}) {
            turnWheel(*studio.canvas().viewport(), Qt::ControlModifier | Qt::ShiftModifier, -60);
            QCOMPARE(studio.bench().tool(), expected);
        }

        lookUp(studio, "bucket");
        Studio::press("Ctrl+K");
        QCOMPARE(studio.find<QLabel>("clash").text(), "Ctrl+K, B is already used by Eraser.");
        push(studio, "replace");
        studio.type("search", "preview jump");
        QTest::mouseClick(QApplication::focusWidget(), Qt::BackButton);
        QCOMPARE(studio.find<QLabel>("clash").text(), "Jump takes only single keys.");
        leave(studio);
        QCOMPARE(toolAfter(studio, "Ctrl+K"), Tool::Bucket);
    }

    void actionsAreFoundByTheirKeyAndByBeingChanged()
    {
        const Sandbox box;
        giveKeys(box, R"("edit.confirm": ["F8"])");
        Studio studio(box);
        studio.window.session().openSample();
        Studio::press("P");
        QVERIFY(std::ranges::any_of(studio.window.statusBar()->findChildren<QLabel*>(),
                                    [](const QLabel* hint) { return hint->text().contains("F8 or right-click"); }));
        lookUp(studio, "");
        const auto listed = [&] {
            QStringList names;
            for (QTreeWidgetItemIterator row(&studio.find<QTreeWidget>("shortcuts"),
                                             QTreeWidgetItemIterator::NotHidden);
                 *row; ++row)
                names.append((*row)->text(0));
            return names;
        };
        studio.find<QCheckBox>("onlyChanged").setChecked(true);
        QCOMPARE(listed(), QStringList{"Finish Drawing"});
        studio.find<QCheckBox>("onlyChanged").setChecked(false);
        studio.find<QLineEdit>("keySearch").setFocus();
        Studio::press("Ctrl+S");
        QCOMPARE(listed(), QStringList{"Save"});
    }

    void aKeymapIsExportedAndImportedOrRefusedWithTheCause()
    {
        const Sandbox box;
        giveKeys(box, R"("tool.eraser": ["B", "Alt+WheelUp"], "macro.Later": ["F8"])");
        Studio studio(box);
        Keymap& keymap = studio.find<Actions>().keymap();
        const std::vector<std::array<std::string, 2>> bad{
            {R"("file.save": ["Ctrl+Banana"])", "bad.json:1: \"Ctrl+Banana\" is not a key"},
            {R"("file.save": ["F8, S"], "file.open": ["F8"])", "F8 is also used by \"file.save\""},
            {R"("file.save": ["Shift"])", "Shift alone"},
            {R"("file.save": ["Mouse1"])", "not a key"},
            {R"("file.save": "F8")", "must be a list"}};
        for (const auto& [keys, cause] : bad)
            VERIFY_CONTAINS(keymap.importFrom(toQt(giveKeys(box, keys, "bad.json"))).error().text(), cause);

        lookUp(studio, "");
        studio.prompts.path = box.path("mine.json");
        push(studio, "exportKeys");
        push(studio, "resetAll");
        QCOMPARE(textOf(studio.find<Actions>().keysOf("tool.stamp")), "B");
        push(studio, "importKeys");
        leave(studio);
        QCOMPARE(toolAfter(studio, "B"), Tool::Eraser);
        VERIFY_CONTAINS(readFile(box.path("data/keymap.json")), "macro.Later");
    }

    void aDamagedKeymapIsReportedAndLeftIntact()
    {
        for (const std::string text :
             {R"({"format": "rehearsal.keymap", "ke)", R"({"format": "rehearsal.keymap", "version": 2})"}) {
            const Sandbox box;
            const std::string path = box.write("data/keymap.json", text);
            Studio studio(box);
            VERIFY_CONTAINS(studio.posted(), "keymap.json:1: ");
            lookUp(studio, "eraser");
            Studio::press("F8");
            leave(studio);
            QVERIFY(toolAfter(studio, "F8") == Tool::Eraser && readFile(path) == text);
            studio.clickButton("setKeymapAside");
            QVERIFY(readFile(path + ".damaged") == text && studio.posted().empty());
            VERIFY_CONTAINS(readFile(path), "F8");
        }
    }

    void keysWorkInAnyLayout()
    {
        const Sandbox box;
        giveKeys(box, R"("tool.eraser": ["Ctrl+K, E"])");
        Studio studio(box);
        toolAfter(studio, "Ctrl+H");
        // What X11 sends: the letter that is printed on a key, and the key's place.
        const auto strike = [](char16_t letter, quint32 place, Qt::KeyboardModifiers modifiers = {}) {
            QKeyEvent event(QEvent::KeyPress, letter, modifiers, place, 0, 0, QString(QChar(letter).toLower()));
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        constexpr quint32 placeOfB = 56;
        constexpr quint32 placeOfZ = 52;
        strike(u'И', placeOfB);
        QCOMPARE(studio.bench().tool(), Tool::Stamp);
        strike(u'Л', 45, Qt::ControlModifier);
        strike(u'У', 26);
        QCOMPARE(studio.bench().tool(), Tool::Eraser);
        // On AZERTY, that place has the W.
        strike(u'W', placeOfZ, Qt::ControlModifier);
        QCOMPARE(studio.steps(), 1);
        strike(u'Я', placeOfZ, Qt::ControlModifier);
        QCOMPARE(studio.steps(), 0);

        QVERIFY(Stroke::of(QKeyEvent(QEvent::KeyPress, u'Ю', Qt::ShiftModifier, 60, 0, 0))
                == KeyBinding::parse(">")->strokes[0]);

        Studio::press("Ctrl+P");
        strike(u'И', placeOfB);
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), u"и");
        QCOMPARE(studio.bench().tool(), Tool::Eraser);
    }

    void everyKeyReachesItsActionWithAllPanelsAndBarsHidden()
    {
        const Sandbox box;
        // As if it had been free in another language.
        giveKeys(box, R"("level.crop": ["Alt+F"])");
        Studio studio(box);
        studio.window.session().openSample();
        Studio::press("Tab");
        for (QToolBar* bar : studio.window.findChildren<QToolBar*>())
            bar->hide();
        auto& actions = studio.find<Actions>();
        QString reached;
        for (const Keymap::Entry& entry : actions.keymap().entries()) {
            QAction* action = actions.action(entry.id.toStdString());
            QObject::disconnect(action, &QAction::triggered, &actions, nullptr);
            connect(action, &QAction::triggered, &actions, [&reached, action] { reached = action->objectName(); });
        }
        for (const Keymap::Entry& entry : actions.keymap().entries()) {
            actions.setScope(entry.scope == Scope::Any ? Scope::Tiles : entry.scope);
            for (const KeyBinding& key : entry.inPreview || entry.held ? KeyBindings() : entry.keys) {
                actions.action(entry.id.toStdString())->setEnabled(true);
                QTest::keySequence(QGuiApplication::focusWindow(), key.sequence());
                QCOMPARE(std::exchange(reached, {}), entry.id);
            }
        }
    }

    void aHeldKeyPans()
    {
        const Sandbox box;
        giveKeys(box, R"("view.pan": ["F8"])");
        Studio studio(box);
        studio.window.session().openSample();
        studio.canvas().setZoom(4);
        for (const Qt::Key key : {Qt::Key_F8, Qt::Key_Space}) {
            const QPointF before = studio.canvas().sceneCentre();
            QTest::keyPress(QGuiApplication::focusWindow(), key);
            dragOver(*studio.canvas().viewport(), {100, 100}, {140, 100});
            QTest::keyRelease(QGuiApplication::focusWindow(), key);
            QCOMPARE(before.x() - studio.canvas().sceneCentre().x(), key == Qt::Key_F8 ? 10 : 0);
        }
    }

    void thePalettesFindActionsObjectsAndLayers()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        const auto find = [](const char* keys, const char* words) {
            Studio::press(keys);
            QTest::keyClicks(QApplication::focusWidget(), words);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QCoreApplication::processEvents();
        };
        find("Ctrl+P", "guard 3");
        QCOMPARE(nameOf(studio.level(), studio.bench().selection()).text(), "Guard 3");
        find("Ctrl+Shift+P", "nudge right");
        QCOMPARE(studio.lastStep(), "Move Guard 3");
        find("Ctrl+P", "wall");
        QCOMPARE(studio.level().findLayer(studio.bench().currentLayer())->name, "Walls");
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
