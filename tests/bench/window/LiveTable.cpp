#include "app/support/Conversions.h"
#include "core/base/Random.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/graph/GraphBench.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QEventLoop>
#include <QTest>
#include <QThread>

#include <malloc.h>

#include <numeric>

namespace rehearsal::bench::live {

// Times the live loop in the real window: from an edit to its outcome, scrubbing, and painting beside a crowd.
namespace {

constexpr int minute = 60 * ticksPerSecond;

double mebibytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

QString makeCrowd(int size, int characters)
{
    const QString generator = sharedTools + "make-crowd";
    measure({generator, "crowd.tmx", "--size", QString::number(size), "--characters", QString::number(characters),
             "--seed", "7"});
    return "crowd.tmx";
}

struct Crowd : TimedWindow {
    Crowd(int size, int characters) : TimedWindow(makeCrowd(size, characters))
    {
        untilCaughtUp([] {});
        times.clear();
        for (const ActorView& character : playback().world()->characters())
            ids.push_back(character.id);
    }

    Playback& playback() { return Playback::of(canvas().document()); }

    void untilCaughtUp(const std::function<void()>& input)
    {
        timed([&] {
            for (input(); playback().isStale(); QThread::usleep(100))
                QCoreApplication::processEvents();
        });
    }

    void report(const char* work)
    {
        std::printf("| %s | %.1f ms | %.1f ms |\n", work, quantile(times, 0.5), quantile(times, 1));
        times.clear();
    }

    /// Each edit is undone before the next, and both count.
    void timeEdits(const char* work, const std::function<Command(int)>& edit)
    {
        untilCaughtUp([&] { playback().seek(minute); });
        times.clear();
        for (int round = 0; round < 10; ++round) {
            const std::shared_ptr<const Stage> before = playback().world()->sharedStage();
            untilCaughtUp([&] { bench().run(edit(round)); });
            if (playback().world()->sharedStage() == before
                || playback().world()->snapshot().outcome != Outcome::Running)
                qFatal("An edit did not bring a minute's run");
            untilCaughtUp([&] { canvas().document().undo(); });
        }
        report(work);
    }

    Cell cellOfCharacter(int index)
    {
        return bench().level().grid().cellAt(bench().level().findObject(ids[index])->position());
    }

    /// A layer that has a solid cell, and that cell's tile.
    std::pair<LayerId, Gid> walls()
    {
        const Layer& layer = *solidAt(bench().level(), {1, 1}).value_or(SolidCause()).layer;
        return {layer.id, layer.tileAt({})};
    }

    ObjectIds ids;
};

void timeFifty()
{
    Crowd crowd(64, 50);
    const FileRef behavior = behaviorOf(crowd.bench().level().resolve(crowd.ids[0]));
    crowd.bench().select({crowd.ids[0]});
    crowd.window.showBehavior();
    const auto paint = [&](int round) {
        return PaintTiles{crowd.walls().first, {{crowd.cellOfCharacter(round), crowd.walls().second}}};
    };
    crowd.timeEdits("50 on errands, at 60 s: paint a wall, to the new outcome", paint);
    crowd.timeEdits("The same: move a character", [&](int round) { return MoveObjects{{crowd.ids[round]}, {2, 0}}; });
    crowd.timeEdits("The same: edit their behaviour", [&](int round) {
        return AddTransition{behavior,
                             "",
                             std::string(crowd.playback().world()->characters()[0].state),
                             {"after", {{"seconds", 20.0 + round}}}};
    });

    crowd.window.panels().show("panel.timeline");
    const double before = mebibytesInUse();
    crowd.untilCaughtUp([&] { crowd.playback().seek(60 * minute); });
    const double hour = mebibytesInUse() - before;
    for (const auto& [work, length] :
         {std::pair("Seek anywhere in their first minute", minute), {"Seek anywhere in an hour", 60 * minute}}) {
        crowd.times.clear();
        Random random(1, 0);
        for (int round = 0; round < 200; ++round)
            crowd.untilCaughtUp(
                [&, length = length] { crowd.playback().seek(static_cast<int>(random.between(0, length))); });
        crowd.report(work);
    }
    std::printf("| Memory for that hour | %.0f MiB | |\n", hour);

    crowd.playback().restart();
    for (int index = 0; index < 50; ++index) {
        const Vec2 at = crowd.bench().level().findObject(crowd.ids[index])->position();
        const std::string prefab = index == 0 ? "player" : std::array{"villager", "wanderer", "camera"}[index % 3];
        const std::array<Command, 2> swap{
            RemoveObjects{{crowd.ids[index]}},
            PlaceObject{crowd.bench().usableLayer(LayerKind::Objects),
                        {.prefab = FileRef::spelled(std::string(stockFolder) + '/' + prefab + ".tx", {}),
                         .x = at.x,
                         .y = at.y + 12}}};
        crowd.bench().run(swap);
        crowd.ids[index] = crowd.bench().selection()[0];
    }
    crowd.timeEdits("50 stock characters that wander and watch, at 60 s: paint a wall", paint);
}

void timeGraph()
{
    Crowd crowd(64, 50);
    crowd.bench().select({crowd.ids[0]});
    crowd.window.showBehavior();
    GraphBench& graph = *crowd.window.behavior().bench();
    Behavior clip;
    Random random(1, 0);
    for (int index = 0; index < 200; ++index) {
        const auto to = [&](double least, double most) {
            return std::to_string(static_cast<int>(index + 200 + random.between(least, most)) % 200);
        };
        clip.root.states.push_back({.name = std::to_string(index),
                                    .tick = {{"stop"}},
                                    .transitions = {{to(1, 2), {"done"}}, {to(-20, 20), {"hurt"}}}});
    }
    graph.run({PasteStates{graph.file(), clip}});
    for (int round = 0; round < 10; ++round)
        crowd.timed([&] { graph.reshape({MoveStates{graph.file(), {"7"}, {{-400, 100.0 * round}}}}); });
    crowd.report("Move a state in a graph of 200, with 400 arrows");
}

/// The pointer moves 60 times a second, for five seconds.
void timePainting(const char* work, bool walls)
{
    constexpr int moves = 300;
    Crowd crowd(256, 10'000);
    crowd.bench().run(AddLayer{LayerKind::Tiles, "Flowers"});
    crowd.bench().chooseLayer(walls ? crowd.walls().first : crowd.bench().currentLayer());
    crowd.bench().chooseStamp({1, 1, {walls ? crowd.walls().second : crowd.walls().second + 1}});
    crowd.canvas().setZoom(1);
    QTest::qWait(3000);

    const int tick = crowd.playback().playhead();
    std::vector<double> gaps;
    QElapsedTimer clock;
    QTimer frames;
    QEventLoop loop;
    frames.setTimerType(Qt::PreciseTimer);
    crowd.sendMouse(QEvent::MouseButtonPress, {-450, 0}, Qt::LeftButton, Qt::LeftButton);
    QObject::connect(&frames, &QTimer::timeout, [&] {
        gaps.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        clock.start();
        const auto step = static_cast<int>(gaps.size());
        crowd.sendMouse(QEvent::MouseMove, {3 * step - 450, qRound(300 * direction(3 * step).y)}, Qt::NoButton,
                        Qt::LeftButton);
        if (step == moves)
            loop.quit();
    });
    clock.start();
    frames.start(1000 / ticksPerSecond);
    loop.exec();
    const double seconds = std::reduce(gaps.begin(), gaps.end()) / 1000;
    std::printf("| %s | %.0f frames and %.0f ticks a second | 99%% of frames %.1f ms apart or less |\n", work,
                moves / seconds, (crowd.playback().playhead() - tick) / seconds, quantile(gaps, 0.99));
    crowd.sendMouse(QEvent::MouseButtonRelease, {}, Qt::LeftButton, {});
}

} // namespace

void print(const QStringList& words)
{
    std::puts("| Work | Median | Slowest |\n| --- | --- | --- |");
    const auto wants = [&](const char* part) { return QString(part).contains(words.value(0)); };
    if (wants("fifty"))
        timeFifty();
    if (wants("graph"))
        timeGraph();
    if (wants("decoration"))
        timePainting("Paint decoration while 10,000 run", false);
    if (wants("walls"))
        timePainting("Paint walls while 10,000 run", true);
}

} // namespace rehearsal::bench::live
