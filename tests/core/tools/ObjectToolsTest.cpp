#include "core/edit/commands/Edits.h"
#include "core/level/ObjectGeometry.h"
#include "core/tools/actions/LayerActions.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/objects/Handles.h"
#include "core/tools/objects/Links.h"
#include "core/tools/objects/PointEditing.h"
#include "tests/core/tools/Desk.h"
#include "tests/support/Suite.h"

#include <numeric>

namespace rehearsal::test {
namespace {

std::string withObjects(const std::string& objects, const std::string& attributes = R"(width="20" height="20")")
{
    return tmx(R"(<objectgroup id="1" name="Things" draworder="index">)" + objects + "</objectgroup>", attributes);
}

const std::string box = R"(<object id="1" x="40" y="40" width="40" height="20"/>)";
const std::string square = R"(<object id="1" x="40" y="40"><polygon points="0,0 40,0 40,40 0,40"/></object>)";
const std::string guardObject = R"(<object id="1" name="Guard" x="32" y="32" width="16" height="16"><properties>
<property name="Mover" type="bool" value="true"/><property name="Sight.range" type="float" value="4"/></properties></object>)";

Vec2 handleOf(const Desk& desk, Handle::Kind kind, Vec2 grip = {})
{
    const std::vector<Handle> all = handlesOf(desk.bench, Desk::at({}));
    return std::ranges::find_if(all, [&](const Handle& handle) { return handle.kind == kind && handle.grip == grip; })
        ->at;
}

std::string boxOf(const Object& object)
{
    return formatNumber(object.x) + ' ' + formatNumber(object.y) + ' ' + formatNumber(object.width) + ' '
           + formatNumber(object.height);
}

} // namespace

class ObjectToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyShapeIsMadeUnderThePointerAndCanBeResizedOnEveryKindOfMap()
    {
        using enum Tool;
        for (const std::string& kind : everyKindOfMap()) {
            for (const Tool tool : {Rectangle, Ellipse, Capsule, Point, TileObject, Text, Polygon}) {
                Desk desk(tmx(R"(<objectgroup offsetx="100"/>)", kind));
                desk.bench.changeBrush([](Brush& brush) { brush.stamp = {1, 1, {3}}; });
                desk.bench.chooseTool(tool);
                desk.bench.press(Desk::at({200, 40}), Button::Left);
                desk.bench.move(Desk::at({210, 80}));
                QVERIFY(desk.bench.sketch() != Sketch() && desk.level().objects().empty());
                desk.bench.escape();
                desk.drag({200, 40}, {210, 80});
                if (tool == Polygon) {
                    for (const Vec2 point : {Vec2{210, 80}, Vec2{150, 70}, Vec2{200, 40}})
                        desk.click(point);
                }
                QVERIFY2(desk.history.done() == 1 && desk.bench.selection().size() == 1, kind.c_str());
                const auto bounds = [&] {
                    return screenBounds(desk.map.object(1), desk.level().grid()).moved({100, 0});
                };
                QVERIFY2(bounds().grown({12, 12}).contains({210, 80}), kind.c_str());

                desk.bench.escape();
                if (tool == Point)
                    continue;
                const Rect before = bounds();
                const Vec2 handle = handleOf(desk, Handle::Kind::Size, {1, 1});
                const Vec2 opposite = handleOf(desk, Handle::Kind::Size, {0, 0});
                desk.drag(handle, handle + (handle - opposite) / 2, "c");
                QVERIFY2(bounds().size().x > 1.4 * before.size().x, kind.c_str());
                QVERIFY2(length(handleOf(desk, Handle::Kind::Size, {0, 0}) - opposite) < 0.01, kind.c_str());
            }
        }
    }

    void flippingMirrorsWhatIsOnTheScreenOnEveryKindOfMap()
    {
        const std::string objects =
            R"(<object id="1" x="20" y="30" width="30" height="8" rotation="25"/><object id="2" gid="1" x="90" y="30" rotation="-40"/>
<object id="3" x="10" y="70" rotation="10"><polygon points="0,0 20,3 5,18"/></object>)";
        for (const std::string& kind : everyKindOfMap()) {
            Desk desk(withObjects(objects, kind));
            const auto middleOf = [&](int id) {
                const Polygon outline = screenOutline(desk.map.object(id), desk.level().grid());
                return std::accumulate(outline.begin(), outline.end(), Vec2()) / static_cast<double>(outline.size());
            };
            const std::array before{middleOf(1), middleOf(2), middleOf(3)};
            desk.select({1, 2, 3});
            const double axis = middleOfSelection(desk.bench).x;
            reorient(desk.bench, Reorientation::FlipHorizontally);
            for (int id = 1; id <= 3; ++id)
                QVERIFY2(length(middleOf(id) - Vec2{2 * axis - before[id - 1].x, before[id - 1].y}) < 0.01,
                         kind.c_str());
            QCOMPARE(desk.object(2).gid, 1 | flippedHorizontally);
        }
    }

    void handlesResizeAndASecondClickTurns()
    {
        Desk desk(withObjects(box));
        desk.click({50, 50});
        const auto pull = [&](Vec2 grip, Vec2 by, std::string_view keys) {
            desk.drag(handleOf(desk, Handle::Kind::Size, grip), handleOf(desk, Handle::Kind::Size, grip) + by, keys);
            const std::string result = boxOf(desk.object(1));
            desk.history.undo();
            return result;
        };
        QCOMPARE(pull({1, 0.5}, {10, 30}, ""), "40 40 50 20");
        QCOMPARE(pull({0, 0}, {-10, 5}, ""), "30 45 50 15");
        QCOMPARE(pull({1, 1}, {40, 0}, "c"), "40 40 80 40");
        QCOMPARE(pull({1, 1}, {10, 5}, "s"), "30 35 60 30");
        QCOMPARE(pull({1, 1}, {13, 7}, "a"), "40 40 56 24");

        desk.click({50, 50});
        desk.drag(handleOf(desk, Handle::Kind::Pivot), {40, 40});
        const Vec2 corner = handleOf(desk, Handle::Kind::Turn, {1, 1});
        desk.drag(corner, Vec2{40, 40} + rotated(corner - Vec2{40, 40}, direction(86)), "c");
        QVERIFY(desk.object(1).rotation == 90 && desk.object(1).position() == (Vec2{40, 40}));
        reorient(desk.bench, Reorientation::TurnLeft);
        QVERIFY(!desk.object(1).rotation);
    }

    void movesSnapAsTheUserChose()
    {
        Desk desk(withObjects(R"(<object id="1" x="40.5" y="40" width="40" height="20"/>)"));
        const auto moved = [&](Snap snap, std::string_view keys) {
            desk.bench.changeBrush([&](Brush& brush) { brush.snap = snap; });
            desk.bench.press(Desk::at({50, 50}), Button::Left);
            desk.bench.move(Desk::at({61.25, 50}, keys));
            const double x = desk.object(1).x;
            desk.bench.cancelGesture();
            return x;
        };
        QCOMPARE(moved(Snap::None, ""), 51.75);
        QCOMPARE(moved(Snap::Pixels, ""), 51.5);
        QCOMPARE(moved(Snap::Pixels, "c"), 48);
        QCOMPARE(moved(Snap::Pixels, "cs"), 52);
        QCOMPARE(moved(Snap::Grid, ""), 48);
        QCOMPARE(moved(Snap::Grid, "c"), 51.5);
    }

    void altClickGoesDownThroughAStack()
    {
        Desk desk(withObjects(box + replaced(box, "\"1\"", "\"2\"") + replaced(box, "\"1\"", "\"3\"")));
        for (const int expected : {3, 2, 1, 3}) {
            desk.click({50, 50}, "a");
            QCOMPARE(number(desk.bench.selection().at(0)), expected);
        }
        ObjectIds listed;
        desk.bench.onMenu = [&](const ObjectIds& stack) { listed = stack; };
        desk.drag({50, 50}, {50, 50}, "a", Button::Right);
        QCOMPARE(listed.size(), 3U);
    }

    void objectsAreOrderedAlignedAndDistributed()
    {
        Desk desk(withObjects(
            box
            + R"(<object id="2" x="200" y="0" width="10" height="10"/><object id="3" x="50" y="45" width="50" height="30"/>)"));
        const auto order = [&] {
            std::string ids;
            for (const Cow<Object>& object : *desk.level().map().layers[0].objects)
                ids += std::to_string(number(object->id));
            return ids;
        };
        desk.select({1});
        reorderSelection(desk.bench, OrderObjects::To::Higher);
        QCOMPARE(order(), "231");
        reorderSelection(desk.bench, OrderObjects::To::Bottom);
        QCOMPARE(order(), "123");
        desk.map.editor.run(DistributeObjects{allObjects(desk.level()), Axis::Horizontal});
        desk.map.editor.run(AlignObjects{allObjects(desk.level()), AlignObjects::Edge::Bottom});
        QCOMPARE(boxOf(desk.object(1)) + ", " + boxOf(desk.object(3)) + ", " + boxOf(desk.object(2)),
                 "40 55 40 20, 115 45 50 30, 200 65 10 10");
    }

    void pointsAreMovedAddedJoinedAndRemoved()
    {
        Desk desk(withObjects(square));
        desk.click({50, 50}, "2");
        QCOMPARE(desk.bench.tool(), Tool::EditPoints);
        desk.drag({80, 40}, {90, 30});
        desk.click({60, 80}, "2");
        VERIFY_CONTAINS(desk.map.bytes(), R"(<polygon points="0,0 50,-10 40,40 20,40 0,40"/>)");
        desk.click({70, 80});
        joinPoints(desk.bench);
        desk.click({40, 60});
        splitSides(desk.bench);
        VERIFY_CONTAINS(desk.map.bytes(), R"(<polygon points="0,0 50,-10 30,40 0,40 0,20"/>)");
        deleteSelection(desk.bench);
        desk.click({40, 60});
        deleteSide(desk.bench);
        VERIFY_CONTAINS(desk.map.bytes(), R"(<polyline points="0,0 50,-10 30,40 0,40"/>)");

        extendLine(desk.bench);
        desk.click({10, 90});
        desk.click({0, 0});
        deleteSelection(desk.bench);
        desk.bench.finishGesture();
        VERIFY_CONTAINS(desk.map.bytes(), R"(<polyline points="0,0 50,-10 30,40 0,40 -30,50"/>)");
        desk.bench.selectPoints({1, 2});
        deleteSide(desk.bench);
        QVERIFY(desk.object(1).points->size() == 2 && desk.object(2).points->size() == 3);
    }

    void drawRouteMakesAndLinksInOneStepAndReplacesTheOldOne()
    {
        Desk desk(withObjects(guardObject));
        desk.bench.chooseTool(Tool::Route);
        desk.click({100, 40});
        VERIFY_CONTAINS(desk.refusal, "Select the character");
        desk.select({1});
        desk.click({100, 40});
        desk.bench.finishGesture();
        VERIFY_CONTAINS(desk.map.bytes(), R"(<polyline points="0,0 60,0"/>)");
        QVERIFY(linksOf(desk.level(), desk.object(1)) == ObjectIds{ObjectId{2}} && desk.history.done() == 1);

        desk.bench.chooseTool(Tool::Route);
        for (const Vec2 point : {Vec2{100, 40}, Vec2{100, 90}, Vec2{40, 40}})
            desk.click(point);
        QVERIFY(desk.level().objects().size() == 2 && desk.object(3).shape == Shape::Polygon);
        QVERIFY(desk.bench.tool() == Tool::Select && desk.bench.selection() == ObjectIds{ObjectId{1}});
    }

    void aSightConeIsDraggedByItsTipAndItsEdge()
    {
        Desk desk(withObjects(guardObject));
        desk.select({1});
        QVERIFY(handleOf(desk, Handle::Kind::Radius) == (Vec2{104, 40}));
        desk.drag({104, 40}, {40, 128});
        desk.drag(handleOf(desk, Handle::Kind::Spread), Vec2{40, 40} + direction(120) * 50);
        for (const auto& [name, value] :
             {std::pair("Sight.range", 5.5), std::pair("Sight.direction", 90.0), std::pair("Sight.angle", 60.0)})
            QVERIFY2(desk.object(1).properties.find(name)->value == Value(value), name);
        QCOMPARE(desk.history.done(), 2U);
    }

    void theOffsetToolMovesLayers()
    {
        Desk desk(withObjects(box));
        desk.bench.chooseTool(Tool::Offset);
        desk.drag({0, 0}, {14, 35}, "c");
        VERIFY_CONTAINS(desk.map.bytes(), R"(offsetx="16" offsety="32")");
    }

    void aNewLayerTakesTheSelectedPointsAway()
    {
        Desk desk(withObjects(square));
        desk.select({1});
        desk.bench.chooseTool(Tool::EditPoints);
        desk.bench.selectPoints({2});
        VERIFY_OK(desk.bench.run(AddLayer{LayerKind::Objects}));
        deleteSelection(desk.bench);
        QVERIFY(desk.bench.focus().points.empty() && desk.object(1).points->size() == 4);
    }

    void joiningAllPointsKeepsTheObject()
    {
        Desk desk(withObjects(replaced(square, "polygon", "polyline")));
        desk.select({1});
        desk.bench.selectPoints({0, 1, 2, 3});
        joinPoints(desk.bench);
        QVERIFY(desk.history.done() == 0 && desk.refusal == "a polygon needs three points, and a polyline two");
    }

    void whatIsSelectedOnALockedLayerStaysAsItIs()
    {
        Desk desk(withObjects(square));
        desk.select({1});
        VERIFY_OK(desk.bench.run(SetField{LayerId{1}, "locked", true}));
        Workbench& bench = desk.bench;
        const auto deletePoint = [&] {
            bench.chooseTool(Tool::EditPoints);
            bench.selectPoints({0});
            deleteSelection(bench);
        };
        for (const std::function<void()>& attempt : std::vector<std::function<void()>>{
                 [&] { deleteSelection(bench); }, [&] { duplicateSelection(bench); },
                 [&] { nudgeSelection(bench, {1, 0}, false); }, [&] { reorient(bench, Reorientation::TurnLeft); },
                 [&] { reorderSelection(bench, OrderObjects::To::Top); }, [&] { newLayerFromSelection(bench, true); },
                 [&] { desk.drag({50, 50}, {90, 90}, "a"); }, deletePoint, [&] { makePrefab(bench); },
                 [&] { bench.run(ResetToPrefab{bench.selection()}); },
                 [&] { bench.run(DetachPrefab{bench.selection()}); }}) {
            attempt();
            QCOMPARE(std::exchange(desk.refusal, {}), "The layer \"Things\" is locked.");
        }
        QCOMPARE(desk.history.done(), 1U);
    }

    void theNextLayerIsTheNextRowOfTheList()
    {
        Desk desk(tmx(
            R"(<objectgroup id="1"/><group id="2"><objectgroup id="3"/><objectgroup id="4"/></group><group id="5"/><objectgroup id="6"/>)"));
        desk.bench.chooseLayer(LayerId{1});
        std::string visited;
        for (const int way : {1, 1, 1, 1, 1, 1, -1, -1}) {
            chooseNeighbourLayer(desk.bench, way);
            visited += std::to_string(number(desk.bench.currentLayer()));
        }
        QCOMPARE(visited, "34256652");
    }

    void aPrefabIsOneAssetUnderItsNewAndItsSavedPath()
    {
        Desk desk(withObjects(guardObject));
        VERIFY_OK(desk.bench.run(MakePrefab{ObjectId{1}}));
        const std::string known = desk.object(1).prefab.target();
        const SavePlan plan = desk.map.store.planSave(desk.level(), desk.box.path("elsewhere/m.tmx")).value();
        writeAll(plan.files);
        desk.map.store.markSaved(plan);
        QVERIFY(desk.map.store.homeOf(known) != known);
        desk.bench.choosePrefab(desk.map.store.homeOf(known));
        QCOMPARE(desk.bench.brush().prefab, known);
    }
};

namespace {
const int objectToolsTest = registered<ObjectToolsTest>();
}

} // namespace rehearsal::test

#include "ObjectToolsTest.moc"
