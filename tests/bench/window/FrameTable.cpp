#include "app/support/Conversions.h"
#include "core/base/Random.h"
#include "tests/bench/Process.h"
#include "tests/bench/Tables.h"
#include "tests/bench/window/TimedWindow.h"

#include <QRegularExpression>

namespace rehearsal::bench::frames {

// Times opening, the frames of panning, zooming and painting, and saving, on levels of many shapes.
namespace {

void make(const QString& options)
{
    measure(QStringList{sharedTools + "make-level", "level.tmx", "--seed", "23"} + options.split(' '));
}

void rewrite(const QString& pattern, const QString& with)
{
    QFile file("level.tmx");
    if (!file.open(QIODevice::ReadWrite))
        qFatal("Cannot change the level");
    const QByteArray text = QString::fromUtf8(file.readAll()).replace(QRegularExpression(pattern), with).toUtf8();
    file.resize(0);
    file.write(text);
}

constexpr int collectionSize = 5000;
/// Above the generator's own tiles.
constexpr int collectionGid = 1001;

void addCollection()
{
    QString tileset = QString(R"(<tileset firstgid="%1" name="c" tilewidth="16" tileheight="32">)").arg(collectionGid);
    for (int id = 0; id < collectionSize; ++id) {
        QImage picture(16, 16 + id % 2 * 16, QImage::Format_ARGB32);
        picture.fill(QColor::fromHsv(id % 360, 100 + id % 150, 200));
        picture.save(QString("%1.png").arg(id));
        tileset += QString(R"(<tile id="%1"><image source="%1.png" width="16" height="%2"/></tile>)")
                       .arg(id)
                       .arg(picture.height());
    }
    rewrite("</tileset>", "</tileset>" + tileset + "</tileset>");
    QFile script("fill.jsonl");
    QStringList gids;
    for (int id = 0; id < collectionSize; ++id)
        gids.append(QString::number(collectionGid + id));
    if (script.open(QIODevice::WriteOnly))
        script.write(QString(R"({"command":"fillArea","layer":1,"area":[0,0,1024,1024],"seed":1,"stamp":[[%1]]})")
                         .arg(gids.join(','))
                         .toUtf8());
    script.close();
    measure({REHEARSAL_CLI, "apply", "level.tmx", "fill.jsonl", "-o", "level.tmx"});
}

struct Shape {
    const char* name;
    /// Writes `level.tmx`.
    std::function<void()> make;
};

std::vector<Shape> shapes()
{
    const auto changed = [](const char* pattern, const char* with) {
        return [=] {
            make("--size 1024 --layers 4 --objects 10000");
            rewrite(pattern, with);
        };
    };
    return {
        {"Goldenfields, a real map",
         [] {
             measure({REHEARSAL_CLI, "convert",
                      REHEARSAL_SHARED "/levels/tales+sourceoftales/maps/goldenfields/main.tmx", "level.tmx"});
         }},
        {"256x256, 1,000 objects", [] { make("--size 256 --layers 4 --objects 1000"); }},
        {"2048x2048, 100,000 objects", [] { make("--size 2048 --layers 4 --objects 100000"); }},
        {"Isometric 1024x1024, 10,000 objects",
         changed(R"(orthogonal(.*?)tilewidth="16")", R"(isometric\1tilewidth="32")")},
        {"Hexagonal, the same",
         changed("orthogonal", R"(hexagonal" hexsidelength="8" staggeraxis="y" staggerindex="odd)")},
        {"Infinite, the same", changed(R"(infinite="0")", R"(infinite="1")")},
        {"1024x1024, at random from 5,000 images",
         [] {
             make("--size 1024");
             addCollection();
         }},
        {"256x256, 200 layers", [] { make("--size 256 --layers 200"); }},
    };
}

struct Tour : TimedWindow {
    Tour() : TimedWindow({}) { showAllPanels(); }

    /// Calls `visit` at each zoom from 400% to the whole level and back, around places picked at random.
    void atEachZoom(const std::function<void()>& visit)
    {
        const Rect level = pictureBounds(bench().level());
        const double whole = canvas().viewport()->height() / level.size().y;
        Random random(5, 0);
        canvas().setZoom(4);
        for (const int way : {-1, 1}) {
            while (way < 0 ? canvas().zoom() > whole : canvas().zoom() < 4) {
                canvas().panTo(
                    toQt(level.min + level.size() * Vec2{random.between(0.3, 0.7), random.between(0.3, 0.7)}));
                timed([&] { canvas().stepZoom(way); });
                visit();
            }
        }
    }

    /// The input comes 60 times a second.
    void drag(Qt::MouseButton button)
    {
        mouse(QEvent::MouseButtonPress, {-80, -50}, button, button);
        for (int step = 1; step <= 8; ++step) {
            QThread::usleep(static_cast<unsigned long>(1000 * std::max(0.0, 16 - times.back())));
            mouse(QEvent::MouseMove, {20 * step - 80, 13 * step - 50}, Qt::NoButton, button);
        }
        mouse(QEvent::MouseButtonRelease, {80, 54}, button, {});
    }

    void reportFrames()
    {
        std::printf(" %.1f; %.1f ms |", quantile(times, 0.5), quantile(times, 0.99));
        times.clear();
    }
};

void report(const Shape& shape)
{
    shape.make();
    const Cost converting = measure({REHEARSAL_CLI, "convert", "level.tmx", "level.tmj"});
    Tour tour;
    tour.rest();
    std::printf("| %s | %.0f ms |", shape.name, tour.settled([&] { tour.window.session().open("level.tmx"); }));
    tour.rest();
    tour.times.clear();
    tour.atEachZoom([&] { tour.drag(Qt::MiddleButton); });
    tour.reportFrames();
    tour.bench().chooseLayer(tour.bench().level().map().layers[0].id);
    tour.bench().chooseStamp({2, 2, {20, 21, 22, 23}});
    tour.atEachZoom([&] { tour.drag(Qt::LeftButton); });
    tour.reportFrames();
    if (!tour.canvas().document().isModified())
        qFatal("Nothing was painted");
    std::printf(" %.0f ms | %.0f ms |\n", tour.settled([&] { tour.window.session().save(tour.canvas().document()); }),
                1000 * converting.seconds);
    std::fflush(stdout);
}

} // namespace

/// With a word, it times only the levels that have it in their names.
void print(const QStringList& words)
{
    std::puts("| Level | Open | Pan and zoom | Paint and zoom | Save | `convert` to JSON |\n| --- | --- | --- | --- | "
              "--- | --- |");
    for (const Shape& shape : shapes()) {
        if (QString(shape.name).contains(words.value(0)))
            report(shape);
    }
}

} // namespace rehearsal::bench::frames
