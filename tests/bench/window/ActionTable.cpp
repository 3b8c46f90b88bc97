#include "app/controls/OfferPicker.h"
#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"
#include "app/tileset/TilesetImport.h"
#include "app/window/ReplaceBar.h"
#include "core/tools/objects/Handles.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

// Times what the menus and the mouse do to a whole level, on three that each have ten times the objects of the last.
namespace rehearsal::bench::actions {
namespace {

struct Row {
    const char* work;
    /// It starts with all objects selected, or with all cells of a layer.
    bool onObjects;
    /// The ids of actions, or the names of `deeds`. Those before the last are not timed.
    QStringList steps;
};

std::vector<Row> rows(const QString& word)
{
    std::vector<Row> all{
        {"Select all objects", true, {"edit.selectNone", "edit.selectAll"}},
        {"Select them with a band", true, {"edit.selectNone", "view.fit", "band"}},
        {"Move them", true, {"object.right"}},
        {"Undo that", true, {"object.right", "edit.undo"}},
        {"Delete them", true, {"edit.delete"}},
        {"Undo that", true, {"edit.delete", "edit.undo"}},
        {"Redo that", true, {"edit.delete", "edit.undo", "edit.redo"}},
        {"Search them", true, {"search"}},
        {"Go to one by name", true, {"view.goTo", "goTo"}},
        {"Rotate them", true, {"object.turnLeft"}},
        {"Go back over three such steps", true, {"object.turnLeft", "object.turnLeft", "object.turnLeft", "toStart"}},
        {"Drag them, in three moves", true, {"drag"}},
        {"Turn them by the handle, likewise", true, {"view.fit", "turn"}},
        {"Align them", true, {"object.alignLeft"}},
        {"Duplicate them", true, {"edit.duplicate"}},
        {"Copy them", true, {"edit.copy"}},
        {"Paste them", true, {"edit.copy", "edit.pasteInPlace"}},
        {"Repeat that", true, {"edit.copy", "edit.pasteInPlace", "edit.undo", "macros.repeat"}},
        {"Duplicate their layer", true, {"edit.selectNone", "layer.duplicate"}},
        {"Erase all cells", false, {"edit.delete"}},
        {"Copy all cells", false, {"edit.copy"}},
        {"Turn them as a stamp", false, {"edit.copy", "edit.paste", "object.turnLeft"}},
        {"Stamp them", false, {"edit.copy", "edit.delete", "edit.paste", "click"}},
        {"Move them to a new layer", false, {"layer.byCut"}},
        {"Drag most cells with their objects", false, {"most", "drag"}},
        {"Fill the open floor", false, {"bucket", "click"}},
        {"Count the tiles to replace", false, {"bucket", "count"}},
        {"Add a layer", false, {"layer.newTiles"}},
        {"Hide a layer", false, {"layer.hide"}},
        {"Raise a layer", false, {"layer.raise"}},
        {"Merge a layer down", false, {"layer.duplicate", "layer.merge"}},
        {"Show what is solid in all of the level", false, {"view.fit", "view.solids"}},
        {"Add 5,000 pictures as tiles", false, {"draw", "import"}},
        {"Reload them", false, {"draw", "import", "level.reloadPictures"}},
        {"Make a new level of that size, and close it", false, {"new"}},
        {"Restart the preview", false, {"play.restart"}},
        {"Save the run as a playtest", false, {"check.addRun"}},
        {"Save", true, {"object.right", "file.save"}},
        {"Clear the history", true, {"object.right", "clear"}},
        {"Close it and open it again", true, {"object.right", "file.save", "restart"}},
    };
    std::erase_if(all, [&](const Row& row) { return !QString(row.work).contains(QRegularExpression(word)); });
    return all;
}

void dragFrom(TimedWindow& at, QPoint from, Qt::KeyboardModifiers modifiers, QPoint by = {120, 60})
{
    at.mouse(QEvent::MouseButtonPress, from, Qt::LeftButton, Qt::LeftButton, modifiers);
    for (int step = 1; step <= 3; ++step)
        at.mouse(QEvent::MouseMove, from + by * step / 3, Qt::NoButton, Qt::LeftButton);
    at.mouse(QEvent::MouseButtonRelease, from + by, Qt::LeftButton, {});
}

/// What no action does.
std::map<QString, std::function<void(TimedWindow&)>> deeds()
{
    const auto click = [](TimedWindow& at) {
        at.mouse(QEvent::MouseMove, {}, Qt::NoButton, {});
        at.mouse(QEvent::MouseButtonPress, {}, Qt::LeftButton, Qt::LeftButton);
        at.mouse(QEvent::MouseButtonRelease, {}, Qt::LeftButton, {});
    };
    const auto turn = [](TimedWindow& at) {
        at.bench().setPivot(middleOfSelection(at.bench()));
        const std::vector<Handle> handles = handlesOf(at.bench(), at.canvas().pointerAtCentre());
        at.canvas().panTo(toQt(std::ranges::find(handles, Handle::Kind::Turn, &Handle::kind)->at));
        dragFrom(at, {}, {});
    };
    const auto band = [](TimedWindow& at) {
        const QPoint corner = at.canvas().viewport()->rect().center();
        dragFrom(at, -corner, Qt::ShiftModifier, corner * 2);
    };
    const auto selectMost = [](TimedWindow& at) {
        const CellRect all = at.bench().level().cellBounds();
        at.bench().chooseTool(Tool::SelectArea);
        at.bench().selectCells(CellSet(CellRect{0, 0, all.width - 16, all.height - 16}));
    };
    const auto takeBucket = [](TimedWindow& at) {
        at.bench().selectCells({});
        at.bench().chooseLayer(LayerId{2});
        at.bench().chooseStamp({1, 1, {20}});
        at.bench().chooseTool(Tool::Bucket);
        Cell open{100, 100};
        while (at.bench().level().findLayer(LayerId{2})->tileAt(open) != 0)
            open = open + Cell{1, 1};
        at.canvas().panTo(toQt(at.bench().level().grid().centreOf(open)));
    };
    const auto search = [](TimedWindow& at) {
        auto* line = at.window.findChild<QLineEdit*>("objectSearch");
        line->setText("nobody");
        TimedWindow::until([&] { return line->parent()->findChild<QTableView*>()->model()->rowCount() == 0; });
    };
    const auto count = [](TimedWindow& at) {
        at.window.findChild<QAction*>("edit.replace")->trigger();
        TimedWindow::until([&] { return at.window.findChild<QLabel*>("matches")->text().contains(" tile"); });
    };
    const auto draw = [](TimedWindow& /*at*/) {
        QDir().mkpath("pictures");
        QImage picture(64, 64, QImage::Format_ARGB32);
        for (int index = 0; index < 5000; ++index) {
            picture.fill(QColor::fromHsv(index % 360, 200, 200));
            picture.save(QString("pictures/%1.png").arg(index));
        }
    };
    const auto addPictures = [](TimedWindow& at) {
        QStringList paths = QDir("pictures").entryList(QDir::Files);
        for (QString& path : paths)
            path.prepend("pictures/");
        addTileImages(at.canvas().document(), TilesetId::None, paths, at.window.session().waiter());
    };
    const auto makeLevel = [](TimedWindow& at) {
        const CellRect all = at.bench().level().cellBounds();
        at.window.session().close(*at.window.session().create({.size = {all.width, all.height}}));
    };
    const auto restart = [](TimedWindow& at) {
        const QString path = at.canvas().document().path();
        at.window.session().close(at.canvas().document());
        at.window.session().open(path);
    };
    return {
        {"click", click},
        {"search", search},
        {"count", count},
        {"draw", draw},
        {"import", addPictures},
        {"new", makeLevel},
        {"goTo",
         [](TimedWindow& at) {
             at.window.findChild<OfferPicker*>()->findChild<QLineEdit*>()->setText("nobody");
             at.window.findChild<OfferPicker*>()->close();
         }},
        {"drag",
         [](TimedWindow& at) { dragFrom(at, {}, at.bench().selection().empty() ? Qt::NoModifier : Qt::AltModifier); }},
        {"band", band},
        {"turn", turn},
        {"most", selectMost},
        {"bucket", takeBucket},
        {"toStart", [](TimedWindow& at) { at.canvas().document().goTo(0); }},
        {"clear", [](TimedWindow& at) { Journal::of(at.canvas().document()).clear(); }},
        {"restart", restart}};
}

std::vector<std::pair<double, double>> timesOn(const QString& options, const std::vector<Row>& wanted)
{
    measure(QStringList{sharedTools + "make-level", "level.tmx", "--layers", "4", "--seed", "31"} + options.split(' '));
    TimedWindow at("level.tmx");
    at.showAllPanels();
    const auto run = [&, known = deeds()](const QString& id) {
        auto* action = at.window.findChild<QAction*>(id);
        if (known.contains(id))
            known.at(id)(at);
        else if (action && action->isEnabled())
            action->trigger();
        else
            qFatal("%s cannot be done", qPrintable(id));
    };
    std::vector<std::pair<double, double>> times;
    for (const Row& row : wanted) {
        run("toStart");
        at.canvas().frameLevel();
        at.canvas().setZoom(1);
        at.window.activateWindow();
        at.canvas().setFocus();
        at.bench().selectCells({});
        at.bench().chooseTool(row.onObjects ? Tool::Select : Tool::Eraser);
        at.bench().chooseLayer(row.onObjects ? at.bench().usableLayer(LayerKind::Objects) : LayerId{1});
        at.rest();
        for (const QString& id : QStringList{"edit.selectAll"} + row.steps.first(row.steps.size() - 1))
            run(id);
        at.rest();
        times.push_back(at.settledAndStalled([&] { run(row.steps.last()); }));
        if (row.steps.last() == "view.solids")
            run("view.solids");
        at.window.findChild<ReplaceBar*>()->hide();
        at.window.findChild<QLineEdit*>("objectSearch")->clear();
    }
    return times;
}

} // namespace

void print(const QStringList& words)
{
    const std::vector<Row> wanted = rows(words.value(0));
    const auto small = timesOn("--size 648 --objects 10000", wanted);
    const auto large = timesOn("--size 2048 --objects 100000", wanted);
    const auto huge = timesOn("--size 4096 --objects 1000000", wanted);
    std::puts(
        "| Action | 648x648, 10,000 objects | 2048x2048, 100,000 | Longest stall | 4096x4096, 1,000,000 | Longest "
        "stall |\n| --- | --- | --- | --- | --- | --- |");
    for (std::size_t index = 0; index < wanted.size(); ++index)
        std::printf("| %s | %.0f ms | %.0f ms | %.0f ms | %.0f ms | %.0f ms |\n", wanted[index].work,
                    small[index].first, large[index].first, large[index].second, huge[index].first, huge[index].second);
}

} // namespace rehearsal::bench::actions
