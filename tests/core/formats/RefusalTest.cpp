#include "core/formats/tiled/Packing.h"
#include "tests/core/formats/HandMade.h"
#include "tests/support/Fixtures.h"

#include <filesystem>

namespace rehearsal::test {

class RefusalTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    static QByteArray layerWith(const std::string& data)
    {
        return QByteArray::fromStdString(tmx("<layer width=\"2\" height=\"2\">\n" + data + "</layer>"));
    }

    static QByteArray nested(const char* open, const char* close, int depth)
    {
        return QByteArray(open).repeated(depth) + QByteArray(close).repeated(depth);
    }

private Q_SLOTS:
    void namesFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const QByteArray& text, const char* expected) {
            QTest::newRow(expected) << text << QByteArray(expected);
        };
        const auto map = [](const QByteArray& body) { return QByteArray::fromStdString(tmx(body.toStdString())); };

        row("", "m:1: the file is empty");
        row("<map><objectgroup><object/>\n\n\n<object><point></object>\n<object/></objectgroup>\n</map>\n",
            "m:4: the XML is not well formed: Start-end");
        row("<map><objectgroup><object/>\n\n" + QByteArray(4, 0) + "\n<object/></objectgroup>\n</map>\n",
            "m:3: the XML is not well formed");
        row("hello", "m:1: this is neither XML nor a JSON object");
        row("\x89PNG\r\n", "m:1: the text is not valid UTF-8");
        row("<html></html>", "m:1: this is not a Tiled map");
        row("<tileset/>", "m:1: this is a tileset, not a map");
        row("<map/>", "m:1: the map does not give \"tilewidth\"");
        row(map("<layer>\n</group>\n<group/>"), "m:5: the XML is not well formed");
        row(map("") + "<map/>", "m:6: there is more after the end");
        row(map("<objectgroup>\n<object name=\"caf\xe9\"/></objectgroup>"), "m:5: the text is not valid UTF-8");
        row(map("<objectgroup>\n<object x=\"12,5\"/></objectgroup>"), "m:5: \"x\" must be a number, not \"12,5\"");
        row(map("<objectgroup><object x=\"1\" x=\"2\"/></objectgroup>"), "m:4: \"x\" is given twice");
        row(map("<objectgroup><object><polygon points=\"0,0 1\"/></object></objectgroup>"),
            "m:4: \"1\" is not a point");
        row("{\"layers\":[],\n\"width\":4,,\n\"height\":4}", "m:2: the JSON is not well formed");
        row("{\"layers\":[],\n\"name\":\"open\n}", "m:2: a string is not closed");
        row("{\"layers\":[]}\n{}", "m:2: there is more after the end");
        row(R"({"layers":[],"tilewidth":8,"tileheight":8,"orientation":"round"})",
            "m:1: \"round\" is not a known value");
        row(layerWith("<data encoding=\"csv\">\n1,2,\n3\n</data>"), "m:8: the tile data has fewer than the 4 cells");
        row(layerWith("<data encoding=\"csv\">\n1,2,\n3,4,\n5</data>"), "m:8: the tile data has more than the 4 cells");
        row(layerWith("<data encoding=\"csv\">\n1,2,\n3,4294967296</data>"),
            "m:7: \"4294967296\" is not a tile number");
        row(layerWith(R"(<data encoding="base64">@@@@</data>)"), "m:5: the data is not valid base64");
        row(layerWith(R"(<data encoding="base64" compression="zlib">AAAAAAAAAAAA</data>)"),
            "m:5: the compressed tile data is damaged");
        row(layerWith(R"(<data encoding="base64" compression="lz4">AAAA</data>)"),
            "m:5: the tile data is stored as \"lz4\"");
        row(layerWith(R"(<data encoding="base64" compression="zlib">)"
                      + packCells(std::vector<Gid>(1 << 20), TileEncoding::Zlib, 1) + "</data>"),
            "m:5: the tile data has more than the 4");
        row(layerWith(R"(<data encoding="base64" compression="zstd">)"
                      + packCells(std::vector<Gid>(1 << 20), TileEncoding::Zstd, 1) + "</data>"),
            "m:5: the tile data has more than the 4 cells");
        row(QByteArray::fromStdString(tmx("", R"(width="2000000000" height="2000000000")")),
            "m:2: the map has more cells than the limit");
        row(map(QByteArray("<layer width=\"10000\" height=\"10000\"/>\n").repeated(3)),
            "m:6: the layers have more cells than the limit");
        row(map(R"(<layer><data encoding="csv"><chunk x="0" y="0" width="99999" height="99999">1</chunk></data></layer>)"),
            "m:4: the layers have more cells");
        row(map("<objectgroup>" + QByteArray("<object/>").repeated(5'000'001) + "</objectgroup>"),
            "m:4: there are more objects than the limit");
        row("{\"layers\":[{\"objects\":[" + QByteArray("{},").repeated(5'000'000) + "{}]}]}",
            "m:1: there are more objects than the limit");
        row(map(nested("<group>", "</group>", 100)), "opens");
        row(map(nested("<group>", "</group>", 101)), "m:4: nesting is deeper than the limit of 100");
        row(map(nested("<x>", "</x>", 50'000)), "m:4: nesting is deeper");
        row("{\"x\":" + nested("[", "]", 50'000) + "}", "m:1: nesting is deeper");
    }

    void namesFileLineAndCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, expected);
        QCOMPARE(refusalOf(m_box.write("m", text.toStdString())).substr(0, expected.size()), expected.toStdString());
    }

    void aFileThatIsCutAnywhereIsRefused()
    {
        for (const std::string_view text : {oddXml, oddJson}) {
            const std::size_t end = text == oddXml ? text.find("</map>") + 5 : text.rfind('}');
            for (std::size_t size = 0; size <= end; ++size) {
                const Result<TiledFile> file = TiledFile::read(std::string(text.substr(0, size)), "cut", {});
                QVERIFY2(!file && file.error().line > 0, qPrintable(QString::number(size)));
            }
        }
    }

    void anOversizedFileIsRefusedUnread()
    {
        std::filesystem::resize_file(m_box.write("big", ""), (1 << 30) + 1);
        QCOMPARE(refusalOf(m_box.path("big")), "big: the file is larger than the limit of 1 GiB");
    }

    void templateCyclesAreRefused()
    {
        m_box.write("a.tx", "<template>\n<object template=\"b.tj\"/></template>");
        m_box.write("b.tj", "{\"type\":\"template\",\n\"object\":{\n\"template\":\"a.tx\"}}");
        QCOMPARE(refusalOf(m_box.write("m", tmx(R"(<objectgroup><object template="a.tx"/></objectgroup>)"))),
                 "b.tj:3: the template \"a.tx\" is part of a cycle: it uses itself");
    }
};

const int refusalTest = registered<RefusalTest>();

} // namespace rehearsal::test

#include "RefusalTest.moc"
