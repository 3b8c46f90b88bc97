#include "core/tools/InspectorCommands.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Suite.h"

namespace rehearsal::test {

class InspectionTest : public QObject {
    Q_OBJECT

    static InspectorRow rowOf(const Opened& map, const Subject& subject, const MemberPath& path)
    {
        const std::vector<InspectorRow> rows = inspect(map.level(), subject, map.level().folder(), map.files);
        const auto found = std::ranges::find_if(rows, [&](const InspectorRow& row) {
            return row.path == path || (row.path.empty() && row.property.name == path[0]);
        });
        return found == rows.end() ? InspectorRow() : *found;
    }

    /// Returns the step's name, or why it was refused.
    static std::string type(Opened& map, const Subject& subject, const MemberPath& path, std::string_view text)
    {
        std::string label;
        map.editor.onStep = [&](const Step& step) { label = step.label.text(); };
        const Result<> ran = commandFor(rowOf(map, subject, path), subject, text, map.level().folder())
                                 .and_then([&](const Command& command) { return map.editor.run(command); });
        map.editor.onStep = nullptr;
        return ran ? label : ran.error().text();
    }

private Q_SLOTS:
    void stepsSayWhatChangedAndWhatDoesNotFitIsRefused()
    {
        Opened map(samples + "/vault.tmx");
        const Subject guard = ObjectIds{ObjectId{9}};
        const std::string original = map.bytes();
        QCOMPARE(rowOf(map, guard, {"Brain.behavior"}).text(), "rehearsal-stock/guard.behavior.json");
        QCOMPARE(type(map, guard, {"Mover.speed"}, "-1"), "Mover.speed must be between 0 and 1000");
        QCOMPARE(type(map, guard, {"x"}, "left"), "\"left\" is not a valid float");
        QCOMPARE(type(map, LayerId{1}, {"opacity"}, "2"), "Opacity must be between 0 and 1");
        QCOMPARE(type(map, LayerId{1}, {"tintcolor"}, "reddish"), "\"reddish\" is not a valid color");
        QCOMPARE(type(map, WholeLevel(), {"tilewidth"}, "1,5"), "\"1,5\" is not a valid int");
        VERIFY_CONTAINS(type(map, WholeLevel(), {"tilewidth"}, "1,000"), "could mark decimals or thousands");
        VERIFY_CONTAINS(type(map, guard, {"x"}, "2,500"), "could mark decimals or thousands");
        QCOMPARE(map.bytes(), original);

        QCOMPARE(type(map, guard, {"Mover.speed"}, "4,5"), "Guard 1: speed 3.8 to 4.5");
        QCOMPARE(type(map, guard, {"Route.path"}, "2"), "Guard 1: path Hall to Gallery");
        QCOMPARE(type(map, ObjectIds{ObjectId{9}, ObjectId{10}}, {"Sight.range"}, "7"), "2 Objects: range to 7");
        QVERIFY(rowOf(map, guard, {"Mover.speed"}).source == InspectorRow::Source::Override);
        QVERIFY(rowOf(map, guard, {"name"}).source == InspectorRow::Source::Override);
        QVERIFY(rowOf(map, guard, {"Sight.angle"}).source == InspectorRow::Source::Inherited);
        QVERIFY(rowOf(map, guard, {"Mover.gravity"}).path.empty());
    }

    void enumsClassesAndListsAreEditedOnManyObjectsAtOnce()
    {
        const Sandbox box;
        box.write("game.tiled-project", R"({"propertyTypes":[
{"name":"Facing","type":"enum","storageType":"int","values":["Left","Right"]},
{"name":"Marks","type":"enum","storageType":"int","values":["A","B","C"],"valuesAsFlags":true},
{"name":"Body","type":"class","members":[{"name":"facing","type":"int","propertyType":"Facing","value":0},
 {"name":"marks","type":"int","propertyType":"Marks","value":0},{"name":"mass","type":"float","value":1}]}]})");
        Opened map(box.write("m.tmx", tmx(R"(<objectgroup><object id="1"/><object id="2"/></objectgroup>)")));
        const Subject first = ObjectIds{ObjectId{1}};
        const Subject both = ObjectIds{ObjectId{1}, ObjectId{2}};
        const std::vector<Property> blanks = blankProperties(map.level().assets().types);
        const auto blank = [&](const char* name) { return *std::ranges::find(blanks, name, typeNameOf); };

        VERIFY_OK(map.editor.run(commandToAdd("body", blank("Body"), both)));
        type(map, first, {"body", "mass"}, "2.5");
        QVERIFY(rowOf(map, both, {"body", "mass"}).mixed && !rowOf(map, both, {"body", "facing"}).mixed);
        type(map, both, {"body", "facing"}, "Right");
        type(map, both, {"body", "marks"}, "A,C");
        QCOMPARE(rowOf(map, first, {"body", "mass"}).text()
                     + rowOf(map, ObjectIds{ObjectId{2}}, {"body", "mass"}).text(),
                 "2.51");
        VERIFY_CONTAINS(map.bytes(), R"(<property name="marks" type="int" propertytype="Marks" value="5"/>)");
        QCOMPARE(rowOf(map, both, {"body", "marks"}).text(), "A,C");

        VERIFY_OK(map.editor.run(commandToAdd("stops", blank("list"), first)));
        for (const char* name : {"Facing", "object"})
            VERIFY_OK(map.editor.run(commandToAppend(rowOf(map, first, {"stops"}), blank(name), first)));
        type(map, first, {"stops", "1"}, "2");
        VERIFY_OK(map.editor.run(commandToClear(rowOf(map, first, {"stops", "0"}), first)));
        VERIFY_CONTAINS(map.bytes(), R"(<item type="object" value="2"/>)");
        QCOMPARE(rowOf(map, first, {"stops"}).property.members.size(), 1U);
    }
};

namespace {
const int inspectionTest = registered<InspectionTest>();
}

} // namespace rehearsal::test

#include "InspectionTest.moc"
