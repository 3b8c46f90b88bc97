#include "app/document/journal/Journal.h"
#include "core/base/Random.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

// Times what the journal adds to an edit, and what a long history adds to opening a level.
namespace rehearsal::bench::history {
namespace {

constexpr int stepCount = 10'000;

double millisecondsFor(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Half are strokes of 20 cells, and the rest move, change, add or remove an object.
Command anyOrdinaryEdit(Random& random, const Level& level)
{
    const auto below = [&](double limit) { return static_cast<int>(random.between(0, limit)); };
    const ObjectPlace& place = level.objects()[below(static_cast<double>(level.objects().size()))];
    const Cell start{below(level.map().width - 20), below(level.map().height)};
    switch (below(10)) {
    case 0:
        return DuplicateObjects{{place.id}, {16, 0}};
    case 1:
        return RemoveObjects{{place.id}};
    case 2:
        return SetProperty{ObjectIds{place.id}, {"weight", ValueType::Float, random.between(0, 9)}};
    case 3:
    case 4:
        return MoveObjects{{place.id}, {random.between(1, 9), 1}};
    default:
        return FillArea{level.map().layers[0].id,
                        CellSet({start.x, start.y, 20, 1}),
                        {2, 1, {static_cast<Gid>(1 + below(9)), static_cast<Gid>(1 + below(9))}}};
    }
}

/// The journal's share of each step. It writes between the two slots that time it. The record was made with
/// the step, so the making of one for the step's inverse is added.
std::vector<double> makeHistory(const QString& level, const QDir& data)
{
    const AppFiles files;
    Waiter waiter;
    const auto document = Document::open(level, files.read(level.toStdString()), files, waiter).value();
    QElapsedTimer clock;
    std::vector<double> times;
    QObject::connect(document.get(), &Document::stepMade, [&] { clock.start(); });
    (new Journal(*document, data.filePath("journals")))->isCurrent();
    QObject::connect(document.get(), &Document::stepMade,
                     [&] { times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6); });
    for (Random random(7, 0); document->undoStack().index() < stepCount;)
        document->bench().run(anyOrdinaryEdit(random, document->level()));
    const Past past = document->past();
    for (std::size_t index = 0; const Cow<Step>& made : past.steps) {
        Step step = *made;
        times.at(index++) += millisecondsFor([&] { journal::done(step, made->edits); });
    }
    const SavePlan plan = document->store().planSave(document->level(), level.toStdString()).value();
    document->save(plan, [&] { return writePlan(plan); });
    return times;
}

double openingTime(const QString& level, const QDir& data, int steps)
{
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        DialogPrompts prompts;
        QSettings settings("settings.ini", QSettings::IniFormat);
        MainWindow window(prompts, settings, data);
        window.show();
        QCoreApplication::processEvents();
        times.push_back(millisecondsFor([&] {
            if (window.session().open(level)->undoStack().index() != steps)
                qFatal("The history did not come back");
            for (int pass = 0; pass < 3; ++pass)
                QCoreApplication::processEvents();
        }));
    }
    return quantile(times, 0.5);
}

void timeLevel(const char* name, const QString& options)
{
    const QString generator = sharedTools + "make-level";
    measure(QStringList{generator, "level.tmx"} + options.split(' '));
    const QTemporaryDir data;
    const QTemporaryDir empty;
    const std::vector<double> times = makeHistory("level.tmx", data.path());
    std::printf("| %s | %.3f ms | %.3f ms | %.0f ms | %.0f ms | %.1f MiB |\n", name, quantile(times, 0.5),
                quantile(times, 0.99), openingTime("level.tmx", empty.path(), 0),
                openingTime("level.tmx", data.path(), stepCount),
                static_cast<double>(QDir(data.filePath("journals")).entryInfoList(QDir::Files).at(0).size())
                    / (1 << 20));
}

} // namespace

void print(const QStringList& words)
{
    std::puts("| Level | Journal, median edit | 99% of edits | Open | Open with 10,000 steps | Journal's size |\n"
              "| --- | --- | --- | --- | --- | --- |");
    for (const auto& [name, options] : {std::pair("128x128, 390 objects", "--size 128 --layers 4 --objects 390"),
                                        {"512x512, 10,000 objects", "--size 512 --layers 4 --objects 10000"},
                                        {"2048x2048, 100,000 objects", "--size 2048 --layers 4 --objects 100000"}}) {
        if (QString(name).contains(words.value(0)))
            timeLevel(name, options);
    }
}

} // namespace rehearsal::bench::history
