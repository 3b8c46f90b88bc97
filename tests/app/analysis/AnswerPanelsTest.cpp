#include "app/analysis/PlaytestDialog.h"
#include "app/analysis/PlaytestsPanel.h"
#include "app/analysis/ProblemsPanel.h"
#include "app/document/Playtests.h"
#include "tests/app/window/Studio.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

namespace rehearsal::test {

class AnswerPanelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;

    QStringList rows(const char* name) const
    {
        QStringList all;
        for (QTreeWidgetItemIterator row(&m_studio->find<QTreeWidget>(name)); *row; ++row)
            all.append((*row)->text(0) + '|' + (*row)->text(1));
        return all;
    }

    void clickRow(const char* name, const QString& text) const
    {
        auto& list = m_studio->find<QTreeWidget>(name);
        list.scrollToItem(list.findItems(text, Qt::MatchRecursive).at(0));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.findItems(text, Qt::MatchRecursive).at(0)).center());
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

    void problemsKeepUpAndAreMendedWithAClick()
    {
        Studio::press("Ctrl+Shift+M");
        QTRY_COMPARE(m_studio->label("problemsSummary"), "No problems were found.");
        m_studio->bench().run(SetField{ObjectIds{ObjectId{10}}, "name", std::string("<b>")});
        m_studio->bench().run(RemoveObjects{{ObjectId{2}}});
        QTRY_COMPARE(rows("problems"), QStringList{"<b>|Route.path links to object 2, which does not exist"});
        clickRow("problems", "<b>");
        QVERIFY(m_studio->bench().selection() == ObjectIds{ObjectId{10}});
        m_studio->clickButton("quickFix");
        QCOMPARE(m_studio->lastStep(), "Clear the Link");
        QTRY_VERIFY(rows("problems").isEmpty());
    }

    void aSolvedRunPlaysInThePreviewAndAnEditVoidsTheVerdict()
    {
        Studio::press("F7");
        QTRY_VERIFY(m_studio->label("verdict").startsWith("Yes: won in"));
        m_studio->settledWorld();
        m_studio->playback().seek(m_studio->playback().pilot()->recording().ticks);
        QCOMPARE(m_studio->settledWorld().snapshot().outcome, Outcome::Won);
        m_studio->bench().run(RemoveObjects{{ObjectId{5}}});
        QVERIFY(m_studio->label("verdict").startsWith("Can the player"));
        Studio::press("F7");
        QTRY_COMPARE(m_studio->label("verdict"), "Impossible: Door needs \"key\", which nothing gives.");
    }

    void aSearchThatIsCancelledSaysHowFarItGot()
    {
        m_studio->bench().run(SetProperty{ObjectIds{ObjectId{7}}, {"Sight.angle", ValueType::Float, 360.0}});
        Studio::press("Shift+F7");
        QTRY_VERIFY_WITH_TIMEOUT(m_studio->label("verdict").startsWith("Searching: so far the best run came within"),
                                 30'000);
        m_studio->clickButton("cancelSolve");
        QTRY_VERIFY(
            m_studio->label("verdict").startsWith("Unknown: the search was cancelled; the best run came within"));
        m_studio->clickButton("watchSolution");
        m_studio->settledWorld();
        QVERIFY(!m_studio->playback().pilot()->recording().inputs.empty());
    }

    void aRunIsSavedWithAClickAndItsFailureIsShownAtItsMoment()
    {
        Studio::press("Shift+F7");
        QTRY_VERIFY_WITH_TIMEOUT(m_studio->label("verdict").startsWith("Yes, unseen"), 30'000);
        m_studio->settledWorld();
        m_studio->clickButton("check.addRun");
        QTRY_COMPARE(rows("playtests"), QStringList{"vault-1|1 of 1 passed; 100% won"});
        QVERIFY(rows("stateTimes").filter("guard: Patrol").size() == 1);
        QCOMPARE(cli({"playtest", m_box->path("vault-1.playtest.json")}).status, 0);

        m_studio->playback().setPlaying(false);
        const QImage plain = m_studio->canvas().grab().toImage();
        m_studio->find<QComboBox>("heat").setCurrentIndex(2);
        QVERIFY(m_studio->canvas().grab().toImage() != plain);
        QTRY_VERIFY(m_studio->action("check.exportHeat").isEnabled());
        m_studio->prompts.path = m_box->path("heat.png");
        m_studio->action("check.exportHeat").trigger();
        QVERIFY(!QImage(QString::fromStdString(m_box->path("heat.png"))).isNull());

        m_studio->clickButton("check.edit");
        m_studio->find<QSpinBox>("seeds").setValue(2);
        m_studio->find<QComboBox>("expectation").setCurrentIndex(5);
        m_studio->find<QComboBox>("who").setCurrentText("Guard 2");
        m_studio->find<QComboBox>("state").setCurrentText("Chase");
        m_studio->find<QSpinBox>("within").setValue(4);
        m_studio->clickButton("addExpectation");
        m_studio->find<PlaytestDialog>().accept();
        QTRY_VERIFY(rows("playtests").contains("Seed 2|Guard 2 reaches Chase within 4 s: not yet at 4 s"));
        clickRow("playtests", "Seed 2");
        QVERIFY(m_studio->settledWorld().tick() == 240 && m_studio->playback().pilot()->recording().seed == 2);
        QVERIFY(m_studio->bench().selection() == ObjectIds{ObjectId{10}});
    }

    void resultsStayOutdatedWhenANewRunIsCancelled()
    {
        Playtests& playtests = Playtests::of(m_studio->document());
        VERIFY_OK(playtests.addCurrentRun(m_studio->window.session().waiter()));
        playtests.run();
        QTRY_VERIFY(playtests.entries().at(0).result);
        m_studio->bench().run(MoveObjects{{ObjectId{10}}, {1, 0}});
        playtests.run();
        playtests.stop();
        QVERIFY(playtests.isOutdated());
        playtests.run();
        QTRY_VERIFY(!playtests.isOutdated());
    }
};

namespace {
const int answerPanelsTest = registered<AnswerPanelsTest>();
}

} // namespace rehearsal::test

#include "AnswerPanelsTest.moc"
