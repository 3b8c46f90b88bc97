#include "app/support/Conversions.h"
#include "core/tools/actions/TileActions.h"
#include "core/tools/objects/Handles.h"
#include "core/tools/objects/Links.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QDeadlineTimer>
#include <QTest>
#include <QThread>

// Times each tool in the real window, from its input to the finished repaint, on a small level and a large one.
namespace rehearsal::bench::tools {
namespace {

class Sitting : public TimedWindow {
public:
    explicit Sitting(const QString& level) : TimedWindow(level)
    {
        WangSet set{.name = "binary", .kind = WangKind::Corner, .colors = {{.name = "a"}, {.name = "b"}}};
        for (int tile = 0; tile < 16; ++tile)
            set.tiles.push_back(
                {tile, {0, 1 + (tile & 1), 0, 1 + (tile >> 1 & 1), 0, 1 + (tile >> 2 & 1), 0, 1 + (tile >> 3)}});
        bench().run(SetTerrainSet{TilesetId{1}, 0, set});
        // With one character, the preview has a run to keep up to date.
        const Vec2 middle = pictureBounds(bench().level()).centre();
        const auto distance = [&](const ObjectPlace& place) {
            return length(bench().level().findObject(place.id)->position() - middle);
        };
        const Vec2 open =
            bench().level().findObject(std::ranges::min(bench().level().objects(), {}, distance).id)->position();
        bench().run(PlaceObject{
            bench().usableLayer(LayerKind::Objects),
            {.prefab = FileRef::spelled(std::string(stockFolder) + "/guard.tx", {}), .x = open.x, .y = open.y}});
        m_guard = bench().selection()[0];
        m_base = canvas().document().undoStack().index();
        showAllPanels();
        canvas().setZoom(1);
        QTest::qWait(1500);
    }

    ObjectId guard() const { return m_guard; }

    void key(const char* keys)
    {
        timed([&] { press(keys); });
    }

    /// Points are relative to the middle of the view. A drag has 20 moves.
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton)
    {
        mouse(QEvent::MouseMove, from, Qt::NoButton, {});
        mouse(QEvent::MouseButtonPress, from, button, button);
        for (int step = 1; step <= 20 && from != to; ++step)
            mouse(QEvent::MouseMove, from + (to - from) * step / 20, Qt::NoButton, button);
        mouse(QEvent::MouseButtonRelease, to, button, {});
    }
    void click(QPoint at) { drag(at, at); }

    QPoint pointOf(Vec2 screen) { return canvas().mapFromScene(toQt(screen)) - canvas().viewport()->rect().center(); }

    /// The median over five rounds of the slowest event in each, or of the longest stall in the 0.3 s after it.
    double measure(const char* work, const std::function<void(Sitting&)>& prepare,
                   const std::function<void(Sitting&)>& use)
    {
        std::vector<double> rounds;
        for (int round = 0; round < 5; ++round) {
            canvas().document().goTo(m_base);
            bench().chooseLayer(LayerId{2});
            bench().selectCells({});
            bench().chooseTerrain({TilesetId{1}, 0, 2});
            bench().chooseStamp({2, 2, {20, 21, 22, 23}});
            canvas().panTo(toQt(anchorOf(bench().level(), m_guard)));
            window.activateWindow();
            canvas().setFocus();
            prepare(*this);
            QTest::qWait(100);
            times.clear();
            const auto state = [this] {
                return std::tuple(canvas().document().undoStack().index(), bench().focus(), bench().brush().stamp);
            };
            const auto before = state();
            use(*this);
            if (state() == before)
                qFatal("Nothing came of: %s", work);
            for (const QDeadlineTimer end(300); !end.hasExpired(); QThread::msleep(1))
                timed([] {});
            rounds.push_back(std::ranges::max(times));
        }
        return quantile(rounds, 0.5);
    }

private:
    ObjectId m_guard{};
    int m_base = 0;
};

struct Row {
    const char* work;
    std::function<void(Sitting&)> prepare;
    std::function<void(Sitting&)> use;
};

/// With a word, only the rows that have it.
std::vector<Row> rows(const QString& word)
{
    const auto with = [](Tool tool) { return [tool](Sitting& at) { at.bench().chooseTool(tool); }; };
    const auto withGuard = [](Tool tool) {
        return [tool](Sitting& at) {
            at.bench().select({at.guard()});
            at.bench().chooseTool(tool);
        };
    };
    const auto sweep = [](Sitting& at) { at.drag({-200, -150}, {200, 150}); };
    const auto click = [](Sitting& at) { at.click({0, 0}); };
    const auto withArea = [sweep](Sitting& at) {
        at.bench().chooseTool(Tool::SelectArea);
        sweep(at);
    };
    const auto line = [](Sitting& at) {
        for (const QPoint point : {QPoint(100, 0), QPoint(100, 100), QPoint(0, 100)})
            at.click(point);
        at.key("Return");
    };
    const auto dragHandle = [](Handle::Kind kind) {
        return [kind](Sitting& at) {
            const std::vector<Handle> handles = handlesOf(at.bench(), at.canvas().pointerAtCentre());
            const QPoint from = at.pointOf(std::ranges::find(handles, kind, &Handle::kind)->at);
            at.drag(from, from + QPoint(60, 20));
        };
    };
    std::vector<Row> all{
        {"Stamp stroke", with(Tool::Stamp), sweep},
        {"Capture", with(Tool::Stamp), [](Sitting& at) { at.drag({-200, -150}, {200, 150}, Qt::RightButton); }},
        {"Terrain stroke", with(Tool::Terrain), sweep},
        {"Eraser stroke", with(Tool::Eraser), sweep},
        {"Shape fill", with(Tool::ShapeFill), sweep},
        {"Select an area", with(Tool::SelectArea), sweep},
        {"Drag an area with its objects", withArea, [](Sitting& at) { at.drag({0, 0}, {200, 100}); }},
        {"Copy and paste an area", withArea,
         [](Sitting& at) {
             at.key("Ctrl+C");
             at.key("Ctrl+V");
             at.click({100, 100});
         }},
        {"Band select", with(Tool::Select), [](Sitting& at) { at.drag({-203, -151}, {200, 150}); }},
        {"Move an object", withGuard(Tool::Select), [](Sitting& at) { at.drag({0, 0}, {200, 100}); }},
        {"Resize", withGuard(Tool::Select), dragHandle(Handle::Kind::Size)},
        {"Rotate",
         [](Sitting& at) {
             at.bench().select({at.guard()});
             at.bench().setPivot(middleOfSelection(at.bench()));
         },
         dragHandle(Handle::Kind::Turn)},
        {"Drag a sight cone", withGuard(Tool::Select), dragHandle(Handle::Kind::Radius)},
        {"Draw a rectangle", with(Tool::Rectangle), sweep},
        {"Draw an ellipse", with(Tool::Ellipse), sweep},
        {"Draw a capsule", with(Tool::Capsule), sweep},
        {"Place a point", with(Tool::Point), click},
        {"Place a tile", with(Tool::TileObject), click},
        {"Place text", with(Tool::Text), click},
        {"Place a prefab", [](Sitting& at) { at.bench().choosePrefab(std::string(stockFolder) + "/tree.tx"); }, click},
        {"Draw a polygon", with(Tool::Polygon), line},
        {"Edit points",
         [line](Sitting& at) {
             at.bench().chooseTool(Tool::Polygon);
             line(at);
             at.bench().chooseTool(Tool::EditPoints);
         },
         dragHandle(Handle::Kind::Point)},
        {"Draw a route", withGuard(Tool::Route), line},
        {"Pick a link",
         [](Sitting& at) {
             at.bench().pickLink(
                 [](ObjectId id) { return SetProperty{WholeLevel(), {"start", ValueType::Object, id}}; });
         },
         click},
        {"Offset a layer", with(Tool::Offset), sweep},
        {"Bucket, over all open floor", with(Tool::Bucket), click},
        {"Wand, over all open floor", with(Tool::Wand), click},
        {"Select the same tile", with(Tool::SameTile), click},
    };
    std::erase_if(all, [&](const Row& row) { return !QString(row.work).contains(word); });
    return all;
}

std::vector<double> timesOn(const QString& options, const std::vector<Row>& wanted)
{
    measure(QStringList{sharedTools + "make-level", "level.tmx"} + options.split(' '));
    Sitting sitting("level.tmx");
    std::vector<double> times;
    times.reserve(wanted.size());
    for (const Row& row : wanted)
        times.push_back(sitting.measure(row.work, row.prepare, row.use));
    return times;
}

} // namespace

void print(const QStringList& words)
{
    const std::vector<Row> wanted = rows(words.value(0));
    const std::vector<double> small = timesOn("--size 128 --layers 4 --objects 390", wanted);
    const std::vector<double> large = timesOn("--size 2048 --layers 4 --objects 100000", wanted);
    std::puts("| Tool | 128x128, 390 objects | 2048x2048, 100,000 objects |\n| --- | --- | --- |");
    for (std::size_t index = 0; const Row& row : wanted) {
        std::printf("| %s | %.1f ms | %.1f ms |\n", row.work, small[index], large[index]);
        ++index;
    }
}

} // namespace rehearsal::bench::tools
