#include "app/render/Export.h"
#include "app/render/LevelPainter.h"
#include "app/support/Conversions.h"
#include "core/formats/tiled/Packing.h"
#include "tests/support/Fixtures.h"

#include <QImageReader>
#include <QPainter>
#include <QRandomGenerator>

namespace rehearsal::test {
namespace {

QImage rendered(const Level& level)
{
    ImageStore images;
    QImageReader::setAllocationLimit(0);
    return QImage::fromData(QByteArray::fromStdString(renderPng(level, images).value_or("")))
        .convertToFormat(QImage::Format_ARGB32);
}

double shareThatDiffers(const QImage& a, const QImage& b)
{
    if (a.size() != b.size() || a.isNull())
        return 1;
    std::int64_t count = 0;
    for (int y = 0; y < a.height(); ++y) {
        const auto* left = reinterpret_cast<const QRgb*>(a.constScanLine(y));
        const auto* right = reinterpret_cast<const QRgb*>(b.constScanLine(y));
        if (std::memcmp(left, right, a.bytesPerLine()) == 0)
            continue;
        for (int x = 0; x < a.width(); ++x)
            count += left[x] != right[x] && (left[x] | right[x]) >> 24 != 0 ? 1 : 0;
    }
    return static_cast<double>(count) / a.width() / a.height();
}

/// Takes out what tmxrasterizer 1.8 does not draw as a game would: shapes, text, templates and parts of images.
void keepWhatTheRasterizerKnows(Opened& map)
{
    ObjectIds unknown;
    for (const ObjectPlace& place : map.level().objects()) {
        const ResolvedObject object = map.object(number(place.id));
        const Tile* tile = object.tile.entry();
        if (!object.tile || !object.object->prefab.empty() || (tile && tile->width > 0))
            unknown.push_back(place.id);
    }
    std::vector<LayerId> cropped;
    forEachLayer(map.level().map().layers, [&](const Layer& layer) {
        layer.cells.forEachTile([&](Cell, Gid gid) {
            if (const Tile* tile = map.level().tile(gid).entry(); tile && tile->width > 0)
                cropped.push_back(layer.id);
        });
    });
    map.editor.run(RemoveObjects{unknown});
    for (const LayerId id : cropped)
        map.editor.run(SetField{id, "visible", false});
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    void paint(const std::string& name, QSize size, const std::function<QColor(int, int)>& colorAt) const
    {
        QImage image(size, QImage::Format_ARGB32);
        for (int i = 0; i < size.width() * size.height(); ++i)
            image.setPixelColor(i % size.width(), i / size.width(), colorAt(i % size.width(), i / size.width()));
        QVERIFY(image.save(toQt(m_box.path(name))));
    }

    double differenceFromRasterizer(const std::string& path) const
    {
        QFile::remove(toQt(m_box.path("reference.png")));
        runProgram("tmxrasterizer", {"--no-smoothing", path, m_box.path("reference.png")});
        const QImage ours = rendered(Opened(path).level());
        return shareThatDiffers(ours, QImage(toQt(m_box.path("reference.png"))).convertToFormat(QImage::Format_ARGB32));
    }

    QImage picture(std::string_view body, std::string_view attributes = R"(width="2" height="2")") const
    {
        return rendered(Opened(m_box.write("m.tmx", tmx(body, attributes))).level());
    }

private Q_SLOTS:
    void initTestCase()
    {
        paint("grey.png", {32, 32}, [](int, int) { return QColor(100, 100, 100); });
        paint("quads.png", {32, 16}, [](int x, int y) { return QColor(x < 16 ? 200 : 0, y < 8 ? 200 : 0, 50); });
        paint("noise.png", {100, 100},
              [](int x, int y) { return QColor(x * 37 % 256, y * 91 % 256, x * y % 256, (x + y) % 5 == 0 ? 0 : 255); });
    }

    void publicMapsMatchTheRasterizer()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty() && hasTiled(), "the public maps and Tiled");
        m_box.copyTree(publicMaps, "public");
        for (const PublicMap& each : listPublicMaps()) {
            if (!each.tiledLoadsIt || !each.complete)
                continue;
            Opened map(m_box.path("public/" + each.path));
            keepWhatTheRasterizerKnows(map);
            // As XML, since that version does not read the repeats of an image layer from JSON.
            const std::string name = "public/" + each.path + ".tmx";
            const double share = differenceFromRasterizer(m_box.write(name, map.bytes(m_box.path(name))));
            QVERIFY2(share <= 0.001, qPrintable(toQt(each.path) + ' ' + QString::number(share)));
        }
    }

    void generatedMapsMatchTheRasterizer()
    {
        REQUIRE_PRESENT(hasTiled(), "Tiled");
        QRandomGenerator random(3);
        const auto pick = [&](const QStringList& choices) { return choices[random.bounded(choices.size())]; };
        const auto number = [&](int low, int high) { return QString::number(random.bounded(low, high + 1)); };
        QStringList failures;
        for (int round = 0; round < 80; ++round) {
            const bool hexagonal = round % 4 == 3;
            // Qt rounds a flipped tile that lies between two pixels the other way, which is not worth copying.
            const QString height = pick({"12", "20", "13"});
            const unsigned flips = round % 4 == 1 && height == "13" ? 1 : hexagonal ? 4 : 8;
            const auto gid = [&] {
                return QString::number(random.bounded(19U) | (random.bounded(flips) << (hexagonal ? 30 : 29)));
            };
            QStringList cells;
            std::generate_n(std::back_inserter(cells), 16 * 16, gid);
            const bool infinite = round % 3 == 0;
            // tmxrasterizer 1.8 crops an infinite isometric map whose chunks do not start at row 0.
            const QString data = infinite
                                     ? R"(<chunk x="-16" y="0" width="16" height="16">)" + cells.join(',') + "</chunk>"
                                     : cells.join(',');
            const auto style = [&] {
                return pick({"", "", R"( opacity="0.6")", R"( tintcolor="#80c0ff")", R"( offsetx="-7" offsety="12")",
                             R"( offsetx="3.3" offsety="-2.8")"});
            };
            const QString body =
                R"(<tileset firstgid="1" name="a" tilewidth="20" tileheight="12" margin="1" spacing="2"><image source="noise.png" trans="250100"/></tileset>
                <tileset firstgid="10" name="b" tilewidth="25" tileheight="33" objectalignment=")"
                + pick({"unspecified", "center", "topright"}) + "\"><tileoffset x=\"" + number(-9, 9) + "\" y=\""
                + number(-9, 9) + R"("/><image source="noise.png"/></tileset><group)" + style()
                + R"(><imagelayer repeatx=")" + number(0, 1) + "\" repeaty=\"" + number(0, 1) + '"' + style()
                + R"(><image source="quads.png"/></imagelayer>
                <layer width="16" height="16")"
                + style() + R"(><data encoding="csv">)" + data + "</data></layer></group><objectgroup" + style()
                + R"(><object gid="12" x="60" y="70"/><object gid="2147483659" x="90.3" y="50.8" width="50" height="66" rotation=")"
                + pick({"0", "90", "180"}) + "\"/></objectgroup>";
            const QString attributes =
                R"(width="16" height="16" hexsidelength="6" infinite=")" + QString::number(infinite ? 1 : 0)
                + "\" orientation=\"" + toQt(orientationNames[round % 4]) + "\" tilewidth=\"" + pick({"20", "24", "21"})
                + "\" tileheight=\"" + height + "\" staggeraxis=\"" + pick({"x", "y"}) + "\" staggerindex=\""
                + pick({"odd", "even"}) + "\" renderorder=\"" + pick({"right-down", "right-up", "left-down", "left-up"})
                + '"';
            if (const double share =
                    differenceFromRasterizer(m_box.write("m.tmx", tmx(body.toStdString(), attributes.toStdString())));
                share > 0.001) {
                failures.append(QString("round %1 differs in %2: %3").arg(round).arg(share).arg(attributes));
            }
        }
        for (const QString& failure : failures)
            qWarning("%s", qPrintable(failure));
        QVERIFY(failures.isEmpty());
    }

    void blendModesFollowTheirFormulas()
    {
        // The top layer's (200, 200, 50) over (100, 100, 100).
        const std::vector<std::pair<std::string, QColor>> modes{
            {"normal", {200, 200, 50}},     {"add", {255, 255, 150}},   {"multiply", {78, 78, 20}},
            {"screen", {222, 222, 130}},    {"darken", {100, 100, 50}}, {"lighten", {200, 200, 100}},
            {"difference", {100, 100, 50}}, {"overlay", {157, 157, 39}}};
        for (const auto& [mode, expected] : modes) {
            const QColor color =
                picture(R"(<imagelayer><image source="grey.png"/></imagelayer><group mode="add"><imagelayer mode=")"
                        + mode + R"("><image source="quads.png"/></imagelayer></group>)")
                    .pixelColor(0, 0);
            QVERIFY2(std::abs(color.red() - expected.red()) <= 1 && std::abs(color.blue() - expected.blue()) <= 1,
                     mode.c_str());
        }
    }

    void featuresNewerThanTheRasterizer()
    {
        const auto tileset = [](const std::string& attributes, const std::string& tile) {
            return R"(<tileset firstgid="1" name="t" tilewidth="32" tileheight="16" )" + attributes
                   + R"(><tile id="0" )" + tile
                   + R"(><image source="quads.png" width="32" height="16"/></tile></tileset>)";
        };
        const std::string cell = layerOf("L", {"..", "#."});
        const QImage part = picture(tileset("", R"(x="16" y="8" width="4" height="8")") + cell);
        QCOMPARE(part.pixelColor(3, 24), QColor(0, 0, 50));
        QCOMPARE(part.pixelColor(4, 24).alpha() + part.pixelColor(3, 23).alpha(), 0);

        const QImage stretched = picture(tileset(R"(tilerendersize="grid")", "") + cell);
        QCOMPARE(stretched.pixelColor(8, 16), QColor(0, 200, 50));
        QCOMPARE(stretched.pixelColor(16, 16).alpha(), 0);
        const QImage fit = picture(tileset(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")", "") + cell);
        QCOMPARE(fit.pixelColor(0, 20), QColor(200, 200, 50));
        QCOMPARE(fit.pixelColor(0, 19).alpha() + fit.pixelColor(0, 28).alpha(), 0);

        const QImage faint = picture(tileset("", "") + R"(<objectgroup><object gid="1" x="0" y="16" opacity="0.2"/>
            <object x="2" y="18" width="28" height="12"><capsule/></object></objectgroup>)");
        QVERIFY(std::abs(faint.pixelColor(0, 0).alpha() - 51) <= 1);
        QVERIFY(faint.pixelColor(2, 18).alpha() == 0 && faint.pixelColor(9, 18).alpha() > 200);

        const QImage oblique =
            picture(tileset("", "") + cell, R"(width="2" height="2" orientation="oblique" skewx="4")");
        QCOMPARE(oblique.size(), QSize(40, 32));
        QVERIFY(oblique.pixelColor(7, 31).alpha() == 0 && oblique.pixelColor(8, 31) == QColor(200, 0, 50));
    }

    void embeddedAndMissingImagesAreDrawn()
    {
        const QImage embedded = picture(R"(<imagelayer><image format="png"><data encoding="base64">)"
                                        + toBase64(readFile(m_box.path("quads.png"))) + "</data></image></imagelayer>");
        QCOMPARE(embedded.pixelColor(20, 2), QColor(0, 200, 50));
        const QImage missing = picture(R"(<tileset firstgid="1" source="gone.tsx"/>)" + layerOf("L", {"#.", ".."}));
        QCOMPARE(missing.copy(0, 0, 16, 16), placeholder({16, 16}).convertToFormat(QImage::Format_ARGB32));
    }

    void animatedTilesShowTheirFrameAndSayWhenItEnds()
    {
        const Opened map(samples + "/meadow.tmx");
        qint64 next = 99'999;
        QCOMPARE(frameAt(map.level().tile(40), 1600 + 850, next).id, 41);
        QCOMPARE(next, 2800);
    }

    void thereAreNoSeamsAtAnyZoomOrPixelRatio()
    {
        const auto inSheet = [](int x, int y, bool diamond) {
            const bool inside = x >= 16 && x < 32 && y >= 16 && y < 32;
            const bool corner = diamond && std::abs(x - 23.5) + std::abs(y - 23.5) > 8;
            return !inside ? QColor(Qt::magenta) : corner ? QColor(Qt::transparent) : QColor(Qt::green);
        };
        for (const std::string orientation : {"orthogonal", "isometric", "staggered"}) {
            paint("sheet.png", {48, 48}, [&](int x, int y) { return inSheet(x, y, orientation != "orthogonal"); });
            const Opened map(m_box.write(
                "m.tmx",
                tmx(R"(<tileset firstgid="1" name="s" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>)"
                        + replaced(layerOf("L", std::vector(200, std::string(200, '#'))), "1", "5"),
                    R"(width="200" height="200" orientation=")" + orientation + '"')));
            ImageStore images;
            LevelPainter levelPainter(images);
            const Vec2 middle = pictureBounds(map.level()).centre() + Vec2{0.37, 0.81};
            for (const double zoom : {0.07, 0.2, 0.33, 0.67, 1.0, 1.1, 1.94, 7.3}) {
                for (const double ratio : {1.0, 1.25, 1.5, 2.0}) {
                    QImage view(80, 80, QImage::Format_RGB32);
                    view.setDevicePixelRatio(ratio);
                    view.fill(Qt::red);
                    QPainter painter(&view);
                    painter.translate(40 / ratio, 40 / ratio);
                    painter.scale(zoom, zoom);
                    painter.translate(-toQt(middle));
                    levelPainter.paintLevel(painter, map.level(), ObjectIndex(map.level()),
                                            {Rect::around(middle, Vec2{50, 50} / zoom), middle});
                    painter.end();
                    const std::span pixels(reinterpret_cast<const QRgb*>(view.constBits()), std::size_t{80} * 80);
                    QVERIFY2(std::ranges::count(pixels, qRgb(0, 255, 0)) == std::ssize(pixels),
                             qPrintable(QString("%1 at %2 x %3").arg(toQt(orientation)).arg(zoom).arg(ratio)));
                }
            }
        }
    }

    void aFrameInBandsWithPlainObjectsLooksLikeTheCarefulPicture()
    {
        const Opened map(samples + "/meadow.tmx");
        const ObjectIndex index(map.level());
        ImageStore images;
        LevelPainter levelPainter(images);
        for (const int zoom : {1, 2}) {
            const Rect area = pictureBounds(map.level());
            const auto picture = [&](bool inBands) {
                // The careful one is in a format that is drawn through a buffer.
                QImage image(toQt(area).size().toSize() * zoom, inBands ? QImage::Format_RGB32 : QImage::Format_ARGB32);
                image.fill(Qt::black);
                QPainter painter(&image);
                painter.scale(zoom, zoom);
                const PaintView view{.area = area, .centre = area.centre(), .markers = false, .plain = inBands};
                inBands ? levelPainter.paintFrame(painter, map.level(), index, styledLayers(map.level().map()), view,
                                                  {Qt::black, Qt::black})
                        : levelPainter.paintLevel(painter, map.level(), index, view);
                painter.end();
                return image.convertToFormat(QImage::Format_RGB888);
            };
            const QImage quick = picture(true);
            const QImage careful = picture(false);
            // Translucent pixels may round differently.
            QVERIFY(std::ranges::equal(std::span(quick.constBits(), quick.sizeInBytes()),
                                       std::span(careful.constBits(), careful.sizeInBytes()),
                                       [](int a, int b) { return std::abs(a - b) <= 2; }));
        }
    }
};

const int renderTest = registered<RenderTest>();

} // namespace rehearsal::test

#include "RenderTest.moc"
