#include "app/document/AppFiles.h"
#include "app/document/Replay.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QListView>
#include <QSemaphore>

namespace rehearsal::test {

/// What the user waits for can be cancelled, and then has changed nothing.
class CancellingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;
    std::string m_path;
    std::string m_text = tmx(R"(<objectgroup id="1"><object id="1" x="1"/></objectgroup>)");

    double x() const { return m_studio->level().findObject(ObjectId{1})->x; }
    void cancel(const char* waits) const { m_studio->prompts.cancels = waits; }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->open(m_path = m_box->write("m.tmx", m_text));
        Studio::press("Ctrl+A, Right, Right");
    }

    void cleanup()
    {
        // The user knows why nothing came of it.
        QCOMPARE(m_studio->prompts.asked.filter("cancelled"), QStringList());
        m_studio.reset();
    }

    void anEditOrAMoveThroughTheHistory()
    {
        Studio::press("Ctrl+Z");
        cancel("Changing");
        for (const char* keys : {"Right", "Del", "Ctrl+Z", "Ctrl+Y"}) {
            Studio::press(keys);
            QVERIFY2(x() == 2 && m_studio->steps() == 1, keys);
        }
        auto& history = m_studio->find<QListView>("history");
        m_studio->window.panels().show("panel.history");
        QTest::mouseClick(history.viewport(), Qt::LeftButton, {},
                          history.visualRect(history.model()->index(0, 0)).center());
        QVERIFY(x() == 2 && history.selectionModel()->selectedRows() == QModelIndexList{history.model()->index(1, 0)});

        cancel("");
        Studio::press("Ctrl+Y");
        QVERIFY(x() == 3 && history.currentIndex().row() == 2);
        restart(m_studio, *m_box);
        m_studio->open(m_path);
        QVERIFY(x() == 3 && m_studio->steps() == 2);
    }

    void leavingAReplayKeepsTheOldLevelFromBeingSavedOrClosed()
    {
        m_studio->action("edit.replay").trigger();
        cancel("Changing");
        m_studio->prompts.unsaved = Prompts::Unsaved::Discard;
        Studio::press("Esc, Ctrl+S, Ctrl+W");
        QCOMPARE(m_studio->window.session().documents().size(), 1U);
        const Replay& replay = Replay::of(m_studio->document());
        QVERIFY(replay.isOn() && !replay.isPlaying() && x() == 1 && m_studio->document().isModified());
        cancel("");
        Studio::press("Ctrl+S");
        QCOMPARE(readFile(m_path), replaced(m_text, R"(x="1")", R"(x="3")"));
    }

    void savingOrClosing()
    {
        cancel("Saving");
        Studio::press("Ctrl+S");
        QVERIFY(readFile(m_path) == m_text && m_studio->document().isModified());
        cancel("Closing");
        m_studio->prompts.unsaved = Prompts::Unsaved::Discard;
        Studio::press("Ctrl+W");
        QCOMPARE(m_studio->window.session().documents().size(), 1U);
        QCOMPARE(x(), 3);
    }

    void noStepSlipsInBehindASave()
    {
        m_studio->prompts.meanwhile = [this] { QVERIFY(!m_studio->bench().run(MoveObjects{{ObjectId{1}}, {1, 0}})); };
        Studio::press("Ctrl+S");
        QVERIFY(!m_studio->prompts.meanwhile && !m_studio->document().isModified());
        QCOMPARE(readFile(m_path), m_studio->bytes());
    }

    void closingWhereNoStepGivesTheSavedLevel()
    {
        Studio::press("Ctrl+S, Ctrl+Z, Down");
        m_studio->prompts.unsaved = Prompts::Unsaved::Discard;
        for (const char* wait : {"Comparing", "Changing"}) {
            cancel(wait);
            Studio::press("Ctrl+W");
            QVERIFY2(m_studio->window.session().documents().size() == 1 && !m_studio->window.close() && x() == 2, wait);
        }
        cancel("");
        Studio::press("Ctrl+W");
        m_studio->open(m_path);
        QVERIFY(x() == 3 && m_studio->steps() == 3);
    }

    void makingALevelOrReadingPictures()
    {
        cancel("Opening");
        QVERIFY(!m_studio->window.session().create({}));

        const QString picture = toQt(m_box->path("a.png"));
        QImage(8, 8, QImage::Format_RGB32).save(picture);
        m_studio->prompts.path = (picture + '\n' + picture).toStdString();
        for (const char* waits : {"Reading the pictures", ""}) {
            cancel(waits);
            m_studio->action("level.addTileset").trigger();
            QCOMPARE(m_studio->steps(), *waits == 0 ? 3 : 2);
        }

        const auto width = [&] {
            return m_studio->document()
                .images()
                .picture({.source = FileRef::spelled(picture.toStdString(), {})})
                .width();
        };
        cancel("Reading the pictures");
        QImage(4, 4, QImage::Format_RGB32).save(picture);
        QTRY_VERIFY(m_studio->posted().starts_with("a.png was not reloaded"));
        QCOMPARE(width(), 8);
        cancel("");
        m_studio->clickButton("reloadAgain");
        QVERIFY(width() == 4 && m_studio->posted().empty());
    }

    void writingFilesReplacesNone()
    {
        QSemaphore cancelled;
        int shown = 0;
        Waiter waiter([&](const Wait& /*wait*/) { return cancelled.release(shown), shown++ > 0; });
        const std::array files{OutputFile{m_path, "new"}, OutputFile{m_box->path("other.tmx"), "new"}};
        const Result<> written = waiter.runToEnd({}, [&](const StillWanted& wanted) {
            cancelled.acquire();
            return writeFiles(files, {}, wanted);
        });
        QVERIFY(!written && written.error() == Waiter::cancelled() && readFile(m_path) == m_text);
        QCOMPARE(QDir(toQt(m_box->path(""))).entryList({"*.tmx*"}), QStringList{"m.tmx"});
    }

    void openingKeepsUnsavedWorkForNextTime()
    {
        restart(m_studio, *m_box);
        for (const char* wait : {"Reading the history", "Opening", "Reading the pictures"}) {
            cancel(wait);
            m_studio->open(m_path);
            QVERIFY2(m_studio->window.session().documents().empty(), wait);
        }
        cancel("");
        m_studio->open(m_path);
        QVERIFY(x() == 3 && m_studio->steps() == 2);
    }

    void takingAnOutsideChangeLeavesBothChoices()
    {
        cancel("Comparing");
        m_box->write("m.tmx", replaced(m_text, R"(x="1")", R"(x="50")"));
        QTRY_VERIFY(m_studio->posted().starts_with("m.tmx was not reloaded"));
        cancel("Changing");
        m_studio->clickButton("reloadAgain");
        m_studio->clickButton("takeTheirs");
        m_studio->clickButton("keepMine");
        QVERIFY(x() == 3 && m_studio->steps() == 2 && m_studio->document().isModified());
        cancel("");
        m_studio->clickButton("keepMine");
        QCOMPARE(x(), 3);
        Studio::press("Ctrl+Z");
        QCOMPARE(x(), 50);
    }

    void preparingARunWritesNothing()
    {
        m_studio->settledWorld();
        m_studio->prompts.path = m_box->path("a.run.json");
        for (const char* waits : {"Preparing", ""}) {
            cancel(waits);
            m_studio->action("play.saveRun").trigger();
            m_studio->action("check.addRun").trigger();
            QCOMPARE(filesIn(m_box->path(""), {".json"}).size(), *waits == 0 ? 2U : 0U);
        }
    }
};

namespace {
const int cancellingTest = registered<CancellingTest>();
}

} // namespace rehearsal::test

#include "CancellingTest.moc"
