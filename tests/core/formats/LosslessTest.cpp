#include "tests/core/formats/HandMade.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class LosslessTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    std::string changesTo(std::string_view text, const std::string& script) const
    {
        return changedLines(std::string(text), Opened(m_box.write("map", text)).script(script).bytes());
    }

private Q_SLOTS:
    void anUneditedFileKeepsEveryByte()
    {
        for (const std::string_view text : {oddXml, oddJson}) {
            for (const std::string& form :
                 {std::string(text), replaced(text, "\n", "\r\n"), "\xef\xbb\xbf" + std::string(text)})
                QCOMPARE(Opened(m_box.write("map", form)).bytes(), form);
        }
    }

    void aMoveChangesOnlyTheNumbersThatMoved()
    {
        const std::string move = R"({"command":"moveObjects","ids":[7],"dx":2.25,"dy":0})";
        QCOMPARE(changesTo(oddXml, move), "-\t\t<object y='1.50' id=\"7\" x='1e1' team=\"red\">\n"
                                          "+\t\t<object y='1.50' id=\"7\" x='12.25' team=\"red\">\n");
        QCOMPARE(changesTo(oddJson, move), "-        \"x\": 1e1,\n+        \"x\": 12.25,\n");
    }

    void objectsWithoutAnIdOfTheirOwnDoNotGainOne()
    {
        QCOMPARE(changesTo(oddXml, R"({"command":"moveObjects","ids":[2],"dx":0,"dy":5})"),
                 "-\t\t<object gid=\"101\"/>\n+\t\t<object gid=\"101\" y=\"5\"/>\n");
        const Opened map(m_box.write("map", oddXml));
        QCOMPARE(map.object(1).name, "Zoë & 日本");
        QCOMPARE(map.store.warnings().size(), 2U);
    }

    void aLinkStoresTheIdItNeeds()
    {
        const std::string link = R"({"command":"setProperty","ids":[7],"name":"friend","type":"object","value":2})";
        const Opened again(m_box.write("again", Opened(m_box.write("map", oddXml)).script(link).bytes()));
        QCOMPARE(again.object(2).object->storedId, 2);
        QCOMPARE(again.object(2).object->gid, 101U);
        QCOMPARE(again.level().map().nextObjectId, 8);
    }

    void aPaintedCellChangesOneNumber()
    {
        const std::string paint = R"({"command":"paintTiles","layer":"Csv","cells":[[0,1,16]]})";
        QCOMPARE(changesTo(oddXml, paint), "-\t\t\t4,05,2147483654,\n+\t\t\t16,05,2147483654,\n");
        QCOMPARE(changesTo(oddJson, paint), "-      4, 5.0, -2147483642 ]},\n+      16, 5.0, -2147483642 ]},\n");
        VERIFY_CONTAINS(changesTo(oddXml, R"({"command":"paintTiles","layer":"Elements","cells":[[0,0,3],[1,0,0]]})"),
                        "+\t\t<data><tile gid=\"3\"/><tile/><tile gid=\"0\"/><tile/>");
    }

    void newContentIsWrittenAsTiledWouldWithTheFilesLineEnds()
    {
        const std::string place =
            R"({"command":"placeObject","layer":"None","object":{"name":"a<\"b","x":1,"y":2,"point":true,)"
            R"("properties":[{"name":"p","type":"string","value":"1\n2/é"}]}})";
        VERIFY_CONTAINS(
            Opened(m_box.write("map", replaced(oddXml, "\n", "\r\n"))).script(place).bytes(),
            "name=\"None\">\r\n\t <object id=\"8\" name=\"a&lt;&quot;b\" x=\"1\" y=\"2\">\r\n\t  <properties>\r\n"
            "\t   <property name=\"p\">1\r\n2/é</property>\r\n\t  </properties>\r\n\t  <point/>\r\n"
            "\t </object>\r\n\t</objectgroup>");
        VERIFY_CONTAINS(Opened(m_box.write("map", oddJson)).script(place).bytes(), R"("objects": [
                {
                 "height":0,
                 "id":8,
                 "name":"a<\"b",
                 "point":true,
                 "properties":[
                        {
                         "name":"p",
                         "type":"string",
                         "value":"1\n2\/\u00e9"
                        }],
                 "rotation":0,)");
    }

    void propertiesChangeInTheirOwnForm()
    {
        QCOMPARE(changesTo(oddXml, R"({"command":"setProperty","ids":[7],"name":"note","type":"int","value":4})"),
                 "-\t\t\t\t<property name=\"note\">two\n-lines</property>\n+\t\t\t\t<property name=\"note\" "
                 "type=\"int\" value=\"4\"/>\n");
        QCOMPARE(changesTo(oddXml, R"({"command":"removeProperty","ids":[7],"name":"z"})"),
                 "-\t\t\t\t<property name=\"z\" type=\"float\" value=\"0.35\"/>\n");
        VERIFY_CONTAINS(
            changesTo(oddJson, R"({"command":"setProperty","ids":[1],"name":"on","type":"bool","value":true})"),
            R"("properties": {"hp": 3,"on":true}, "propertytypes": {"hp": "int","on":"bool"}})");
    }

    void removingAnObjectLeavesTheCommentsAroundIt()
    {
        const std::string bytes =
            Opened(m_box.write("map", oddXml)).script(R"({"command":"removeObjects","ids":"all"})").bytes();
        VERIFY_CONTAINS(bytes, "name=\"Objects\">\n\t\t<!-- first -->\n\t</objectgroup>");
    }

    void undoAfterASaveBringsBackTheOldSpelling()
    {
        Opened map(m_box.write("map", oddXml));
        History history(map.editor);
        VERIFY_OK(map.editor.run(MoveObjects{{ObjectId{7}}, {1, 1}}));
        VERIFY_OK(map.editor.run(PlaceObject{}));
        map.store.markSaved(*map.store.planSave(map.level(), map.store.path()));
        QVERIFY(history.undo() && history.undo());
        QCOMPARE(map.bytes(), std::string(oddXml));
    }

    void oneTileFarOutSurvivesEveryEncoding()
    {
        for (const std::string data :
             {"", R"( encoding="csv")", R"( encoding="base64")", R"( encoding="base64" compression="gzip")",
              R"( encoding="base64" compression="zlib")", R"( encoding="base64" compression="zstd")"}) {
            const Opened blank(
                m_box.write("blank.tmx", tmx("<layer id=\"1\" width=\"4\" height=\"3\"><data" + data + "/></layer>",
                                             R"(width="4" height="3" infinite="1")")));
            for (const std::string name : {"far.tmx", "far.tmj"}) {
                Opened map(m_box.write(name, blank.bytes(m_box.path(name))));
                map.script(R"({"command":"paintTiles","layer":1,"cells":[[-17,-1,268435459]]})");
                const Opened again(m_box.write(name, map.bytes()));
                const Layer& layer = again.level().map().layers[0];
                QCOMPARE(layer.cells.at({-17, -1}), turned120 | 3);
                QVERIFY(layer.cells.bounds() == (CellRect{-17, -1, 1, 1}));
                QVERIFY(layer.storedBlocks->size() == 1
                        && layer.storedBlocks->front().area == (CellRect{-32, -16, 16, 16}));
                QCOMPARE(layer.encoding, map.level().map().layers[0].encoding);
            }
        }
    }

    void convertingNamesWhatTheTargetCannotHold()
    {
        const Opened map(m_box.write("odd.tmx", oddXml));
        std::string losses;
        const Result<SavePlan> plan = map.store.planSave(map.level(), m_box.path("odd.tmj"));
        for (const Error& loss : plan->losses)
            losses += std::to_string(loss.line) + ' ' + loss.cause.text() + '\n';
        for (const char* loss : {"3 JSON cannot hold comments", "4 JSON cannot hold the unknown attribute \"studio\"",
                                 "7 JSON cannot hold the unknown element <lighting>", "<aura>", "\"team\""})
            VERIFY_CONTAINS(losses, loss);
    }

    void aFileKeepsItsSyntaxUnderAnyExtension()
    {
        for (const std::string name : {"a.tmx", "a.tmj", "a.json", "a.xml", "a.level"}) {
            QCOMPARE(Opened(m_box.write(name, oddXml)).bytes(), std::string(oddXml));
            QCOMPARE(Opened(m_box.write(name, oddJson)).bytes(), std::string(oddJson));
        }
    }
};

const int losslessTest = registered<LosslessTest>();

} // namespace rehearsal::test

#include "LosslessTest.moc"
