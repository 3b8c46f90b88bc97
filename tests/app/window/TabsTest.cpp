#include "tests/app/window/Studio.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QTabBar>

#include <filesystem>

namespace rehearsal::test {

class TabsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKeyChangesTabsWhileOneIsDragged()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        studio.window.session().openSample("hills");
        QTabBar* bar = studio.window.tabs().tabBar();
        const QPoint from = bar->tabRect(2).center();
        QTest::mousePress(bar, Qt::LeftButton, {}, from);
        QTest::mouseMove(bar, from - QPoint(20, 0));
        studio.action("file.next").trigger();
        QTest::mouseRelease(bar, Qt::LeftButton);
        QVERIFY(studio.document().name() == "vault.tmx" && &studio.canvas().document() == &studio.document());
    }

    void aHalfTypedValueStaysWithItsLevelWhenTheTabChanges()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("hills");
        studio.window.session().openSample("vault");
        const Document& vault = studio.document();
        studio.bench().select({ObjectId{10}});
        QTRY_COMPARE(studio.find<QLineEdit>("name").text(), "Guard 2");
        studio.find<QLineEdit>("name").setFocus();
        QTest::keyClicks(&studio.find<QLineEdit>("name"), "x");
        studio.window.tabs().setCurrentIndex(1);
        VERIFY_CONTAINS(vault.level().findObject(ObjectId{10})->name, "x");
        QVERIFY(&studio.document() != &vault && studio.steps() == 0);
    }

    void aHalfTypedValueIsUnsavedWorkWhenItsTabIsClosed()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        studio.bench().select({ObjectId{10}});
        QTRY_COMPARE(studio.find<QLineEdit>("name").text(), "Guard 2");
        studio.find<QLineEdit>("name").setFocus();
        QTest::keyClicks(&studio.find<QLineEdit>("name"), "x");
        Q_EMIT studio.window.tabs().tabCloseRequested(1);
        QCOMPARE(studio.prompts.asked, QStringList{"unsaved vault.tmx"});
    }

    void fromTheStartPageTheKeysLeadToTheFirstAndTheLastLevel()
    {
        const Sandbox box;
        Studio studio(box);
        for (const char* name : {"vault", "hills", "meadow"})
            studio.window.session().openSample(name);
        for (const auto& [way, name] : {std::pair(1, "vault.tmx"), {-1, "meadow.tmx"}}) {
            studio.action("file.start").trigger();
            studio.window.tabs().cycle(way);
            QCOMPARE(studio.document().name(), name);
        }
    }

    void reopeningPassesOverALevelThatIsGone()
    {
        const Sandbox box;
        Studio studio(box);
        for (const char* name : {"kept.tmx", "gone.tmx"}) {
            studio.open(box.write(name, tmx("")));
            Studio::press("Ctrl+W");
        }
        std::filesystem::remove(box.path("gone.tmx"));
        Studio::press("Ctrl+Shift+T");
        QVERIFY(studio.prompts.asked.isEmpty() && studio.document().name() == "kept.tmx");
    }

    void withNoLevelEveryPanelSaysWhatToDo()
    {
        const Sandbox box;
        Studio studio(box);
        const QList docks = studio.window.findChildren<QDockWidget*>();
        const auto hints = [&] {
            return std::ranges::count_if(docks, [](QDockWidget* dock) {
                const auto* hint = dock->findChild<QLabel*>("hintWithoutLevel");
                return hint->isVisibleTo(dock) && hint->text().startsWith("Open a level");
            });
        };
        QCOMPARE(hints(), docks.size());
        studio.window.session().openSample();
        QCOMPARE(hints(), 0);
    }
};

namespace {
const int tabsTest = registered<TabsTest>();
}

} // namespace rehearsal::test

#include "TabsTest.moc"
