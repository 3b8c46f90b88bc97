#include "app/support/Conversions.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QProcess>
#include <QRegularExpression>

namespace rehearsal::bench::tiled {

// Times the window on an X display, and then has `tiled-gui-timings` do the same work in Tiled's.
namespace {

constexpr int rounds = 3;

/// In milliseconds, by the name that the peer's timer gives the step.
using Times = std::map<QString, std::vector<double>>;

struct Sitting : TimedWindow {
    explicit Sitting(Times& all) : TimedWindow({}), steps(all)
    {
        showAllPanels();
        if (!QTest::qWaitForWindowActive(&window))
            qFatal("The window has no keyboard");
        rest();
        time("open", [this] { window.session().open("level.tmx"); }, [this] { return window.session().current(); });
        canvas().setZoom(1);
        canvas().setFocus();
    }

    void time(const char* step, const std::function<void()>& input, const std::function<bool()>& worked)
    {
        rest();
        steps[step].push_back(settled(input));
        if (!worked())
            qFatal("Nothing came of: %s", step);
    }

    std::size_t objectCount() { return bench().level().objects().size(); }

    void selectAll()
    {
        bench().chooseTool(Tool::Select);
        time("select all", [this] { press("Ctrl+A"); }, [this] { return bench().selection().size() == objectCount(); });
    }

    void move()
    {
        selectAll();
        const auto x = [this] { return bench().level().findObject(bench().selection()[0])->x; };
        const double before = x();
        time("nudge all", [this] { press("Right"); }, [&] { return x() > before; });
        time("undo move", [this] { press("Ctrl+Z"); }, [&] { return x() == before; });
    }

    void remove()
    {
        selectAll();
        const std::size_t count = objectCount();
        time("delete all", [this] { press("Del"); }, [this] { return objectCount() == 0; });
        time("undo delete", [this] { press("Ctrl+Z"); }, [&] { return objectCount() == count; });
    }

    void repaint()
    {
        canvas().setZoom(900 / pictureBounds(bench().level()).size().y);
        const auto always = [] { return true; };
        time("repaint whole level", [this] { canvas().setZoom(canvas().zoom() * 0.99); }, always);
        canvas().setZoom(1);
        time(
            "repaint at 100%",
            [this] {
                canvas().panTo({1000, 1000});
                canvas().viewport()->update();
            },
            always);
    }

    void fill(const char* step, bool empty)
    {
        bench().run(AddLayer{LayerKind::Tiles, "Empty"});
        bench().chooseLayer(empty ? bench().currentLayer() : LayerId{3});
        bench().chooseStamp({1, 1, {31}});
        bench().chooseTool(Tool::Bucket);
        const auto filled = [this] {
            const Layer& layer = *bench().level().findLayer(bench().currentLayer());
            return layer.tileAt({}) != 0 && layer.tileAt({2047, 2047}) != 0;
        };
        const auto click = [this] {
            mouse(QEvent::MouseMove, {}, Qt::NoButton, {});
            sendMouse(QEvent::MouseButtonPress, {}, Qt::LeftButton, Qt::LeftButton);
            sendMouse(QEvent::MouseButtonRelease, {}, Qt::LeftButton, {});
        };
        time(step, click, filled);
        bench().leave();
        time("undo fill", [this] { press("Ctrl+Z"); }, std::not_fn(filled));
    }

    Times& steps;
};

/// From the start of the real program to its first key press.
void start(Times& steps)
{
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_PLUGIN_PATH", REHEARSAL_PLUGINS);
    QProcess program;
    QElapsedTimer clock;
    clock.start();
    program.start(REHEARSAL_WINDOW, {"-plugin", "typist:F7", "level.tmx"});
    if (!program.waitForReadyRead())
        qFatal("The program did not start");
    steps["start with map"].push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    program.kill();
    program.waitForFinished();
}

struct Scenario {
    QString name;
    QString level;
    std::function<void(Times&)> run;
    /// The steps to show, and what to call them.
    std::vector<std::pair<QString, const char*>> rows;
    /// Tiled takes half a minute or more over some.
    int peerRounds = rounds;
};

std::vector<Scenario> scenarios()
{
    const auto objects = [](int count) { return "--size 256 --layers 3 --objects " + QString::number(count); };
    const QString big = "--size 2048 --layers 4 --objects 0 --encoding zlib";
    const auto seated = [](auto work, auto... arguments) {
        return [=](Times& steps) { std::invoke(work, Sitting(steps), arguments...); };
    };
    return {
        {"start", "--size 100 --layers 3 --objects 200", start, {{"start with map", "Start with a small map"}}},
        {"move-1k",
         objects(1000),
         seated(&Sitting::move),
         {{"nudge all", "Move 1,000 objects"}, {"undo move", "Undo that"}}},
        {"delete-10k",
         objects(10'000),
         seated(&Sitting::remove),
         {{"select all", "Select all of 10,000"}, {"delete all", "Delete them"}, {"undo delete", "Undo that"}}},
        {"repaint-100k",
         objects(100'000),
         seated(&Sitting::repaint),
         {{"open", "Open 100,000 objects"},
          {"repaint at 100%", "Repaint them at 100%"},
          {"repaint whole level", "Repaint all of them"}}},
        {"move-100k",
         objects(100'000),
         seated(&Sitting::move),
         {{"select all", "Select all of them"}, {"nudge all", "Move them"}},
         1},
        {"repaint-big",
         big,
         seated(&Sitting::repaint),
         {{"open", "Open 2048x2048"}, {"repaint whole level", "Repaint all of it"}}},
        {"fill-empty",
         big,
         seated(&Sitting::fill, "fill Empty", true),
         {{"fill Empty", "Fill an empty layer of it"}, {"undo fill", "Undo that"}}},
        {"fill-speckled",
         big,
         seated(&Sitting::fill, "fill Decoration 1", false),
         {{"fill Decoration 1", "Fill one with 3% of cells taken"}},
         1},
    };
}

QString peerReportOn(const Scenario& scenario)
{
    QProcess timer;
    timer.start(sharedTools + "tiled-gui-timings", {scenario.name, "--runs", QString::number(scenario.peerRounds)});
    if (!timer.waitForFinished(-1) || timer.exitCode() != 0)
        qFatal("Tiled could not be timed: %s", timer.readAllStandardError().constData());
    return QString::fromUtf8(timer.readAll());
}

void report(const Scenario& scenario, bool withPeer)
{
    measure(QStringList{sharedTools + "make-level", "level.tmx"} + scenario.level.split(' '));
    Times steps;
    for (int round = 0; round < rounds; ++round)
        scenario.run(steps);
    const QString peerReport = withPeer ? peerReportOn(scenario) : QString();
    for (const auto& [step, work] : scenario.rows) {
        const double ours = quantile(steps[step], 0.5);
        const QString peer = QRegularExpression(step + R"( +\d+ +\d+ +(\d+))").match(peerReport).captured(1);
        const QString gaveUp = QRegularExpression(step + ": (.*)").match(peerReport).captured(1);
        std::printf("| %s | %.1f ms | %s | %s |\n", work, ours, qPrintable(peer.isEmpty() ? gaveUp : peer + " ms"),
                    qPrintable(peer.isEmpty() ? "" : QString::number(peer.toDouble() / ours, 'f', 1) + 'x'));
        std::fflush(stdout);
    }
}

} // namespace

/// It takes the names of scenarios, and `alone` to leave Tiled out.
void print(const QStringList& words)
{
    QProcess manager;
    manager.start("openbox", {"--sm-disable"});
    QThread::sleep(1);
    QStringList wanted = words;
    const bool withPeer = !wanted.removeOne("alone");
    std::puts("| Work | Rehearsal | Tiled | Faster by |\n| --- | --- | --- | --- |");
    for (const Scenario& scenario : scenarios()) {
        if (wanted.isEmpty() || wanted.contains(scenario.name))
            report(scenario, withPeer);
    }
    manager.terminate();
    manager.waitForFinished();
}

} // namespace rehearsal::bench::tiled
