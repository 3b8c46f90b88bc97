#include "core/base/Text.h"
#include "tests/core/formats/HandMade.h"
#include "tests/support/Fixtures.h"

#include <QStringEncoder>

#include <filesystem>

namespace rehearsal::test {

class ReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesAsPeopleSaveThemReadLikeCleanOnes()
    {
        const Sandbox box;
        const std::string clean = replaced(oddXml, " &amp; 日本", "");
        const Map expected = Opened(box.write("clean.tmx", clean)).level().map();
        QCOMPARE(expected.layers[0].cells.at({2, 1}), flippedHorizontally | 6);
        const QString text = QString::fromStdString(clean);
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const std::string& form :
             {"\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\t", "  "), utf16.toStdString(),
              replaced(text.toLatin1().toStdString(), "UTF-8", "windows-1252")}) {
            Opened map(box.write("mes cartes/été.tmx", form));
            QVERIFY(map.level().map() == expected);
            QCOMPARE(map.bytes(), form);
            map.script(R"({"command":"setField","ids":[7],"name":"name","value":"Ünï 日本"})");
            QCOMPARE(Opened(box.write("again.tmx", map.bytes())).object(7).name, "Ünï 日本");
        }
    }

    void whatOtherProgramsWriteReadsAndIsKept()
    {
        const Sandbox box;
        const std::string text =
            R"({"width":"2","tilewidth":8.0,"tileheight":8,"layers":[{"type":"objectgroup","tintcolor":"red","objects":[
            {"id":1,"gid":-2147483647,"rotation":"nan","point":false,"ellipse":true,"polygon":[],"text":null,"properties":{}}]}]})";
        const Opened map(box.write("m.json", text));
        QVERIFY(map.object(1).shape() == Shape::Ellipse && map.object(1).rotation == 0 && map.level().map().width == 2);
        QCOMPARE(map.object(1).object->gid, flippedHorizontally | 1);
        QCOMPARE(map.store.warnings().size(), 2U);
        QCOMPARE(map.bytes(), text);
    }

    void jsonFromBeforeTiled12Reads()
    {
        const Sandbox box;
        const Opened map(
            box.write("old.json", R"({"version":1,"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],
            "properties":{"music":"a.ogg","n":"7"},"propertytypes":{"music":"file","n":"int"},
            "tilesets":[{"firstgid":1,"name":"t","tilewidth":8,"tileheight":8,"terrains":[{"name":"Mud","tile":3}],
              "tiles":{"3":{"terrain":[0,-1,0,0],"animation":[{"tileid":1,"duration":50}]}},
              "tileproperties":{"3":{"cost":2},"10":{"wet":true}},"tilepropertytypes":{"3":{"cost":"float"}}}]})"));
        const std::string xml = map.bytes(box.path("new.tmx"));
        for (const char* part :
             {R"(<property name="music" type="file" value="a.ogg"/>)", R"(name="n" type="int" value="7")",
              R"(<terrain name="Mud" tile="3"/>)", R"(<tile id="3" terrain="0,,0,0">)",
              R"(name="cost" type="float" value="2")", R"(<frame tileid="1" duration="50"/>)", R"(<tile id="10">)"})
            VERIFY_CONTAINS(xml, part);
    }

    void aProjectGivesClassMembersTheirTypes()
    {
        const Sandbox box;
        const std::string path = box.write("maps/m.tmj", R"({"type":"map","tilewidth":8,"tileheight":8,"properties":[
            {"name":"body","type":"class","propertytype":"Body","value":{"mass":2,"box":{"owner":7},"facing":"Left"}},
            {"name":"route","type":"list","value":[{"type":"object","value":7},{"type":"list","value":[]}]}]})");
        const Opened guessing(path);
        QCOMPARE(guessing.store.planSave(guessing.level(), box.path("m.tmx"))->losses.size(), 4U);

        box.write("game.tiled-project", R"({"propertyTypes":[
            {"name":"Body","type":"class","members":[{"name":"box","type":"class","propertyType":"Box","value":{}},
              {"name":"facing","type":"string","propertyType":"Facing","value":"Right"},{"name":"mass","type":"float","value":1}]},
            {"name":"Box","type":"class","members":[{"name":"owner","type":"object","value":0}]},
            {"name":"Facing","type":"enum","storageType":"string","values":["Left","Right"]}]})");
        const Opened knowing(path);
        const Result<SavePlan> plan = knowing.store.planSave(knowing.level(), box.path("m.tmx"));
        QVERIFY(plan->losses.empty());
        for (const char* part :
             {R"(name="mass" type="float" value="2")", R"(name="box" type="class" propertytype="Box")",
              R"(name="owner" type="object" value="7")", R"(name="facing" propertytype="Facing" value="Left")",
              R"(<item type="object" value="7"/>)", R"(<item type="list"/>)"})
            VERIFY_CONTAINS(plan->files.back().bytes, part);
    }

    void tilesetsAndTemplatesConvertByThemselves()
    {
        const Sandbox box;
        box.copyTree(samples + "/rehearsal-stock");
        const Files files;
        std::vector<Error> warnings;
        for (const auto& [xml, json] :
             {std::pair("meadow.tsx", "meadow.tsj"), {"things.tsx", "things.json"}, {"wanderer.tx", "wanderer.tj"}}) {
            box.write(json, planConversion(box.path(xml), box.path(json), files, warnings)->files[0].bytes);
            const std::string back = planConversion(box.path(json), box.path(xml), files, warnings)->files[0].bytes;
            QCOMPARE(back, readFile(box.path(xml)));
        }
        QVERIFY(warnings.empty());
    }

    void missingTilesetsLoseNoCell()
    {
        const Sandbox box;
        const std::string text =
            tmx(R"(<tileset firstgid="100" source="gone.tsx"/><tileset firstgid="500" source="ext:other.tsx"/>
            <layer id="1" name="L" width="2" height="1"><data encoding="csv">107,2147484151</data></layer>)");
        Opened map(box.write("m.tmx", text));
        QCOMPARE(map.level().assets().unreadable.size(), 2U);
        map.script(R"({"command":"setField","layer":1,"name":"name","value":"M"})");
        QCOMPARE(map.bytes(), replaced(text, "\"L\"", "\"M\""));
        QCOMPARE(map.bytes(box.path("sub/m.tmx")), replaced(map.bytes(), "gone.tsx", "../gone.tsx"));
    }

    void aFlippedInstanceBringsItsTilesetAlong()
    {
        const Sandbox box;
        box.copyTree(samples + "/rehearsal-stock", "art");
        Opened map(box.write(
            "m.tmx", tmx(R"( <objectgroup><object id="1" template="art/tree.tx" x="0" y="0"/></objectgroup>)")));
        map.script(R"({"command":"flipObjects","ids":[1],"direction":"horizontal"})");
        const Opened again(box.write("m.tmx", map.bytes()));
        const TileRef tile = again.object(1).tile;
        QVERIFY(tile.tileset->name == "Things" && tile.id == 1 && tile.flags == flippedHorizontally);
        QCOMPARE(again.level().map().tilesets.at(1).firstGid, 17U);
    }

    void pathsSurviveALinkASubfolderAndAMove()
    {
        const Sandbox box;
        box.copyTree(samples, "real/game");
        std::filesystem::create_directory_symlink(box.path("real/game"), box.path("link"));
        Opened map(box.path("link/meadow.tmx"));
        map.script(
            R"({"command":"setProperty","ids":[1],"name":"art","type":"file","value":"rehearsal-stock/rock.png"})");
        box.write("link/sub/copy.tmx", map.bytes(box.path("link/sub/copy.tmx")));
        std::filesystem::rename(box.path("real/game"), box.path("moved"));
        const Opened moved(box.path("moved/sub/copy.tmx"));
        QVERIFY(moved.level().assets().unreadable.empty());
        QCOMPARE(std::get<FileRef>(moved.object(1).property("art")->value).target(),
                 box.path("moved/rehearsal-stock/rock.png"));
    }

    void objectsAreReadInOrderWhateverStandsAmongThem()
    {
        // Enough for several batches.
        constexpr int count = 3000;
        const std::array<std::string, 6> between{
            "",      "<!-- <object id=\"9999\"/> -->", "<?tool <object/> ?>", "<odd><object id=\"9998\"/></odd>",
            "words", "<![CDATA[</objectgroup>]]>"};
        std::string objects;
        for (int id = 1; id <= count; ++id)
            objects += "<object id=\"" + std::to_string(id)
                       + (id % 2 == 0 ? R"(" name="a/>b"/>)" : R"(" name='--> "'><point/></object>)")
                       + between.at(id % 700 < 6 ? id % 700 : 0)
                       + (id == 1500 ? R"(<properties><property name="p" value="v"/></properties>)" : "") + '\n';
        const std::string text = tmx("<group><objectgroup>" + objects + "</objectgroup></group>");
        const Sandbox box;
        const Opened map(box.write("m.tmx", text));
        const Layer& layer = map.level().map().layers.at(0).children.at(0);
        QVERIFY(layer.objects->size() == count && layer.properties.find("p"));
        for (int id = 1; const Cow<Object>& object : *layer.objects) {
            QVERIFY(object->storedId == id && object->name == (id % 2 == 0 ? "a/>b" : "--> \""));
            ++id;
        }
        const std::string_view late = R"(<object id="2900" name)";
        QCOMPARE(refusalOf(box.write("m.tmx", replaced(text, late, R"(<object id="2900" x name)"))),
                 "m.tmx:" + std::to_string(lineAt(text, text.find(late)))
                     + ": the XML is not well formed: Error parsing element attribute");
    }
};

const int readingTest = registered<ReadingTest>();

} // namespace rehearsal::test

#include "ReadingTest.moc"
