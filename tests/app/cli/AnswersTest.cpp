#include "tests/support/Fixtures.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QXmlStreamReader>

namespace rehearsal::test {

/// `check`, `solve` and `playtest`.
class AnswersTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::string m_vault = m_box.path("vault.tmx");

    static QJsonDocument parsed(const Ran& ran) { return QJsonDocument::fromJson(QByteArray::fromStdString(ran.out)); }

    std::string playtest(const std::string& name, const std::string& body) const
    {
        return m_box.write(name + ".playtest.json", R"({"format":"rehearsal.playtest","version":1,)"
                                                    "\n" + body
                                                        + '}');
    }

private Q_SLOTS:
    void initTestCase() { m_box.copyTree(samples); }

    void checkListsProblemsOfSeveralLevels()
    {
        const Ran sound = cli({"check", m_vault, m_box.path("hills.tmx"), "--json"});
        QVERIFY(sound.status == 0 && sound.out == "[]\n");
        const std::string broken = m_box.write(
            "broken.tmx", replaced(replaced(readFile(m_vault), "value=\"3\"/>\n   </", "value=\"77\"/>\n   </"),
                                   "places.tsx", "gone.tsx"));
        const Ran ran = cli({"check", m_vault, broken, "--json"});
        const QJsonArray problems = parsed(ran).array();
        QVERIFY(ran.status == 1 && problems.size() == 2 && problems[0]["object"].isNull()
                && problems[1]["object"] == 11);
        QCOMPARE(problems[1]["level"].toString().toStdString(), broken);
        QCOMPARE(cli({"check", m_vault, m_box.path("none.tmx")}).status, 2);
    }

    void aSolvedRunReplaysAndSaysWhenTheLevelIsAnother()
    {
        const std::string run = m_box.path("won.json");
        QCOMPARE(parsed(cli({"solve", m_vault, "-o", run, "--json"}))["verdict"], "won");
        cli({"convert", m_vault, m_box.path("vault.tmj")});
        const Ran same = cli({"simulate", m_box.path("vault.tmj"), "--ticks", "9000", "--inputs", run, "--json"});
        QVERIFY(parsed(same)["outcome"] == "won" && same.error.empty());

        const std::string locked =
            m_box.write("locked.tmx", replaced(readFile(m_vault), R"(x="368" y="48")", R"(x="288" y="256")"));
        const Ran other = cli({"simulate", locked, "--ticks", "60", "--inputs", run});
        QCOMPARE(other.status, 0);
        VERIFY_CONTAINS(other.error, "won.json: warning: it was recorded on a different version");
        const Ran deserted = cli({"simulate", m_box.write("empty.tmx", tmx("")), "--ticks", "1", "--inputs", run});
        VERIFY_CONTAINS(deserted.error, "which is no character");
        VERIFY_CONTAINS(deserted.error, "recorded on a different version");
        const Ran impossible = cli({"solve", locked, "-o", m_box.path("none.json")});
        QVERIFY(impossible.status == 1 && !Files().exists(m_box.path("none.json")));
        QCOMPARE(impossible.out, "impossible: the key \"key\" is behind the door it opens, Door\n");
        QCOMPARE(parsed(cli({"solve", m_vault, "--seconds", "0", "--json"}))["verdict"], "unknown");
    }

    void aReportNeverOverwritesALevelOrAPlaytest()
    {
        const std::string test = playtest("kept", R"("level":"vault.tmx","expect":[{"that":"neverHurt"}])");
        const std::string before = readFile(m_vault) + readFile(test);
        for (const std::vector<std::string>& slip : {std::vector<std::string>{"solve", m_vault, "-o", m_vault},
                                                     {"playtest", "--junit", test, test},
                                                     {"render", m_vault, m_vault},
                                                     {"simulate", m_vault, "--ticks", "1", "--trace", test}})
            QCOMPARE(cli(slip).status, 2);
        QCOMPARE(readFile(m_vault) + readFile(test), before);
    }

    void shardsAndThreadsGiveTheSameResults()
    {
        const std::vector<std::string> files{
            playtest("solver", R"("level":"vault.tmx","seeds":[5,9],"solver":true,"expect":[{"that":"wins"}])"),
            playtest(
                "luck",
                R"("level":"meadow.tmx","seeds":{"from":1,"to":7},"seconds":9,"expect":[{"that":"reaches","object":27,"state":"Return Home"},{"that":"wins"}])")};
        const auto seedsOf = [&](std::vector<std::string> more, QList<QJsonValue>& seeds) {
            more.insert(more.begin(), {"playtest", files[0], files[1], "--json"});
            const Ran ran = cli(more);
            for (const auto file : parsed(ran).array()) {
                for (const auto seed : file.toObject()["seeds"].toArray())
                    seeds.append(seed);
            }
            return ran.status;
        };
        QList<QJsonValue> whole;
        QCOMPARE(seedsOf({"--threads", "1"}, whole), 1);
        QList<QJsonValue> parts;
        for (const char* shard : {"1/3", "2/3", "3/3"})
            seedsOf({"--shard", shard}, parts);
        QVERIFY(whole.size() == 9 && std::ranges::is_permutation(whole, parts));
        QCOMPARE(cli({"playtest", files[0]}).status, 0);
        QCOMPARE(cli({"playtest", files[0], "--shard", "3/2"}).status, 2);
    }

    void namesStayTextInJUnitAndHeatmapsAreDrawn()
    {
        m_box.write("odd.tmx", replaced(readFile(m_vault), "Guard 2", "&lt;b&gt;&amp;]]&gt;&quot;"));
        const std::string file = playtest(
            "a<&", R"("level":"odd.tmx","seconds":5,"expect":[{"that":"reaches","object":10,"state":"Ch\u0001ase"}])");
        QCOMPARE(
            cli({"playtest", file, "--seeds", "3", "--junit", m_box.path("out.xml"), "--heatmaps", m_box.path("heat")})
                .status,
            1);
        QXmlStreamReader xml(QByteArray::fromStdString(readFile(m_box.path("out.xml"))));
        QStringList failures;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"failure")
                failures.append(xml.attributes().value("message").toString());
        }
        QVERIFY(!xml.hasError() && failures.size() == 3 && failures[0].startsWith("<b>&]]>\" reaches Ch"));

        cli({"render", m_vault, m_box.path("plain.png")});
        const auto picture = [&](const char* name) { return QImage(QString::fromStdString(m_box.path(name))); };
        QVERIFY(picture("heat/a<&-die.png") == picture("plain.png"));
        for (const char* name : {"heat/a<&-go.png", "heat/a<&-see.png"})
            QVERIFY(picture(name).pixel(170, 40) != picture("plain.png").pixel(170, 40)
                    && picture(name).pixel(4, 4) == picture("plain.png").pixel(4, 4));
    }

    void aBadPlaytestGetsItsLineAndStatusTwo()
    {
        for (const auto& [body, cause] :
             {std::pair(R"("level":"gone.tmx","expect":[{"that":"wins"}])", "gone.tmx: the file does not exist"),
              {R"("level":"vault.tmx","expect":[{)", "the file ends too soon"}}) {
            const Ran ran = cli({"playtest", playtest("bad", body), "--junit", m_box.path("bad.xml")});
            QVERIFY(ran.status == 2 && !Files().exists(m_box.path("bad.xml")));
            VERIFY_CONTAINS(ran.error, "bad.playtest.json:2: ");
            VERIFY_CONTAINS(ran.error, cause);
        }
    }

    void aResultNeverTakesThePlaceOfWhatALevelIsMadeOf()
    {
        const std::string level = m_box.write("old.xml", readFile(m_vault));
        const std::string sheet = m_box.path("rehearsal-stock/places.png");
        const std::string picture = readFile(sheet);
        const std::string test = playtest("own", R"("level":"old.xml","seconds":1,"expect":[{"that":"neverHurt"}])");
        VERIFY_CONTAINS(cli({"playtest", test, "--junit", level}).error, "would overwrite");
        VERIFY_CONTAINS(cli({"render", m_vault, sheet}).error, "which the level uses");
        QVERIFY(readFile(level) == readFile(m_vault) && readFile(sheet) == picture);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(cli({"playtest", test, "--junit", m_box.path("own.xml")}).status, 0);
    }
};

namespace {
const int answersTest = registered<AnswersTest>();
}

} // namespace rehearsal::test

#include "AnswersTest.moc"
