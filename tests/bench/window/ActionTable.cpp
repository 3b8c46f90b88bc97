#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QAction>

// Times what the menus do to a whole level, on two of which one is ten times the other.
namespace rehearsal::bench::actions {
namespace {

struct Row {
    const char* work;
    /// It starts with all objects selected, or with all cells of a layer.
    bool onObjects;
    /// The ids of actions. Those before the last are not timed.
    QStringList steps;
};

std::vector<Row> rows(const QString& word)
{
    std::vector<Row> all{
        {"Select all objects", true, {"edit.selectNone", "edit.selectAll"}},
        {"Move them", true, {"object.right"}},
        {"Undo that", true, {"object.right", "edit.undo"}},
        {"Delete them", true, {"edit.delete"}},
        {"Undo that", true, {"edit.delete", "edit.undo"}},
        {"Redo that", true, {"edit.delete", "edit.undo", "edit.redo"}},
        {"Rotate them", true, {"object.turnLeft"}},
        {"Align them", true, {"object.alignLeft"}},
        {"Duplicate them", true, {"edit.duplicate"}},
        {"Copy them", true, {"edit.copy"}},
        {"Paste them", true, {"edit.copy", "edit.pasteInPlace"}},
        {"Duplicate their layer", true, {"edit.selectNone", "layer.duplicate"}},
        {"Erase all cells", false, {"edit.delete"}},
        {"Copy all cells", false, {"edit.copy"}},
        {"Move them to a new layer", false, {"layer.byCut"}},
        {"Add a layer", false, {"layer.newTiles"}},
        {"Hide a layer", false, {"layer.hide"}},
        {"Raise a layer", false, {"layer.raise"}},
        {"Merge a layer down", false, {"layer.duplicate", "layer.merge"}},
        {"Show what is solid in all of the level", false, {"view.fit", "view.solids"}},
        {"Restart the preview", false, {"play.restart"}},
    };
    std::erase_if(all, [&](const Row& row) { return !QString(row.work).contains(word); });
    return all;
}

std::vector<std::pair<double, double>> timesOn(const QString& options, const std::vector<Row>& wanted)
{
    measure(QStringList{sharedTools + "make-level", "level.tmx", "--layers", "4", "--seed", "31"} + options.split(' '));
    TimedWindow at("level.tmx");
    at.showAllPanels();
    const auto run = [&](const QString& id) {
        auto* action = at.window.findChild<QAction*>(id);
        if (!action || !action->isEnabled())
            qFatal("%s cannot be done", qPrintable(id));
        action->trigger();
    };
    std::vector<std::pair<double, double>> times;
    for (const Row& row : wanted) {
        at.canvas().document().undoStack().setIndex(0);
        at.canvas().setZoom(1);
        at.canvas().setFocus();
        at.bench().selectCells({});
        at.bench().chooseLayer(row.onObjects ? at.bench().usableLayer(LayerKind::Objects) : LayerId{1});
        at.rest();
        for (const QString& id : QStringList{"edit.selectAll"} + row.steps.first(row.steps.size() - 1))
            run(id);
        at.rest();
        times.push_back(at.settledAndStalled([&] { run(row.steps.last()); }));
        if (row.steps.last() == "view.solids")
            run("view.solids");
    }
    return times;
}

} // namespace

void print(const QStringList& words)
{
    const std::vector<Row> wanted = rows(words.value(0));
    const auto small = timesOn("--size 648 --objects 10000", wanted);
    const auto large = timesOn("--size 2048 --objects 100000", wanted);
    std::puts("| Action | 648x648, 10,000 objects | 2048x2048, 100,000 objects | Its longest stall |\n| --- | --- | "
              "--- | --- |");
    for (std::size_t index = 0; index < wanted.size(); ++index)
        std::printf("| %s | %.0f ms | %.0f ms | %.0f ms |\n", wanted[index].work, small[index].first,
                    large[index].first, large[index].second);
}

} // namespace rehearsal::bench::actions
