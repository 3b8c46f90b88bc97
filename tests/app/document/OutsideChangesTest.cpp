#include "app/document/FileWatcher.h"
#include "app/support/Conversions.h"
#include "core/formats/BehaviorFile.h"
#include "tests/app/window/Studio.h"

#include <QDialog>
#include <QTreeWidget>
#include <QTreeWidgetItemIterator>

#include <filesystem>

namespace rehearsal::test {

class OutsideChangesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<Studio> m_studio;
    std::string m_path;
    std::string m_text;

    void change(const std::string& name, std::string_view from, std::string_view to) const
    {
        m_box->write(name, replaced(readFile(m_box->path(name)), from, to));
    }

    void replaceByRenaming(const std::string& text) const
    {
        std::filesystem::rename(m_box->write("m.new", text), m_path);
    }
    const Object& guard() const { return *m_studio->level().findObject(ObjectId{1}); }

    QStringList differences() const
    {
        m_studio->clickButton("showDifferences");
        auto& list = m_studio->find<QTreeWidget>("differences");
        QStringList rows;
        for (QTreeWidgetItemIterator row(&list); *row; ++row)
            rows.append(QStringList{(*row)->text(0), (*row)->text(1), (*row)->text(2)}.join('|'));
        delete list.window();
        m_studio->backInWindow();
        return rows;
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->copyTree(samples + "/rehearsal-stock");
        m_text = tmx(
            R"(<tileset firstgid="17" source="places.tsx"/>)" + layerOf("Ground", {"....", "....", "...."})
            + R"(<!-- old --><objectgroup id="2"><object id="1" name="G" template="guard.tx" x="20" y="30"/></objectgroup>)");
        m_studio = std::make_unique<Studio>(*m_box);
        m_studio->open(m_path = m_box->write("m.tmx", m_text));
    }

    void cleanup() { m_studio.reset(); }

    void aReloadIsAStepThatUndoesToTheOldBytesEvenAfterARestart()
    {
        const std::string theirs = replaced(replaced(m_text, "<!-- old -->", ""), "x=\"20\"", "x='25.0'");
        m_box->write("m.tmx", theirs);
        QTRY_COMPARE(guard().x, 25);
        QVERIFY(m_studio->lastStep() == "Reload m.tmx" && !m_studio->document().isModified()
                && m_studio->bytes() == theirs);
        restart(m_studio, *m_box);
        m_studio->open(m_path);
        Studio::press("Ctrl+Z, Ctrl+S");
        QVERIFY(readFile(m_path) == m_text && m_studio->prompts.asked.isEmpty());
    }

    void everyKindOfFileIsWatched()
    {
        const auto firstState = [&] { return m_studio->settledWorld().stage().machines.at(0).states.at(1).name; };
        Studio::press("Ctrl+A, Right");
        change("guard.behavior.json", "Patrol", "Rounds");
        QTRY_COMPARE(firstState(), "Rounds");
        Studio::press("Ctrl+Z");
        QCOMPARE(firstState(), "Patrol");
        Studio::press("Ctrl+Y");
        change("guard.tx", "<properties>", R"(<properties><property name="new" value="1"/>)");
        change("places.tsx", "name=\"Places\"", "name=\"others\"");
        QTRY_VERIFY(m_studio->level().resolve(guard()).property("new")
                    && m_studio->level().tile(17).tileset->name == "others");
        QVERIFY(guard().x == 21 && m_studio->document().isModified() && m_studio->posted().empty());

        const Image sheet = m_studio->level().tile(17).tileset->image;
        QImage painted = m_studio->document().images().picture(sheet);
        painted.fill(Qt::magenta);
        std::filesystem::remove(sheet.source.target());
        QTRY_VERIFY(m_studio->document().images().picture(sheet).isNull());
        painted.save(toQt(sheet.source.target()));
        QTRY_COMPARE(m_studio->document().images().picture(sheet), painted);
    }

    void aFileThatWasMissingIsTakenWhenItComes()
    {
        std::filesystem::rename(m_box->path("guard.tx"), m_box->path("away"));
        m_studio->open(m_box->write("n.tmx", m_text));
        QVERIFY(!m_studio->level().assets().unreadable.empty());
        std::filesystem::rename(m_box->path("away"), m_box->path("guard.tx"));
        QTRY_COMPARE(m_studio->settledWorld().stage().machines.size(), 1U);
    }

    void halfWrittenAndReplacedFilesAreWaitedFor()
    {
        m_box->write("m.tmx", m_text.substr(0, 100));
        QTRY_VERIFY(m_studio->posted().starts_with("m.tmx was not reloaded"));
        QCOMPARE(m_studio->bytes(), m_text);
        m_box->write("m.tmx", replaced(m_text, "\"20\"", "\"21\""));
        QTRY_COMPARE(guard().x, 21);
        QCOMPARE(m_studio->posted(), "");
        for (const int x : {22, 23}) {
            replaceByRenaming(replaced(m_text, "\"20\"", '"' + std::to_string(x) + '"'));
            QTRY_COMPARE(guard().x, x);
        }
        Studio::press("Ctrl+A, Down");
        m_box->write("m.tmx", "");
        QTest::qWait(300);
        m_box->write("m.tmx", m_text);
        QTRY_VERIFY(guard().y == 31 && m_studio->posted().starts_with("m.tmx has changed both"));
    }

    void withUnsavedWorkEitherSideCanBeChosenAndTheOtherIsAnUndoAway()
    {
        const std::string theirs =
            replaced(replaced(m_text, "name=\"G\"", "name=\"&lt;b&gt;\""), "0,0,0,0\n</data>", "0,0,1,1\n</data>");
        for (const bool keep : {true, false}) {
            cleanup();
            init();
            Studio::press("Ctrl+A, Right");
            const std::string mine = m_studio->bytes();
            m_box->write("m.tmx", theirs);
            QTRY_VERIFY(!m_studio->posted().empty());
            QCOMPARE(differences(), (QStringList{"Layer Ground: 2 cells|nothing at 2, 2|tile 1 at 2, 2",
                                                 "G: Name|G|<b>", "G: X|21|20"}));
            m_studio->clickButton(keep ? "keepMine" : "takeTheirs");
            QVERIFY(m_studio->bytes() == (keep ? mine : theirs) && m_studio->document().isModified() == keep);
            Studio::press("Ctrl+S, Ctrl+Z");
            QVERIFY(m_studio->posted().empty() && m_studio->prompts.asked.isEmpty());
            QVERIFY(readFile(m_path) == (keep ? mine : theirs) && m_studio->bytes() == (keep ? theirs : mine));
        }
    }

    void theDifferencesOfABehaviourReadAsSentences()
    {
        VERIFY_OK(m_studio->bench().run(
            SetActions{FileRef::spelled(m_box->path("guard.behavior.json"), {}), "Caught", Moment::Exit, {{"stop"}}}));
        change("guard.behavior.json", "Search", "Look");
        QTRY_VERIFY(!m_studio->posted().empty());
        const QStringList rows = differences();
        for (const char* row : {"State Caught: exit 1|stand still|", "State Search|is there|is missing",
                                "State Look|is missing|is there"})
            QVERIFY2(rows.contains(row), qPrintable(rows.join('\n')));
    }

    void aNewBehaviourGoesWhereverTheLevelIsSaved()
    {
        m_studio->window.session().create({});
        m_studio->dropPrefab("Guard", {100, 100});
        const ObjectIds ids = m_studio->bench().selection();
        VERIFY_OK(m_studio->bench().run(MakeBehaviorUnique{ids, "own"}));
        const FileRef own = behaviorOf(m_studio->level().resolve(ids[0]));
        VERIFY_OK(m_studio->bench().run(
            SetParameter{own, {"sound", ValueType::File, FileRef::spelled(m_box->path("a.wav"), {})}}));
        for (const std::string folder : {"one", "two/deep"}) {
            m_studio->prompts.path = m_box->write(folder + "/l.tmx", "");
            Studio::press("Ctrl+Shift+S");
            const std::string file = folder + "/own.behavior.json";
            VERIFY_CONTAINS(readFile(m_box->path(file)), folder == "one" ? "\"../a.wav\"" : "\"../../a.wav\"");
            VERIFY_CONTAINS(readFile(m_box->path(file)), folder == "one" ? "Patrol" : "Rounds");
            // Picked by the name that it has on the disk, it is still the same file.
            VERIFY_OK(m_studio->bench().run(
                SetProperty{ids, {"Brain.behavior", ValueType::File, FileRef::spelled(m_box->path(file), {})}}));
            QCOMPARE(behaviorOf(m_studio->level().resolve(ids[0])).target(), own.target());
            change(file, folder == "one" ? "Patrol" : "Rounds", folder == "one" ? "Rounds" : "Beat");
            FileWatcher::of(m_studio->document()).look();
        }
    }

    void aClashIsOverOnceTheLevelIsSavedElsewhere()
    {
        Studio::press("Ctrl+A, Down");
        change("m.tmx", "old", "new");
        QTRY_VERIFY(m_studio->posted().starts_with("m.tmx has changed both"));
        m_studio->prompts.path = m_box->path("other.tmx");
        Studio::press("Ctrl+Shift+S");
        QTRY_COMPARE(m_studio->posted(), "");
    }
};

namespace {
const int outsideChangesTest = registered<OutsideChangesTest>();
}

} // namespace rehearsal::test

#include "OutsideChangesTest.moc"
