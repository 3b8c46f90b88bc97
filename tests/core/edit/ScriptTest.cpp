#include "core/edit/script/Script.h"

#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class ScriptTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    std::string m_text = tmx(layerOf("Ground", {".#..", ".#.#", "..#."}) + R"(<objectgroup id="2" name="Objects">
        <object id="7" x="1" y="2"><properties><property name="path" type="object" value="12"/><property name="home" type="object" value="8"/>
        </properties></object><object id="8"/><object id="12"/></objectgroup>)",
                             R"(width="4" height="3" nextobjectid="2")");
    std::string m_path = m_box.write("m.tmx", m_text);

private Q_SLOTS:
    void fillStopsAtOtherTilesAndDoesNotLeakThroughCorners()
    {
        Opened map(m_path);
        map.script(R"({"command":"fill","layer":"Ground","x":0,"y":0,"gid":5})");
        VERIFY_CONTAINS(map.bytes(), "5,1,0,0,\n5,1,0,1,\n5,5,1,0\n");
    }

    void copiesLinkToEachOtherAndToTheRestAsBefore()
    {
        Opened map(m_path);
        map.script(R"({"command":"duplicateObjects","ids":[12,7],"dx":16,"dy":16})");
        QVERIFY(map.object(13).position() == (Vec2{17, 18}));
        QVERIFY(map.object(13).property("path")->value == Value(ObjectId{14}));
        QVERIFY(map.object(13).property("home")->value == Value(ObjectId{8}));
        QCOMPARE(map.level().map().nextObjectId, 15);
    }

    void createAndUndoGivesTheSameBytesAndThenTheSameIds()
    {
        const std::string place = R"({"command":"placeObject","layer":2,"object":{"id":99,"x":1,"y":1}})"
                                  "\n";
        const std::string undo = R"({"command":"undo"})"
                                 "\n";
        QCOMPARE(Opened(m_path).script(place + undo).bytes(), m_text);
        const std::string once = Opened(m_path).script(place).bytes();
        VERIFY_CONTAINS(once, R"(<object id="13" x="1" y="1"/>)");
        QCOMPARE(Opened(m_path).script(place + undo + place).bytes(), once);
        QCOMPARE(Opened(m_path).script("\xef\xbb\xbf" + place + "\r\n" + undo + R"({"command":"redo"})").bytes(), once);
    }

    void aLineThatChangesNothingIsStillAStep()
    {
        Opened map(m_path);
        map.script(R"({"command":"removeObjects","ids":[8]})"
                   "\n"
                   R"({"command":"moveObjects","ids":[],"dx":1,"dy":1})"
                   "\n"
                   R"({"command":"undo"})");
        QVERIFY(!map.level().findObject(ObjectId{8}));
    }

    void aBadLineIsNamedAndNothingChanges()
    {
        const std::vector<std::pair<std::string, std::string>> cases{
            {R"({"command":"explode"})", "\"explode\" is not a known command"},
            {R"({"command":"moveObjects","ids":[99],"dx":1})", "there is no object with the id 99"},
            {R"({"command":"moveObjects","ids":[7],"dz":1})", "\"moveObjects\" does not take the unknown key \"dz\""},
            {R"({"command":"moveObjects","ids":[7],"dx":"far"})", "\"dx\" must be a number"},
            {R"({"command":"paintTiles","layer":"Ground","cells":[[0,0,1],[4,0,1]]})", "the cell 4, 0 is outside"},
            {R"({"command":"paintTiles","layer":"Ground","cells":[[0,0,17]]})",
             "no tileset of the level has the gid 17"},
            {R"({"command":"fill","layer":"Objects","x":0,"y":0,"gid":1})", "\"Objects\" is not a tile layer"},
            {R"({"command":"setProperty","ids":[7],"name":"n","type":"int","value":"x"})",
             "the value of the property \"n\" is not a valid int"},
            {R"({"command":"setProperty","ids":[7],"name":"n","value":"\u0001"})",
             "text cannot contain control characters"},
            {R"({"command":"redo"})", "there is nothing to redo"},
            {R"({"command":)", "each line must be one JSON object"},
        };
        for (const auto& [line, cause] : cases) {
            Opened map(m_path);
            const Result<int> ran = runScript(R"({"command":"removeObjects","ids":[8]})"
                                              "\n\n"
                                                  + line,
                                              "s", map.editor);
            QVERIFY2(!ran, line.c_str());
            VERIFY_CONTAINS(ran.error().text(), "s:3: " + cause);
            QCOMPARE(map.bytes(), m_text);
        }
    }

    void aTransactionThatIsNotCommittedRollsBackAndSaysSo()
    {
        Opened map(m_path);
        std::vector<ChangeSet> heard;
        map.editor.onChange = [&](const ChangeSet& changes) { heard.push_back(changes); };
        VERIFY_OK(Transaction(map.editor).run(MoveObjects{{ObjectId{7}}, {5, 5}}));
        QCOMPARE(map.bytes(), m_text);
        QVERIFY(heard == std::vector(2, ChangeSet{.objects = {ObjectId{7}}}));
    }
};

const int scriptTest = registered<ScriptTest>();

} // namespace rehearsal::test

#include "ScriptTest.moc"
