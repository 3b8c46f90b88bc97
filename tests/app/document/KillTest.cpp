#include "app/support/Conversions.h"
#include "core/base/Random.h"
#include "core/formats/BehaviorFile.h"
#include "tests/app/window/Studio.h"

#include <QProcess>
#include <QProcessEnvironment>
#include <QThread>

namespace rehearsal::test {

/// One key runs a macro that adds one to a count in each of three files, and another saves them.
class KillTest : public QObject {
    Q_OBJECT

    using Counts = std::array<int, 3>;

    static constexpr auto data = "Rehearsal/rehearsal";

    static void setUp(const Sandbox& box)
    {
        box.write("project/m.tmx",
                  tmx(R"(<tileset firstgid="17" source="t.tsx"/><objectgroup id="1"><object id="1" x="0" y="0">
<properties><property name="Brain.behavior" type="file" value="b.behavior.json"/></properties></object></objectgroup>)"));
        box.write("project/t.tsx",
                  R"(<tileset name="things" tilewidth="8" tileheight="8" tilecount="0" columns="0"/>)");
        box.write("project/b.behavior.json", emptyBehaviorText());
        box.write(std::string(data) + "/keymap.json",
                  R"({"format":"rehearsal.keymap","version":1,"keys":{"macro.count":["F8"]}})");
        box.write(std::string(data) + "/macros/count.jsonl", R"({"command":"moveObjects","ids":[1],"dx":1}
{"command":"addTileImages","tileset":"things","images":[{"image":"a.png","imagewidth":8,"imageheight":8}]}
{"command":"pasteStates","behavior":"b.behavior.json","states":[{"name":"S"}]})");
    }

    /// It throws unless every file is whole.
    static Counts countsIn(const Level& level, const Sandbox& box)
    {
        const Behavior behavior = loadBehavior(box.path("project/b.behavior.json"), level.assets(), Files()).value();
        return {static_cast<int>(level.findObject(ObjectId{1})->x),
                static_cast<int>(level.assets().tilesets.at(box.path("project/t.tsx"))->tiles.size()),
                static_cast<int>(behavior.root.states.size())};
    }

    /// Returns which keys it had finished with: 0 and 1 edit, and 2 saves.
    static QByteArray runAndKill(const Sandbox& box, double milliseconds, bool untilSaving)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, toQt(box.path()));
        environment.insert("QT_PLUGIN_PATH", REHEARSAL_PLUGINS);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(REHEARSAL_WINDOW,
                      {"-platform", "offscreen", "-plugin", "typist:F8 F8 Ctrl+S", toQt(box.path("project/m.tmx"))});
        program.waitForReadyRead();
        QThread::usleep(static_cast<unsigned long>(1000 * milliseconds));
        QByteArray finished = program.readAllStandardOutput();
        while (untilSaving && !finished.endsWith('1') && program.waitForReadyRead())
            finished += program.readAllStandardOutput();
        program.kill();
        program.waitForFinished();
        return finished + program.readAllStandardOutput();
    }

private Q_SLOTS:
    void everyFileStaysWholeAndEveryFinishedEditComesBack()
    {
        Random random(7, 0);
        std::map<char, int> killedAfter;
        // Each editor goes on from what the one before it left, ten in a row.
        for (int round = 0; round < 20; ++round) {
            const Sandbox box;
            setUp(box);
            int count = 0;
            int lastSaved = 0;
            for (int kill = 0; kill < 10; ++kill) {
                const QByteArray finished = runAndKill(box, random.between(0, 80), kill % 5 == 4);
                QVERIFY(!finished.isEmpty());
                ++killedAfter[finished.back()];
                for (const char key : finished)
                    key == '2' ? lastSaved = count : ++count;
                const bool wasSaving = finished.back() == '1';
                for (const int inFile : countsIn(Opened(box.path("project/m.tmx")).level(), box))
                    QVERIFY(inFile == lastSaved
                            || (inFile > lastSaved && inFile <= count && (wasSaving || !finished.contains('2'))));

                const AppFiles files;
                Waiter waiter;
                JournalShelf shelf(toQt(box.path(data) + "/journals"), files, waiter);
                const std::unique_ptr<Document> document = shelf.open(toQt(box.path("project/m.tmx"))).value();
                const int steps = document->undoStack().index();
                QVERIFY2(steps == count || (steps == count + 1 && !wasSaving), finished.constData());
                count = steps;
                QVERIFY((countsIn(document->level(), box) == Counts{count, count, count}));
                QVERIFY(document->isModified() || countsIn(Opened(box.path("project/m.tmx")).level(), box)[1] == count);
                document->goTo(0);
                QVERIFY(countsIn(document->level(), box) == Counts());
                document->goTo(count);
            }
        }
        qInfo("Killed in %d saves and %d edits", killedAfter['1'], 200 - killedAfter['1']);
        QVERIFY(killedAfter['1'] > 0 && killedAfter['1'] < 200);
    }
};

namespace {
const int killTest = registered<KillTest>();
}

} // namespace rehearsal::test

#include "KillTest.moc"
