#include "core/tools/Workbench.h"

#include "core/level/ObjectGeometry.h"
#include "core/tools/Inspection.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class WorkbenchTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void pickingAndPaintingWorkInEveryOrientation()
    {
        for (const std::string_view orientation : orientationNames) {
            Opened map(m_box.write(
                "m.tmx",
                tmx(layerOf("Ground", {"....", "....", "...."}) + R"(<objectgroup offsetx="100">
                <object id="1" x="20" y="20" width="30" height="8" rotation="45"/><object id="2" gid="1" x="90" y="30"/></objectgroup>)",
                    R"(width="4" height="3" tilewidth="32" tileheight="16" hexsidelength="8" skewx="8" orientation=")"
                        + std::string(orientation) + '"')));
            Workbench bench(map.editor);
            const Grid grid = map.level().grid();
            const auto click = [&](Vec2 at) {
                bench.press({.position = at, .pixel = 0.01}, Button::Left);
                bench.release(Button::Left);
            };
            for (const int id : {1, 2}) {
                click(screenBounds(map.object(id), grid).centre() + Vec2{100, 0});
                QVERIFY(bench.selection() == ObjectIds{static_cast<ObjectId>(id)});
            }
            click(grid.toScreen({48, 22}) + Vec2{100, 0});
            QVERIFY(bench.selection().empty());

            bench.chooseStamp({1, 1, {7}});
            click(grid.centreOf({3, 1}));
            VERIFY_CONTAINS(map.bytes(), "0,0,0,0,\n0,0,0,7,\n0,0,0,0");
        }
    }

    void aStrokeLeavesNoGapsStaysInsideAndIsOneStep()
    {
        Opened map(m_box.write("m.tmx", tmx(layerOf("Ground", {"....", "....", "...."}))));
        History history(map.editor);
        Workbench bench(map.editor);
        bench.chooseStamp({1, 1, {2}});
        bench.press({{-40, 8}}, Button::Left);
        bench.move({{56, 8}});
        bench.move({{56, 400}});
        bench.release(Button::Left);
        VERIFY_CONTAINS(map.bytes(), "2,2,2,2,\n0,0,0,2,\n0,0,0,2");
        QCOMPARE(history.done(), 1U);
    }

    void aToolThatCannotActSaysWhy()
    {
        Opened map(m_box.write("m.tmx", tmx(replaced(layerOf("Ground", {"#..."}), "<layer", "<layer locked=\"1\""))));
        Workbench bench(map.editor);
        std::string reason;
        bench.onRefusal = [&](const Error& error) { reason = error.text(); };
        bench.chooseTool(Tool::Eraser);
        bench.press({{8, 8}}, Button::Left);
        QCOMPARE(reason, "The layer \"Ground\" is locked.");
        QVERIFY(!bench.inGesture());
    }

    void theInspectorRefusesWhatDoesNotFitAField()
    {
        Opened map(samples + "/meadow.tmx");
        const Subject wanderer = ObjectIds{map.level().objects().back().id};
        const std::vector<InspectorRow> rows = inspect(map.level(), wanderer, samples, map.files);
        const auto row = [&](const char* name) {
            return *std::ranges::find(rows, name, [](const auto& each) { return each.property.name; });
        };
        QCOMPARE(row("Brain.behavior").text(), "rehearsal-stock/wanderer.behavior.json");
        QCOMPARE(commandFor(row("Mover.speed"), wanderer, "-1", samples).error().text(),
                 "Mover.speed must be between 0 and 1000");
        QCOMPARE(commandFor(row("x"), wanderer, "left", samples).error().text(), "\"left\" is not a valid float");
        VERIFY_OK(map.editor.run(*commandFor(row("Mover.speed"), wanderer, "4,5", samples)));
        VERIFY_CONTAINS(map.bytes(), R"(<property name="Mover.speed" type="float" value="4.5"/>)");
    }
};

const int workbenchTest = registered<WorkbenchTest>();

} // namespace rehearsal::test

#include "WorkbenchTest.moc"
