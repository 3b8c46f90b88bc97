#include "tests/support/Fixtures.h"

#include <QJsonDocument>
#include <QJsonValue>

namespace rehearsal::test {

/// The library that a game links, beside the command line.
class RuntimeTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::string m_vault = m_box.path("vault.tmx");

private Q_SLOTS:
    void initTestCase() { m_box.copyTree(samples); }

    void aGameBuiltOnTheInstalledPackageGetsTheSameHash()
    {
        const std::string prefix = m_box.path("installed");
        const std::string source = REHEARSAL_SOURCE "/tests/game";
        for (const std::vector<std::string>& step :
             {std::vector<std::string>{"--install", REHEARSAL_BUILD, "--component", "runtime", "--prefix", prefix},
              {"-S", source, "-B", m_box.path("game"), "-DCMAKE_PREFIX_PATH=" + prefix, "-G", "Ninja",
               std::string("-DCMAKE_CXX_COMPILER=") + REHEARSAL_COMPILER,
               std::string("-DCMAKE_CXX_FLAGS=") + REHEARSAL_FLAGS},
              {"--build", m_box.path("game")}}) {
            const Ran ran = runProgram("cmake", step);
            QVERIFY2(ran.status == 0, (ran.out + ran.error).c_str());
        }
        const std::string game = m_box.path("game/game");
        const std::string libraries = runProgram("ldd", {game}).out;
        VERIFY_CONTAINS(libraries, "librehearsal-runtime");
        QVERIFY(libraries.find("libQt") == std::string::npos);
        const std::string inputs = m_box.write(
            "walk.json",
            R"({"format":"rehearsal.recording","version":1,"seed":7,"commands":[{"tick":0,"actor":4,"do":"move","x":0.5,"y":1}]})");
        const std::string hash = QJsonDocument::fromJson(QByteArray::fromStdString(
            cli({"simulate", m_vault, "--ticks", "600", "--inputs", inputs, "--json"}).out))["hash"]
                                     .toString()
                                     .toStdString();
        QCOMPARE(runProgram(game, {m_vault}).error, "hash " + hash + "\nagain " + hash + '\n');

        m_box.write(
            "own.behavior.json",
            R"({"format":"rehearsal.behavior","version":1,"parameters":{"sound":{"type":"string","default":"bell"}},"states":[
            {"name":"Wait","transitions":[{"to":"Ring","when":{"if":"game.after","tick":100,"for":1}}]},
            {"name":"Ring","enter":[{"do":"game.play","sound":"$sound"},{"do":"game.unknown"},{"do":"signal","name":"win"}]}]})");
        const std::string own = m_box.write(
            "own.tmx",
            tmx(R"(<objectgroup><object id="3" name="Bell"><properties><property name="Brain.behavior" type="file" value="own.behavior.json"/></properties></object></objectgroup>)"));
        const std::string out = runProgram(game, {own}).out;
        for (const char* part : {"game.unknown\" belongs to the game", "Bell plays bell at 161\n",
                                 "signal win from 3\n", "Bell is in Ring\n"})
            VERIFY_CONTAINS(out, part);
        VERIFY_CONTAINS(runProgram(game, {m_box.path("none.tmx")}).error, "none.tmx: the file does not exist");
    }
};

namespace {
const int runtimeTest = registered<RuntimeTest>();
}

} // namespace rehearsal::test

#include "RuntimeTest.moc"
