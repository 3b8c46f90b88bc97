#include "core/edit/SharedTilesets.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/actions/ClipboardActions.h"
#include "core/tools/actions/LayerActions.h"
#include "core/tools/actions/SelectionActions.h"
#include "tests/core/edit/Sheets.h"
#include "tests/core/formats/HandMade.h"
#include "tests/core/tools/Desk.h"
#include "tests/support/Suite.h"

namespace rehearsal::test {
namespace {

std::string treeOf(const std::vector<Layer>& layers)
{
    std::string text;
    for (const Layer& layer : layers)
        text += layer.name + (layer.kind == LayerKind::Group ? '(' + treeOf(layer.children) + ')' : "") + ' ';
    return std::string(trimmed(text));
}

/// A map of 2 by 1 that lists two tileset files.
std::string mapUsing(const std::string& first, const std::string& second, const std::string& cells,
                     const std::string& objects = {})
{
    return R"(<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source=")" + first
           + R"(.tsx"/><tileset firstgid="17" source=")" + second
           + R"(.tsx"/><layer id="1" name="Ground" width="2" height="1"><data encoding="csv">)" + cells
           + R"(</data></layer><objectgroup id="2" name="Things">)" + objects + "</objectgroup></map>";
}

/// The sheet, column, row and flips that a tile shows.
std::string pictureOf(const TileRef& tile)
{
    const int columns = tile.tileset->statedLayout().x;
    return tile.tileset->name + std::to_string(tile.id % columns) + std::to_string(tile.id / columns)
           + (tile.flags != 0 ? "f " : " ");
}

std::string picturesIn(const Level& level)
{
    const Layer& ground = level.map().layers[0];
    return pictureOf(level.tile(ground.tileAt({0, 0}))) + pictureOf(level.tile(ground.tileAt({1, 0})));
}

} // namespace

/// Layers, levels, prefabs, tilesets and the clipboard.
class StructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void layersAreAddedGroupedMovedAndMerged()
    {
        Desk desk(tmx(layerOf("A", {"##..", "....", "...."}) + layerOf("Walls", {".#.#", "....", "...."})));
        const auto tree = [&] { return treeOf(desk.level().map().layers); };
        desk.bench.run(DuplicateLayers{{LayerId{2}}});
        QVERIFY(isSolidLayer(*desk.level().findLayer(desk.bench.currentLayer())));
        desk.bench.run(GroupLayers{{LayerId{1}, LayerId{3}}});
        QCOMPARE(tree(), "Walls Group(A Walls 2)");
        desk.bench.chooseLayer(LayerId{2});
        for (const char* expected :
             {"Group(Walls A Walls 2)", "Group(A Walls Walls 2)", "Group(A Walls 2 Walls)", "Group(A Walls 2) Walls"}) {
            shiftLayers(desk.bench, 1);
            QCOMPARE(tree(), expected);
        }
        QVERIFY(!desk.bench.run(MoveLayers{{LayerId{4}}, 0, LayerId{4}}));
        desk.bench.run(SetField{LayerId{4}, "opacity", 0.5});
        desk.bench.run(UngroupLayer{LayerId{4}});
        desk.bench.chooseLayer(LayerId{3});
        desk.bench.run(RemoveProperty{LayerId{3}, "solid"});
        mergeLayerDown(desk.bench);
        QCOMPARE(tree() + ' ' + desk.picture(), "A Walls 11.1/..../....");
        QVERIFY(desk.level().map().layers[0].opacity == 0.5 && desk.bench.currentLayer() == LayerId{1});

        desk.bench.selectCells(CellSet({1, 0, 3, 1}));
        newLayerFromSelection(desk.bench, true);
        QCOMPARE(desk.picture(0) + ' ' + desk.picture(1), "1.../..../.... .1.1/..../....");
    }

    void whatMovesToAnotherParentKeepsWhatWeDoNotKnow()
    {
        const Sandbox box;
        Opened xml(box.write(
            "m.tmx",
            tmx(R"(<objectgroup id="1" odd='1'><object id="1" x="1.50" ours="yes"><!-- why --></object></objectgroup><objectgroup id="2"/>)")));
        Opened json(box.write(
            "m.tmj",
            R"({"type":"map","tilewidth":8,"tileheight":8,"layers":[{"id":1,"type":"objectgroup","odd":1,"objects":[{"id":1,"x":1.50,"ours":"yes"}]},{"id":2,"type":"objectgroup"}]})"));
        for (Opened* map : {&xml, &json})
            map->script(R"({"command":"moveToLayer","ids":[1],"layer":2})"
                        "\n"
                        R"({"command":"groupLayers","layers":[1,2]})");
        VERIFY_CONTAINS(xml.bytes(), R"(<objectgroup id="1" odd='1'/>)");
        VERIFY_CONTAINS(xml.bytes(), R"(<object id="1" x="1.50" ours="yes"><!-- why --></object>)");
        VERIFY_CONTAINS(json.bytes(), R"("odd":1,"objects":[])");
        VERIFY_CONTAINS(json.bytes(), R"({"id":1,"x":1.50,"ours":"yes"})");
    }

    void resizingKeepsObjectsOnTheirTilesOnEveryKindOfMap()
    {
        for (const std::string& kind : everyKindOfMap()) {
            Desk desk(tmx(layerOf("Ground", std::vector(8, std::string(8, '.')))
                              + R"(<objectgroup><object id="1" x="-900" y="0"/></objectgroup>)",
                          kind));
            const Vec2 start = desk.level().grid().toLevel(desk.centreOf({4, 5}));
            desk.bench.run(PlaceObject{LayerId{2}, {.x = start.x, .y = start.y}});
            desk.bench.run(PaintTiles{LayerId{1}, {{{4, 5}, 7}, {{0, 0}, 2}}});
            VERIFY_OK(desk.bench.run(ResizeLevel{{1, 3, 10, 4}, true}));

            const Opened saved(desk.box.write("saved.tmx", desk.map.bytes()));
            const Grid grid = saved.level().grid();
            const Vec2 at = grid.toScreen(saved.object(2).position());
            QVERIFY2(saved.level().map().layers[0].tileAt(grid.cellAt(at)) == 7 && grid.centreOf(grid.cellAt(at)) == at,
                     kind.c_str());
            QVERIFY2(saved.level().objects().size() == 1 && saved.level().map().layers[0].cells.bounds().area() == 1,
                     kind.c_str());
        }
    }

    void pastedTilesKeepTheirPicturesWhateverTheOrderOfTilesets()
    {
        const Sandbox box;
        for (const char* name : {"x", "y", "z"})
            box.write(std::string(name) + ".tsx", sheet(name));
        const Opened a(box.write("a.tmx", mapUsing("x", "y", std::to_string(6 | flippedHorizontally) + ",19")));
        const Clip clip = Clip::of(a.level(), a.store, {LayerId{1}}, CellSet({0, 0, 2, 1}), {});
        for (const Clip& each : {clip, Clip::read(clip.text(), a.files).value()}) {
            for (const auto& [first, second, count] : {std::tuple("y", "x", 2U), std::tuple("z", "y", 3U)}) {
                Opened b(box.write("b.tmx", mapUsing(first, second, "0,0")));
                VERIFY_OK(b.editor.run(Paste{each}));
                b.save();
                const Opened again(box.path("b.tmx"));
                QCOMPARE(picturesIn(again.level()), "x11f y20 ");
                QCOMPARE(again.level().map().tilesets.size(), count);
            }
        }
    }

    void linksInsideACopyAreRewiredAndOthersNeverRebind()
    {
        const std::string objects =
            R"(<objectgroup id="1" name="Things"><object id="1" name="path"/><object id="2" name="guard"><properties>
<property name="a" type="object" value="1"/><property name="b" type="list"><item type="object" value="1"/></property>
<property name="c" type="class" propertytype="C"><properties><property name="m" type="object" value="1"/></properties></property>
</properties></object></objectgroup>)";
        Desk here(tmx(objects, R"(width="4" height="3" nextobjectid="3")"));
        Desk there(tmx(objects));
        const auto linksOfCopy = [&](Desk& target, std::initializer_list<int> ids) {
            here.select(ids);
            pasteInPlace(target.bench, copySelection(here.bench));
            std::string links;
            forEachValue(target.level().findObject(target.bench.selection().back())->properties.list(),
                         [&](const Value& value) { links += formatValue(value); });
            return links;
        };
        QCOMPARE(linksOfCopy(there, {1, 2}), "333");
        QCOMPARE(linksOfCopy(there, {2}), "000");
        QCOMPARE(linksOfCopy(here, {2}), "111");

        here.select({1});
        const Clip cut = copySelection(here.bench);
        deleteSelection(here.bench);
        paste(here.bench, cut, Desk::at({30, 20}));
        QVERIFY(here.object(1).position() == (Vec2{30, 20}));
    }

    void prefabsAreMadeAppliedResetAndDetached()
    {
        const Sandbox box;
        box.write("x.tsx", sheet("x"));
        box.write("y.tsx", sheet("y"));
        box.write("Crate.tx", "the user's own");
        Opened map(box.write(
            "m.tmx", mapUsing("x", "y", "0,0",
                              R"(<object id="1" name="Crate" gid="19" x="5" y="20" width="16" height="16"><properties>
<property name="mass" type="int" value="3"/><property name="owner" type="object" value="1"/></properties></object>)")));
        map.script(R"({"command":"makePrefab","id":1}
{"command":"placeObject","layer":2,"object":{"template":"Crate-2.tx","x":9,"y":9}}
{"command":"setProperty","ids":[1],"name":"mass","type":"int","value":8}
{"command":"setField","ids":[1],"name":"width","value":32}
{"command":"applyToPrefab","id":1,"property":"mass"})");
        QVERIFY(map.object(2).property("mass")->value == Value(std::int64_t{8}) && map.object(2).size.x == 16
                && !map.object(2).property("owner"));
        QVERIFY(overrides(*map.object(1).object, {.field = "width"})
                && !overrides(*map.object(1).object, {.property = "mass"}));
        map.script(R"({"command":"resetToPrefab","ids":[1]}
{"command":"detachPrefab","ids":[2]})");
        map.save();

        QCOMPARE(readFile(box.path("Crate.tx")), "the user's own");
        const Opened again(box.path("m.tmx"));
        for (const int id : {1, 2})
            QVERIFY(pictureOf(again.object(id).tile) == "y20 " && again.object(id).size.x == 16
                    && again.object(id).name == "Crate");
        QVERIFY(again.object(1).object->properties.list().size() == 1 && again.object(2).object->prefab.empty());
    }

    void aWidenedSheetKeepsEveryPictureHereAndInOtherLevels()
    {
        const Sandbox box;
        box.write(
            "x.tsx",
            sheet(
                "x",
                R"(<tile id="5"><objectgroup><object width="4" height="4"/></objectgroup><animation><frame tileid="9" duration="9"/></animation></tile>
<wangsets><wangset name="w" type="corner" tile="4"><wangcolor name="c" tile="8"/><wangtile tileid="13" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>)"));
        box.write("y.tsx", sheet("y"));
        for (const char* name : {"used.tx", "unused.tx"})
            box.write(
                name,
                R"(<template><tileset firstgid="1" source="x.tsx"/><object gid="11"><properties><property name="Sprite.stand" value="x:7"/></properties></object></template>)");
        box.write("other.tmx", mapUsing("y", "x", "6,30", R"(<object id="1" template="used.tx"/>)"));
        Opened map(box.write("m.tmx", mapUsing("x", "y", std::to_string(6 | flippedVertically) + ",19",
                                               R"(<object id="1" template="used.tx"/><object id="2" gid="16"/>)")));
        History history(map.editor);
        Workbench bench(map.editor);
        bench.chooseStamp({2, 1, {10, 20}});
        bench.changeBrush([](Brush& brush) { brush.stored[0] = brush.stamp; });

        QVERIFY(!bench.run(FitTileset{TilesetId{1}, {{32, 64}, {16, 16}}}));
        VERIFY_OK(bench.run(FitTileset{TilesetId{1}, {{96, 64}, {16, 16}}}));
        QVERIFY(bench.brush().stamp.gids == (std::vector<Gid>{14, 28})
                && bench.brush().stored[0] == bench.brush().stamp);
        history.undo();
        QVERIFY(bench.brush().stamp.gids == (std::vector<Gid>{10, 20}) && map.bytes() == readFile(box.path("m.tmx")));
        history.redo();

        const Followers followers =
            planFollowers(map.level(), map.store.planSave(map.level(), map.store.path()).value(), map.files);
        QVERIFY(followers.levels == std::vector{box.path("other.tmx")});
        map.save();
        writeAll(followers.files);
        const Opened again(box.path("m.tmx"));
        const Opened other(box.path("other.tmx"));
        QCOMPARE(picturesIn(again.level()) + picturesIn(other.level()), "x11f y20 y11 x13 ");
        QCOMPARE(pictureOf(again.object(1).tile) + pictureOf(again.object(2).tile) + pictureOf(other.object(1).tile),
                 "x22 x33 x22 ");
        VERIFY_CONTAINS(readFile(box.path("unused.tx")),
                        R"(<object gid="15"><properties><property name="Sprite.stand" value="x:9"/>)");
        const Tileset& grown = *again.level().tile(1).tileset;
        QVERIFY(grown.findTile(7)->animation[0].tile == 13 && grown.findTile(7)->shapes.size() == 1
                && !grown.findTile(5));
        QVERIFY(grown.wangSets[0].tile == 6 && grown.wangSets[0].colors[0].tile == 12
                && grown.wangSets[0].tiles[0].tile == 19);
    }
};

namespace {
const int structureTest = registered<StructureTest>();
}

} // namespace rehearsal::test

#include "StructureTest.moc"
