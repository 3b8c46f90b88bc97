#include "tests/support/Fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rehearsal::test {

class CliTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::string m_level = m_box.path("meadow.tmx");

    static QJsonObject parsed(std::string_view text)
    {
        return QJsonDocument::fromJson(QByteArrayView(text).toByteArray()).object();
    }

private Q_SLOTS:
    void initTestCase() { m_box.copyTree(samples); }

    void infoCounts()
    {
        const std::string path = m_box.write(
            "walls.tmx",
            tmx("<group>" + layerOf("Walls", {"##..", "....", "...#"})
                + R"(</group><objectgroup><object type="Wall" x="16" y="0" width="20" height="16"/><object/></objectgroup>)"));
        const QJsonObject info = parsed(cli({"info", path, "--json"}).out);
        for (const auto& [key, value] :
             {std::pair("width", 4), {"height", 3}, {"layers", 3}, {"objects", 2}, {"solidCells", 4}})
            QCOMPARE(info[key].toInt(), value);
        VERIFY_CONTAINS(cli({"info", path}).out, "4 solid cells");
    }

    void applyWritesAllOrNothing()
    {
        const std::string move = R"({"command":"moveObjects","ids":[1],"dx":16,"dy":0})"
                                 "\n";
        const std::string out = m_box.path("out.tmx");
        QCOMPARE(cli({"apply", m_level, m_box.write("good.jsonl", move), "-o", out}).status, 0);
        const std::string written = readFile(out);
        QCOMPARE(written, replaced(readFile(m_level), "x=\"2\" y", "x=\"18\" y"));

        const Ran bad = cli({"apply", m_level, m_box.write("bad.jsonl", move + move + "{}"), "-o", out});
        QCOMPARE(bad.status, 2);
        QCOMPARE(bad.error, m_box.path("bad.jsonl") + ":3: \"command\" is missing\n");
        QCOMPARE(readFile(out), written);
    }

    void simulateIsRepeatableAndTraces()
    {
        const auto hash = [&](const char* seed) {
            return parsed(cli({"simulate", m_level, "--ticks", "320", "--seed", seed, "--json", "--trace",
                               m_box.path("trace"), "--every", "100"})
                              .out)
                .value("hash");
        };
        QVERIFY(hash("1").isString() && hash("2") != hash("1") && hash("1") == hash("1"));
        const std::string trace = readFile(m_box.path("trace"));
        const std::vector<std::string_view> lines = split(trimmed(trace), '\n');
        QCOMPARE(lines.size(), 4U);
        VERIFY_CONTAINS(lines[0], R"({"tick":0,"actors":[{"id":27,"x":72,"y":86,"state":"Wander"},)");
        QCOMPARE(parsed(lines[3])["actors"].toArray().last().toObject()["state"], "Return Home");
    }

    void aRunIsTheSameOnAnyNumberOfThreads()
    {
        std::string many;
        for (int i = 0; i < 1200; ++i)
            many += QString(R"(<object template="rehearsal-stock/wanderer.tx" x="%1.5" y="%2"/>)")
                        .arg(i % 40 * 20)
                        .arg(20 + i / 40 * 20)
                        .toStdString();
        const std::string crowd =
            m_box.write("crowd.tmx", tmx("<objectgroup>" + many + "</objectgroup>", R"(width="60" height="50")"));
        for (const std::string& level : {crowd, m_level, m_box.path("vault.tmx"), m_box.path("hills.tmx")}) {
            const Ran one = cli({"simulate", level, "--ticks", "400", "--threads", "1"});
            QCOMPARE(one.status, 0);
            QCOMPARE(cli({"simulate", level, "--ticks", "400", "--threads", "4"}).out, one.out);
        }
    }

    void aBrokenBehaviourExitsWithTwo()
    {
        const Sandbox box;
        box.copyTree(samples);
        const std::string name = "rehearsal-stock/wanderer.behavior.json";
        box.write(name, replaced(readFile(box.path(name)), "\"goTo\"", "\"teleport\""));
        const Ran ran = cli({"simulate", box.path("meadow.tmx"), "--ticks", "1"});
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.error,
                 box.path(name) + ":19: object 27: in the state \"Return Home\": \"teleport\" is not a known action\n");
    }

    void routeAnswersEachLine()
    {
        const std::string level = m_box.write("maze.tmx", tmx(layerOf("Walls", {".#..", "...#", "..#."})));
        QCOMPARE(runProgram(REHEARSAL_CLI, {"route", level}, "0 0 3 0\r\n0 0 1 2\n0 0 3 2\n0 0 0 0\n0 0 -1 9\n").out,
                 "5.000\n2.414\nnone\n0.000\nnone\n");
        QCOMPARE(runProgram(REHEARSAL_CLI, {"route", level}, "0 0 3 0\n1 2 3").error,
                 "stdin:2: each line must be four whole numbers: x1 y1 x2 y2\n");
    }

    void convertAndRenderWriteWhatTheNameSays()
    {
        QCOMPARE(cli({"convert", m_level, m_box.path("meadow.tmj")}).error, "");
        QCOMPARE(parsed(readFile(m_box.path("meadow.tmj")))["type"], "map");
        QCOMPARE(cli({"convert", m_box.path("meadow.tmj"), m_box.path("back.tmx")}).status, 0);
        QCOMPARE(readFile(m_box.path("back.tmx")), readFile(m_level));
        QCOMPARE(cli({"render", m_box.path("meadow.tmj"), m_box.path("a.png")}).status, 0);
        QCOMPARE(QImage(QString::fromStdString(m_box.path("a.png"))).size(), QSize(448, 320));
        const std::string text = m_box.write(
            "text.tmx", tmx(R"(<objectgroup><object width="60" height="20"><text>Hi</text></object></objectgroup>)"));
        QCOMPARE(cli({"render", text, m_box.path("a.png")}).status, 0);
    }

    void anOversizedImageIsNamed()
    {
        QVERIFY(QImage(16'385, 1, QImage::Format_Mono).save(QString::fromStdString(m_box.path("wide.png"))));
        const std::string level =
            m_box.write("wide.tmx", tmx(R"(<imagelayer><image source="wide.png"/></imagelayer>)"));
        VERIFY_CONTAINS(cli({"render", level, m_box.path("a.png")}).error,
                        "the image is larger than the limit of 16,384 pixels a side");
    }

    void badInputAndUsageExitWithTwo()
    {
        const std::vector<std::vector<std::string>> calls{{},
                                                          {"dance"},
                                                          {"info"},
                                                          {"info", m_box.path()},
                                                          {"info", m_box.path("absent.tmx")},
                                                          {"simulate", m_level},
                                                          {"simulate", m_level, "--ticks", "-1"},
                                                          {"convert", m_level, m_box.path("a.lua")},
                                                          {"convert", m_level, m_box.path("no/folder.tmj")}};
        for (const std::vector<std::string>& call : calls) {
            const Ran ran = cli(call);
            QVERIFY2(ran.status == 2 && ran.out.empty() && !ran.error.empty(), ran.error.c_str());
        }
    }

    void outputThatDoesNotFitIsAFailure()
    {
        const auto ran =
            runProgram("sh", {"-c", R"("$0" info "$1" > /dev/full)", REHEARSAL_CLI, samples + "/meadow.tmx"});
        QCOMPARE(ran.error, "the output cannot be written\n");
        QCOMPARE(ran.status, 2);
    }
};

const int cliTest = registered<CliTest>();

} // namespace rehearsal::test

#include "CliTest.moc"
