#include "core/edit/SharedTilesets.h"
#include "core/edit/script/Script.h"
#include "core/level/LayerStyle.h"
#include "core/sim/space/SolidRules.h"
#include "tests/core/edit/Sheets.h"

namespace rehearsal::test {
namespace {

const std::string usesT = R"(<tileset firstgid="1" source="t.tsx"/>)";
const std::string widenT = R"({"command":"fitTileset","tileset":1,"imageSize":[80,64],"tileSize":[16,16]})";
const std::string tileSix = R"(<template><tileset firstgid="1" source="../t.tsx"/><object gid="6"/></template>)";

std::string row(int id, const std::string& name, const std::string& cells)
{
    return "<layer id=\"" + std::to_string(id) + "\" name=\"" + name + R"(" width="2" height="1"><data encoding="csv">)"
           + cells + "</data></layer>";
}

std::string things(const std::string& objects)
{
    return R"(<objectgroup id="9" name="Things">)" + objects + "</objectgroup>";
}

std::string spriteOf(const std::string& tile)
{
    return things(R"(<object id="1"><properties><property name="Sprite.stand" value=")" + tile
                  + R"("/></properties></object>)");
}

std::string refusal(Opened& map, const std::string& line)
{
    const Result<int> ran = runScript(line, "script", map.editor);
    return ran ? "ran" : ran.error().text();
}

Followers followersOf(const Opened& map)
{
    return planFollowers(map.level(), map.store.planSave(map.level(), map.store.path()).value(), map.files);
}

} // namespace

/// Commands on levels that are valid and unusual.
class AwkwardLevelsTest : public QObject {
    Q_OBJECT

    std::string level(const std::string& body, const std::string& name = "m.tmx") const
    {
        return m_box->write(name, R"(<map width="2" height="1" tilewidth="16" tileheight="16">)" + body + "</map>");
    }

    std::unique_ptr<Sandbox> m_box;

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->write("t.tsx", sheet("t"));
        m_box->write("u.tsx", sheet("u"));
    }

    void noCommandMakesACycleOfPrefabs()
    {
        m_box->write("a.tx", R"(<template><object name="a"/></template>)");
        m_box->write("b.tx", R"(<template><object template="a.tx"/></template>)");
        m_box->write("c.tx", R"(<template><object template="c.tx"/></template>)");
        m_box->write("d.tx", R"(<template><object name="d"/></template>)");
        Opened map(level(things(R"(<object id="1" template="b.tx"/>)")));
        VERIFY_CONTAINS(refusal(map, R"({"command":"relinkFile","from":"a.tx","to":"b.tx"})"), "cycle");
        for (int attempt = 0; attempt < 2; ++attempt)
            VERIFY_CONTAINS(refusal(map, R"({"command":"placeObject","layer":9,"object":{"template":"c.tx"}})"),
                            "cycle");
        QCOMPARE(refusal(map, R"({"command":"placeObject","layer":9,"object":{"template":"d.tx"}})"), "ran");
    }

    void pastedLayersWithOneNameStayApart()
    {
        level(usesT + row(1, "A", "1,2") + row(2, "A", "3,0"), "from.tmx");
        Opened map(level(usesT));
        map.script(R"({"command":"paste","from":"from.tmx","layers":[1,2],"area":[0,0,2,1]})");
        QCOMPARE(map.level().map().layers.at(0).tileAt({0, 0}), 1U);
        QCOMPARE(map.level().map().layers.at(1).tileAt({0, 0}), 3U);
    }

    void pastedTilesOfMissingTilesetsKeepTheirOwners()
    {
        level(R"(<tileset firstgid="1" source="x.tsx"/><tileset firstgid="101" source="y.tsx"/>)"
                  + row(1, "A", "6,103"),
              "from.tmx");
        for (const std::string& own : {usesT, std::string(R"(<tileset firstgid="1" source="x.tsx"/>)")}) {
            Opened map(level(own + row(1, "A", "0,0")));
            const Map& pasted =
                map.script(R"({"command":"paste","from":"from.tmx","layers":[1],"area":[0,0,2,1]})").level().map();
            QCOMPARE(ownerOf(pasted.layers[0].tileAt({0, 0}), pasted.tilesets)->source.spelling(), "x.tsx");
            QCOMPARE(map.level().tile(pasted.layers[0].tileAt({0, 0})).id, 5);
            QCOMPARE(ownerOf(pasted.layers[0].tileAt({1, 0}), pasted.tilesets)->source.spelling(), "y.tsx");
        }
    }

    void pastingTellsTwinTilesetsApart()
    {
        Opened map(level(replaced(sheet("x"), " name", R"( firstgid="1" name)")
                         + replaced(sheet("x", R"(<tileoffset x="0" y="8"/>)"), " name", R"( firstgid="17" name)")
                         + row(1, "A", "18,0")));
        map.script(R"({"command":"paste","layers":[1],"area":[0,0,1,1],"at":[1,0]})");
        QCOMPARE(map.level().map().layers[0].tileAt({1, 0}), 18U);
    }

    void aTilesetThatIsListedTwiceMakesRoomTwice()
    {
        Opened map(level(usesT + R"(<tileset firstgid="17" source="t.tsx"/><tileset firstgid="33" source="u.tsx"/>)"
                         + row(1, "A", "32,33")));
        const Level& grown = map.script(widenT).level();
        const TileRef last = grown.tile(grown.map().layers[0].tileAt({0, 0}));
        QVERIFY(last.tileset->name == "t" && last.id == 18);
        QCOMPARE(grown.tile(grown.map().layers[0].tileAt({1, 0})).tileset->name, "u");
    }

    void prefabsInOtherFoldersFollowASheet()
    {
        m_box->write("p/six.tx", tileSix);
        const std::string other = level(things(R"(<object id="1" template="p/six.tx"/>)"), "other.tmx");
        QVERIFY(otherLevelsUsing(m_box->path("t.tsx"), m_box->path("m.tmx"), Files()) == std::vector{other});
        Opened map(level(usesT));
        const SavePlan plan = map.store.planSave(map.script(widenT).level(), map.store.path()).value();
        const auto prefab = std::ranges::find(plan.files, m_box->path("p/six.tx"), &OutputFile::path);
        QVERIFY(prefab != plan.files.end());
        VERIFY_CONTAINS(prefab->bytes, R"(gid="7")");
    }

    void spritesAreNeverLeftNamingNoTile()
    {
        level(usesT + spriteOf("t:1"), "other.tmx");
        level(usesT, "plain.tmx");
        Opened map(level(usesT + spriteOf("t:15")));
        VERIFY_CONTAINS(refusal(map, replaced(widenT, "80", "48")), "no longer be on its sheet");
        const Followers followers =
            followersOf(map.script(R"({"command":"setField","tileset":"t","name":"name","value":"new"})"));
        QVERIFY(followers.levels == std::vector{m_box->path("other.tmx")});
        VERIFY_CONTAINS(followers.files.at(0).bytes, "new:1");
    }

    void aReloadLeavesPrefabsThatHaveFollowedAlready()
    {
        Opened map(level(usesT));
        m_box->write("t.tsx", replaced(replaced(sheet("t"), R"("16" columns="4")", R"("20" columns="5")"),
                                       R"( width="64")", R"( width="80")"));
        m_box->write("six.tx", replaced(tileSix, "../", ""));
        map.script(R"({"command":"reloadFile","file":"t.tsx"})");
        QCOMPARE(map.store.planSave(map.level(), map.store.path())->files.size(), 1U);
    }

    void aReloadThatIsTakenBackDoesNotHideTheNewerFile()
    {
        Opened map(level(usesT));
        m_box->write("t.tsx", sheet("t", R"(<tile id="1" type="new"/>)"));
        {
            Transaction transaction(map.editor);
            const std::vector<Command> reloads{ReloadFile{FileRef::spelled(m_box->path("t.tsx"), {})},
                                               ReloadFile{FileRef::spelled(m_box->path("none.tsx"), {})}};
            QVERIFY(!transaction.run(reloads));
            transaction.commit();
        }
        QCOMPARE(map.store.planSave(map.level(), map.store.path())->files.size(), 1U);
    }

    void mergingAndUngroupingKeepWhatIsSolidAndWhereItIs()
    {
        Opened map(level(usesT + row(1, "Ground", "1,1") + row(2, "Walls", "0,2")
                         + R"(<group id="5" name="Solid" offsetx="5"><imagelayer id="3" x="100" y="50"/>)"
                         + row(4, "Rocks", "1,0") + "</group>"));
        VERIFY_CONTAINS(refusal(map, R"({"command":"mergeLayerDown","layer":2})"), "differ in being solid");
        map.script(R"({"command":"ungroupLayer","layer":5})");
        QVERIFY(isSolidLayer(*map.level().findLayer(LayerId{4})));
        QVERIFY(ownOffsetOf(*map.level().findLayer(LayerId{3})) == (Vec2{105, 50}));
    }

    void aShortScriptCannotAskForGigabytes()
    {
        Opened map(level(usesT + row(1, "A", "6,0")));
        VERIFY_CONTAINS(refusal(map, R"({"command":"fillArea","layer":1,"area":[0,0,1,268000000]})"), "limit");
        const Result<> stamped =
            map.editor.run(StampTiles{LayerId{1}, {200, 200, std::vector<Gid>(40'000, 1)}, std::vector<Cell>(10'000)});
        VERIFY_CONTAINS(stamped ? "ran" : stamped.error().text(), "limit");
        map.script(R"({"command":"moveTiles","layers":[1],"area":[0,0,268000000,1],"from":[0,0],"to":[1,0]})");
        QCOMPARE(map.level().map().layers[0].tileAt({1, 0}), 6U);
    }
};

namespace {
const int awkwardLevelsTest = registered<AwkwardLevelsTest>();
}

} // namespace rehearsal::test

#include "AwkwardLevelsTest.moc"
