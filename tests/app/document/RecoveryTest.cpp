#include "core/edit/journal/Recovery.h"

#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"
#include "tests/app/window/Studio.h"

#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

namespace rehearsal::test {

/// A studio that goes without being asked to quit leaves what a crash would.
class RecoveryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;
    std::string m_path;
    std::string m_tileset = R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="4" columns="2"/>)";
    std::string m_text = tmx(R"(<tileset firstgid="17" source="t.tsx"/><!-- mine -->
<objectgroup id="1"><object id="1" x="1.50" y="2" odd="yes"/></objectgroup>)");

    void reopen()
    {
        restart(m_studio, *m_box);
        m_studio->open(m_path);
    }

    double x() const { return m_studio->level().findObject(ObjectId{1})->x; }
    void markTileset() const
    {
        VERIFY_OK(m_studio->bench().run(SetProperty{TilesetId{1}, {"mine", ValueType::Bool, true}}));
    }
    std::vector<std::string> journals() const { return filesIn(m_box->path("data/journals"), {".journal"}); }

    /// No file can grow past a size while the result lives.
    static auto fillDisk(rlim_t room)
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{room, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->write("p/t.tsx", m_tileset);
        m_path = m_box->write("p/m.tmx", m_text);
        reopen();
        Studio::press("Ctrl+A");
    }

    void cleanup() { m_studio.reset(); }

    void unsavedWorkComesBackAndCanBeUndoneOrDiscarded()
    {
        Studio::press("Right, Right, Right, Ctrl+Z");
        reopen();
        QVERIFY(x() == 3.5 && m_studio->document().isModified() && m_studio->prompts.asked.isEmpty());
        VERIFY_CONTAINS(m_studio->posted(), "were recovered");
        QCOMPARE(m_studio->lastStep(), "Move Object 1");
        Studio::press("Ctrl+Y");
        QCOMPARE(x(), 4.5);
        m_studio->clickButton("discardRecovered");
        QVERIFY(m_studio->bytes() == m_text && !m_studio->document().isModified() && m_studio->posted().empty());
        QVERIFY(readFile(m_path) == m_text && filesIn(m_box->path("p"), {".journal", ".lock"}).empty());
    }

    void historySurvivesSavingAndQuitting()
    {
        markTileset();
        Studio::press("Right, Ctrl+S, Ctrl+Q");
        reopen();
        QVERIFY(!m_studio->document().isModified() && m_studio->posted().empty());
        Studio::press("Ctrl+Z, Ctrl+Z, Ctrl+S");
        QVERIFY(readFile(m_path) == m_text && readFile(m_box->path("p/t.tsx")) == m_tileset);
        reopen();
        Studio::press("Ctrl+Y, Ctrl+Y");
        QCOMPARE(x(), 2.5);
    }

    void workThatWasGivenUpIsNotRecovered()
    {
        Studio::press("Right, Ctrl+S, Right");
        m_studio->prompts.unsaved = Prompts::Unsaved::Discard;
        Studio::press("Ctrl+Q");
        reopen();
        QVERIFY(x() == 2.5 && !m_studio->document().isModified() && m_studio->steps() == 1);
    }

    void aLevelThatWasOnlyLookedAtLeavesNothing()
    {
        Studio::press("Ctrl+W");
        QVERIFY(journals().empty());
    }

    void anUntitledLevelComesBackAndKeepsItsHistoryOnceSaved()
    {
        m_studio->window.session().create({});
        m_studio->dropPrefab("Guard", {100, 100});
        const Map map = m_studio->level().map();
        restart(m_studio, *m_box);
        m_studio->window.session().restore();
        QVERIFY(m_studio->level().map() == map && m_studio->document().name() == "Untitled.tmx");
        QCOMPARE(m_studio->window.tabs().documents().size(), 2);
        m_path = m_studio->prompts.path = m_box->path("p/new.tmx");
        Studio::press("Ctrl+S");

        // The copies of the stock are the user's now.
        QImage painted(16, 16, QImage::Format_RGB32);
        painted.fill(Qt::magenta);
        painted.save(toQt(m_box->path("p/rehearsal-stock/places.png")));
        const std::string prefab = m_box->path("p/rehearsal-stock/guard.tx");
        m_box->write("p/rehearsal-stock/guard.tx",
                     replaced(readFile(prefab), "<properties>", R"(<properties><property name="new" value="1"/>)"));
        reopen();
        const Level& level = m_studio->level();
        QVERIFY(level.resolve(level.objects().back().id).property("new") && m_studio->steps() == 1);
        QCOMPARE(m_studio->document().images().picture(level.tile(1).tileset->image).pixelColor(0, 0),
                 QColor(Qt::magenta));
        std::filesystem::create_directory(m_box->path("q"));
        m_studio->prompts.path = m_box->path("q/other.tmx");
        Studio::press("Ctrl+Shift+S");
        QCOMPARE(readFile(m_box->path("q/rehearsal-stock/guard.tx")), readFile(prefab));
        QVERIFY(readFile(m_box->path("q/rehearsal-stock/places.png"))
                == readFile(m_box->path("p/rehearsal-stock/places.png")));
    }

    void aTornTailLosesOnlyTheTornStep()
    {
        QVERIFY(Journal::of(m_studio->document()).isCurrent());
        const std::string file = journals().at(0);
        std::map<std::size_t, std::string> levelAt{{readFile(file).size(), m_text}};
        for (const char* key : {"Right", "Ctrl+D", "Ctrl+Z", "Down", "Del", "Ctrl+H"}) {
            Studio::press(key);
            levelAt[readFile(file).size()] = m_studio->bytes();
        }
        const std::string whole = readFile(file);
        const AppFiles files;
        QCOMPARE(levelAt.size(), 7U);
        for (std::size_t size = 0; size <= whole.size(); ++size) {
            const std::optional<journal::Contents> contents =
                journal::scan(std::string_view(whole).substr(0, size), files);
            QCOMPARE(contents.has_value(), size >= levelAt.begin()->first);
            if (!contents)
                continue;
            const journal::Recovered recovered = journal::recover(*contents, files).value();
            QCOMPARE(recovered.store->planSave(recovered.level, m_path)->files.back().bytes,
                     std::prev(levelAt.upper_bound(size))->second);
        }

        m_studio.reset();
        std::filesystem::resize_file(file, whole.size() - 3);
        reopen();
        Studio::press("Ctrl+Z, Ctrl+A, Left");
        reopen();
        QVERIFY(x() == 1.5 && m_studio->steps() == 3);
    }

    void aJournalOfAnotherVersionOfTheLevelIsOfferedAsACopy()
    {
        Studio::press("Right");
        m_studio.reset();
        const std::string theirs = replaced(m_text, "1.50", "9");
        m_box->write("p/m.tmx", theirs);
        for (int time = 0; time < 2; ++time)
            reopen();
        QVERIFY(x() == 9 && m_studio->steps() == 0);
        m_studio->clickButton("discardCopy");
        m_studio->clickButton("keepCopy");
        m_studio->clickButton("openCopy");
        QVERIFY(x() == 2.5 && m_studio->document().name() == "m (recovered).tmx" && m_studio->document().isModified());
        m_studio->prompts.path = m_box->path("p/copy.tmx");
        Studio::press("Ctrl+S");
        QVERIFY(readFile(m_box->path("p/copy.tmx")) == replaced(m_text, "1.50", "2.5") && readFile(m_path) == theirs);
        reopen();
        QCOMPARE(m_studio->posted(), "");
    }

    void workOnALevelThatIsGoneComesBackAsACopy()
    {
        Studio::press("Right");
        m_studio.reset();
        std::filesystem::remove(m_path);
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->window.session().restore();
        QVERIFY(x() == 2.5 && m_studio->document().isUnplaced());
    }

    void aChangedTilesetVoidsOnlyItsOwnSteps()
    {
        Studio::press("Right");
        markTileset();
        Studio::press("Ctrl+S, Ctrl+Q");
        const std::string theirs = replaced(m_tileset, "\"t\"", "\"theirs\"");
        m_box->write("p/t.tsx", theirs);
        for (int time = 0; time < 2; ++time)
            reopen();
        QVERIFY(m_studio->level().tile(17).tileset->name == "theirs" && !m_studio->document().isModified());
        Studio::press("Ctrl+Z, Ctrl+S");
        QVERIFY(m_studio->steps() == 0 && readFile(m_path) == m_text && readFile(m_box->path("p/t.tsx")) == theirs);
    }

    void cellsFollowATilesetThatWasGivenAnotherLayoutMeanwhile()
    {
        const auto sheet = [](int columns) {
            const std::string count = std::to_string(columns);
            return R"(<tileset name="t" tilewidth="16" tileheight="16" columns=")" + count
                   + R"("><image source="t.png" height="32" width=")" + std::to_string(16 * columns) + "\"/></tileset>";
        };
        m_box->write("p/t.tsx", sheet(2));
        reopen();
        VERIFY_OK(m_studio->bench().run(PlaceObject{LayerId{1}, {.gid = 17 + 3}}));
        m_studio.reset();
        m_box->write("p/t.tsx", sheet(4));
        reopen();
        QCOMPARE(m_studio->level().findObject(ObjectId{2})->gid, 17U + 5);
        Studio::press("Ctrl+Z");
        QVERIFY(m_studio->level().findObject(ObjectId{2})->gid == 17 + 3
                && m_studio->level().tile(17).tileset->columns == 2);
    }

    void givingUpWorkKeepsTheHistoryEvenIfNoStepWasTheSavedOne()
    {
        Studio::press("Right, Ctrl+S, Ctrl+Z, Down");
        m_studio->prompts.unsaved = Prompts::Unsaved::Discard;
        Studio::press("Ctrl+W");
        reopen();
        QVERIFY(x() == 2.5 && !m_studio->document().isModified());
        Studio::press("Ctrl+Z");
        QCOMPARE(m_studio->level().findObject(ObjectId{1})->position(), Vec2(1.5, 3));
    }

    void aLevelWhoseFileIsDeletedCountsAsUnsaved()
    {
        std::filesystem::rename(m_path, m_box->path("away"));
        QTRY_VERIFY(m_studio->document().isModified());
        std::filesystem::rename(m_box->path("away"), m_path);
        QTRY_VERIFY(!m_studio->document().isModified());
        std::filesystem::remove(m_path);
        QTRY_VERIFY(m_studio->document().isModified());
        Studio::press("Ctrl+S");
        QVERIFY(readFile(m_path) == m_text && !m_studio->document().isModified());
    }

    void unsavedWorkOnAChangedTilesetIsKeptBesideIt()
    {
        markTileset();
        m_studio.reset();
        m_box->write("p/t.tsx", replaced(m_tileset, "\"t\"", "\"theirs\""));
        reopen();
        VERIFY_CONTAINS(m_studio->posted(), "t.tsx has changed both here and on the disk");
        QVERIFY(m_studio->level().tile(17).tileset->properties.find("mine"));
    }

    void twoEditorsOnOneLevelBothKeepTheirWork()
    {
        Studio::press("Right");
        {
            Studio second(*m_box);
            second.open(m_path);
            QCOMPARE(second.steps(), 0);
            Studio::press("Ctrl+A, Left");
        }
        reopen();
        const double first = x();
        m_studio->clickButton("openCopy");
        QVERIFY((std::set{first, x()} == std::set{0.5, 2.5}));
    }

    void clearingForgetsTheStepsAndKeepsTheWork()
    {
        Studio::press("Ctrl+D, Right");
        markTileset();
        const std::string edited = m_studio->bytes();
        m_studio->action("edit.clearHistory").trigger();
        reopen();
        QVERIFY(m_studio->document().undoStack().count() == 0 && m_studio->document().isModified());
        QVERIFY(m_studio->bytes() == edited && m_studio->level().tile(17).tileset->properties.find("mine"));
        m_studio->clickButton("discardRecovered");
        QVERIFY(m_studio->bytes() == m_text && !m_studio->document().isModified());
        Studio::press("Ctrl+Z");
        QCOMPARE(m_studio->bytes(), edited);
    }

    void onlySavedStepsAreForgottenToStayWithinBounds()
    {
        const auto steps = static_cast<int>(Journal::mostSteps) + 1;
        const AppFiles files;
        Waiter waiter;
        JournalShelf shelf(toQt(m_box->path("data/journals")), files, waiter);
        m_studio.reset();
        const auto reopened = [&] { return shelf.open(toQt(m_path)).value(); };
        for (const auto document = reopened(); document->undoStack().index() < steps;)
            VERIFY_OK(document->bench().run(MoveObjects{{ObjectId{1}}, {1, 0}}));
        shelf.prune(0);
        {
            const auto document = reopened();
            QCOMPARE(document->undoStack().index(), steps);
            const SavePlan plan = document->store().planSave(document->level(), m_path).value();
            VERIFY_OK(document->save(plan, [&] { return writePlan(plan); }));
        }
        {
            const auto document = reopened();
            QCOMPARE(document->undoStack().index(), steps / 2);
            document->goTo(0);
            QCOMPARE(document->level().findObject(ObjectId{1})->x, 10'002.5);
            document->goTo(steps / 2);
        }
        shelf.prune(0);
        QVERIFY(journals().empty());
    }

    void theLastStepStaysHoweverHeavyItIs()
    {
        Past heavy{.done = 3};
        for (const std::size_t weight : {5, 3, 9, 1})
            heavy.steps.emplace_back(Step{.weight = weight});
        heavy.shorten(10, 8);
        QVERIFY(heavy.steps.size() == 1 && heavy.steps[0]->weight == 9 && heavy.done == 1 && heavy.saved == 1);
    }

    void aFullDiskIsReportedAndLosesNothing()
    {
        markTileset();
        {
            const auto full = fillDisk(m_text.size() - 10);
            Studio::press("Right, Ctrl+S");
            VERIFY_CONTAINS(m_studio->posted(), "cannot be kept safe from a crash");
        }
        VERIFY_CONTAINS(m_studio->prompts.asked.value(0).toStdString(),
                        "m.tmx was not saved. Your work is still open.");
        QVERIFY(readFile(m_path) == m_text && readFile(m_box->path("p/t.tsx")) == m_tileset);
        Studio::press("Right");
        QTRY_COMPARE(m_studio->posted(), "");
        reopen();
        QVERIFY(x() == 3.5 && m_studio->steps() == 3);
    }

    void keepingOnesOwnAfterAFullDiskKeepsBothVersions()
    {
        {
            const auto full = fillDisk(10);
            Studio::press("Right");
            VERIFY_CONTAINS(m_studio->posted(), "cannot be kept safe from a crash");
            QVERIFY(!Journal::of(m_studio->document()).isCurrent());
        }
        m_box->write("p/m.tmx", replaced(m_text, R"(x="1.5)", R"(x="50.5)"));
        QTRY_VERIFY(m_studio->posted().find("both here and on the disk") != std::string::npos);
        m_studio->clickButton("keepMine");
        reopen();
        QCOMPARE(x(), 2.5);
        Studio::press("Ctrl+Z");
        QCOMPARE(x(), 50.5);
    }

    /// Qt writes a large block past its buffer, and then does not mind if only a part fits.
    void aFileOfAnySizeThatDoesNotFitLeavesTheOldOne()
    {
        for (const std::size_t size : {1'000, 20'000, 3'000'000}) {
            const auto full = fillDisk(size / 2);
            const Result<> written = writeFiles(std::array{OutputFile{m_path, std::string(size, 'x')}});
            QVERIFY(!written && readFile(m_path) == m_text);
            VERIFY_CONTAINS(written.error().text(), "File too large");
        }
    }

    void anUnwritableFileKeepsTheOthersAsTheyWere()
    {
        markTileset();
        Studio::press("Right");
        std::filesystem::remove(m_path);
        std::filesystem::create_directory(m_path);
        m_studio->prompts.conflict = Prompts::Conflict::Overwrite;
        Studio::press("Ctrl+S");
        VERIFY_CONTAINS(m_studio->prompts.asked.last().toStdString(), "m.tmx: the file cannot be written");
        QVERIFY(readFile(m_box->path("p/t.tsx")) == m_tileset && m_studio->document().isModified());
        std::filesystem::remove(m_path);
        Studio::press("Ctrl+S, Ctrl+S");
        QVERIFY(readFile(m_path) == replaced(m_text, "1.50", "2.5") && readFile(m_box->path("p/t.tsx")) != m_tileset);
    }

    void aJournalOfVersionOneOpensAndANewerOneIsLeftAlone()
    {
        const std::string stored = readFile(REHEARSAL_SOURCE "/tests/app/document/version-1.journal");
        m_box->write("data/journals/unplaced-a.journal", stored);
        const std::string newer =
            m_box->write("data/journals/unplaced-b.journal", replaced(stored, "journal 1", "journal 2"));
        m_studio->window.session().recover();
        QCOMPARE(m_studio->window.tabs().documents().size(), 2);
        QVERIFY(readFile(newer) == replaced(stored, "journal 1", "journal 2"));
        QCOMPARE(m_studio->lastStep(), "Macro All");
        const Level& level = m_studio->level();
        QVERIFY(level.map().width == 12 && level.findObject(ObjectId{1})->position() == Vec2(51, 48));
        QVERIFY(level.resolve(ObjectId{2}).outline->text->text == "hi"
                && level.findObject(ObjectId{3})->points->size() == 3);
        QVERIFY(level.map().layers.back().tileAt({2, 3}) == 2 && level.map().layers.back().opacity == 0.5);
        QCOMPARE(level.tile(3).tileset->findTile(2)->animation.at(0).milliseconds, 100);
        QCOMPARE(m_studio->settledWorld().characters().at(0).state, "Patrol");
        m_studio->document().goTo(0);
        QCOMPARE(m_studio->level().objects().size(), 0U);
    }
};

namespace {
const int recoveryTest = registered<RecoveryTest>();
}

} // namespace rehearsal::test

#include "RecoveryTest.moc"
