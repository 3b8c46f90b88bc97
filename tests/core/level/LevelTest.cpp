#include "core/level/LayerStyle.h"
#include "core/level/ObjectGeometry.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class LevelTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

private Q_SLOTS:
    void everyPointIsPickedInTheCellThatSurroundsIt()
    {
        for (int variant = 0; variant < 5 * 4; ++variant) {
            const Grid grid({.orientation = static_cast<Orientation>(variant / 4),
                             .width = 9,
                             .height = 7,
                             .tileWidth = 32,
                             .tileHeight = 20,
                             .hexSideLength = 8,
                             .staggerAxis = static_cast<StaggerAxis>(variant % 2),
                             .staggerIndex = static_cast<StaggerIndex>(variant / 2 % 2),
                             .skewX = 6,
                             .skewY = -4});
            for (int step = 0; step < 2000; ++step) {
                const Vec2 point = Vec2{-80.013, -60.007} + Cell{step % 50, step / 50}.corner() * 3.71;
                const Cell cell = grid.cellAt(point);
                QVERIFY2(encloses(grid.outlineOf(cell), point), qPrintable(QString::number(variant)));
                QVERIFY(grid.cellsIn(Rect::around(point, {})).contains(cell));
                QVERIFY(length(grid.toScreen(grid.toLevel(point)) - point) < 1e-9);
            }
        }
    }

    void isometricAndObliqueFollowTheReference()
    {
        const Grid isometric({.orientation = Orientation::Isometric, .height = 10, .tileWidth = 64, .tileHeight = 32});
        QVERIFY(isometric.toScreen({96, 32}) == (Vec2{384, 64}));
        const Grid oblique(
            {.orientation = Orientation::Oblique, .tileWidth = 16, .tileHeight = 8, .skewX = 4, .skewY = 2});
        QVERIFY(oblique.toScreen({32, 24}) == (Vec2{44, 28}));
    }

    void valuesComeFromObjectThenPrefabThenTileThenClass()
    {
        m_box.write("a.tiled-project", R"({"propertyTypes":[{"name":"Crate","type":"class","useAs":["object"],
            "members":[{"name":"a","type":"int","value":4},{"name":"d","type":"int","value":4}]}]})");
        m_box.write(
            "t.tsx",
            R"(<tileset name="t" tilewidth="10" tileheight="20" objectalignment="center"><tile id="2" type="Crate">
            <properties><property name="b" value="3"/><property name="c" value="3"/></properties></tile></tileset>)");
        m_box.write(
            "p.tx",
            R"(<template><tileset firstgid="7" source="t.tsx"/><object name="Box" gid="9" rotation="90" visible="0">
            <properties><property name="a" value="2"/><property name="b" value="2"/></properties></object></template>)");
        const Opened map(m_box.write(
            "m.tmx", tmx(R"(<objectgroup><object id="1" template="p.tx" x="50" y="50" width="99" rotation="0">
            <properties><property name="a" value="1"/></properties></object></objectgroup>)")));
        const ResolvedObject object = map.object(1);
        std::string values;
        for (const Property* property : object.properties())
            values += property->name + formatValue(property->value);
        QCOMPARE(values, "a1b2c3d4");
        QVERIFY(object.name == "Box" && object.className == "Crate" && object.rotation == 0 && !object.visible);
        QVERIFY(screenBounds(object, map.level().grid()) == (Rect{{45, 40}, {55, 60}}));
    }

    void groupsPassTheirStyleDown()
    {
        const Opened map(
            m_box.write("g.tmx", tmx(R"(<group offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#80ff00" locked="1">
            <imagelayer x="10" y="20" opacity="0.5" parallaxx="0.5" tintcolor="#80808080"/></group>)",
                                     R"(width="4" height="3" parallaxoriginx="20")")));
        const StyledLayer styled = styledLayers(map.level().map()).at(0);
        QVERIFY(styled.opacity == 0.25 && styled.locked && styled.visible);
        QCOMPARE(styled.tint.longName(), "#80408000");
        QVERIFY(styled.shift(map.level().map(), std::nullopt) == (Vec2{13, 20}));
        QVERIFY(styled.shift(map.level().map(), Vec2{120, 50}) == (Vec2{88, 20}));
    }

    void aSnapshotIsNotChangedByLaterEdits()
    {
        Opened map(samples + "/meadow.tmx");
        const Level snapshot = map.level();
        map.script(R"({"command":"moveObjects","ids":"all","dx":1,"dy":0})"
                   "\n"
                   R"({"command":"fill","layer":"Details","x":0,"y":0,"gid":5})");
        QVERIFY(snapshot != map.level());
        QVERIFY(snapshot == Opened(samples + "/meadow.tmx").level());
    }
};

const int levelTest = registered<LevelTest>();

} // namespace rehearsal::test

#include "LevelTest.moc"
