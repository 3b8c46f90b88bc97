#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QIODevice>
#include <QTemporaryDir>

#include <algorithm>

// Times `check`, `solve` and `playtest` as whole processes. No peer does any of them.
namespace rehearsal::bench::answers {
namespace {

void timeCommand(const char* work, const QStringList& arguments)
{
    QList<Cost> costs(5);
    for (Cost& cost : costs)
        cost = measure(QStringList{REHEARSAL_CLI} + arguments);
    std::printf("| %s | %.3f s | %.0f MiB |\n", work, median(costs).seconds, median(costs).mebibytes);
    std::fflush(stdout);
}

QString written(const QString& name, const QString& text)
{
    QFile file(name);
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qFatal("Cannot write %s", qPrintable(name));
    return name;
}

} // namespace

void print(const QStringList& /*words*/)
{
    const QString vault = REHEARSAL_SOURCE "/resources/samples/vault.tmx";
    const QString hills = REHEARSAL_SOURCE "/resources/samples/hills.tmx";
    measure({sharedTools + "make-level", "large.tmx", "--size", "2048", "--layers", "4", "--objects", "100000"});
    measure({sharedTools + "make-crowd", "crowd.tmx", "--characters", "10000"});
    const QString playtest = R"({"format":"rehearsal.playtest","version":1,"level":"%1",%2})";
    const QString idle = written("idle.json", playtest.arg(vault, R"("seconds":60,"expect":[{"that":"neverHurt"}])"));
    const QString solved = written("solved.json", playtest.arg(vault, R"("solver":true,"expect":[{"that":"wins"}])"));

    std::puts("| Work | Time | Memory |\n| --- | --- | --- |");
    timeCommand("Check the stealth sample", {"check", vault});
    timeCommand("Check 2048x2048 with 100,000 objects", {"check", "large.tmx"});
    timeCommand("Check 10,000 characters", {"check", "crowd.tmx"});
    timeCommand("Solve the stealth sample", {"solve", vault});
    timeCommand("The same, unseen", {"solve", vault, "--unseen"});
    timeCommand("Solve the platformer sample", {"solve", hills});
    timeCommand("Playtest a minute of the stealth sample with 200 seeds", {"playtest", idle, "--seeds", "200"});
    timeCommand("The same on one thread", {"playtest", idle, "--seeds", "200", "--threads", "1"});
    timeCommand("Let the solver play it with 50 seeds", {"playtest", solved, "--seeds", "50"});
}

} // namespace rehearsal::bench::answers
