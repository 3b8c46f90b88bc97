#include "tests/core/Comparable.h"
#include "tests/support/Fixtures.h"

#include <QRegularExpression>

namespace rehearsal::test {

/// What must hold for every valid map that other people have published.
class PublicMapsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;

    static std::string otherName(const PublicMap& map)
    {
        return map.path + (syntaxNamedBy(map.path) == Syntax::Xml ? ".tmj" : ".tmx");
    }

    /// Tiled's own reading of a file, without what its version 1.8 itself reads differently in the two syntaxes.
    std::string asTiledReadsIt(const std::string& name) const
    {
        const std::string out = m_box.path(name + ".tiled.json");
        if (runProgram("tiled", {"--export-map", "json", m_box.path(name), out}).status != 0)
            return "Tiled refuses " + name;
        static const QRegularExpression unreliable(R"re(\n *"(repeat[xy]|encoding)":.*)re");
        return QString::fromStdString(readFile(out)).remove(unreliable).toStdString();
    }

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty(), "the public maps");
        m_box.copyTree(publicMaps);
    }

    void savingGivesTheSameBytes()
    {
        for (const PublicMap& map : listPublicMaps())
            QVERIFY2(Opened(m_box.path(map.path)).bytes() == readFile(m_box.path(map.path)), map.path.c_str());
    }

    void movingAnObjectChangesOnlyItsCoordinates()
    {
        static const QRegularExpression coordinates(R"re(( [xy]="|"[xy]": ?)[-0-9.e+]+)re");
        for (const PublicMap& map : listPublicMaps()) {
            Opened opened(m_box.path(map.path));
            if (opened.level().objects().empty())
                continue;
            const std::string before = opened.bytes();
            VERIFY_OK(opened.editor.run(MoveObjects{{opened.level().objects().back().id}, {16, -3}}));
            const std::string after = opened.bytes();
            QCOMPARE(std::ranges::count(changedLines(before, after), '\n'),
                     syntaxNamedBy(map.path) == Syntax::Xml ? 2 : 4);
            QVERIFY2(QString::fromStdString(before).remove(coordinates)
                         == QString::fromStdString(after).remove(coordinates),
                     map.path.c_str());
        }
    }

    void paintingACellChangesOneLine()
    {
        for (const PublicMap& map : listPublicMaps()) {
            Opened opened(m_box.path(map.path));
            const std::string before = opened.bytes();
            std::optional<PaintTiles> paint;
            forEachLayer(opened.level().map().layers, [&](const Layer& layer) {
                layer.cells.forEachTile(
                    [&](Cell cell, Gid gid) { paint = {layer.id, {{cell, gid ^ flippedVertically}}}; });
            });
            if (!paint)
                continue;
            VERIFY_OK(opened.editor.run(*paint));
            QVERIFY2(std::ranges::count(changedLines(before, opened.bytes()), '\n') == 2, map.path.c_str());
            const Opened again(m_box.write(map.path + ".painted" + extensionOf(map.path), opened.bytes()));
            QVERIFY2(again.level().map() == opened.level().map(), map.path.c_str());
        }
    }

    void convertingThereAndBackLosesNothingUnsaid()
    {
        for (const PublicMap& map : listPublicMaps()) {
            const Opened original(m_box.path(map.path));
            const Result<SavePlan> there = original.store.planSave(original.level(), m_box.path(otherName(map)));
            VERIFY_OK(there);
            const Opened converted(m_box.write(otherName(map), there->files.back().bytes));
            const std::string backName = map.path + ".back" + extensionOf(map.path);
            const Opened back(m_box.write(backName, converted.bytes(m_box.path(backName))));
            const bool same = comparable(back.level().map()) == comparable(original.level().map());
            const bool warned = std::ranges::any_of(
                there->losses, [](const Error& loss) { return loss.text().find("class member") != std::string::npos; });
            QVERIFY2(same || warned, map.path.c_str());
        }
    }

    void tiledReadsAConvertedMapTheSame()
    {
        REQUIRE_PRESENT(hasTiled(), "Tiled");
        int compared = 0;
        for (const PublicMap& map : listPublicMaps()) {
            const std::string text = readFile(m_box.path(map.path));
            // Tiled 1.8 knows no lists, and without a project it drops the members of classes.
            static const QRegularExpression tooNew(R"re(type"?[=:] ?"(class|list)")re");
            if (!map.tiledLoadsIt || !map.complete || QString::fromStdString(text).contains(tooNew))
                continue;
            m_box.write(otherName(map), Opened(m_box.path(map.path)).bytes(m_box.path(otherName(map))));
            QCOMPARE(map.path + changedLines(asTiledReadsIt(map.path), asTiledReadsIt(otherName(map))).substr(0, 300),
                     map.path);
            ++compared;
        }
        QVERIFY(compared > 100);
    }

    void savingElsewhereKeepsEveryPathWorking()
    {
        for (const PublicMap& map : listPublicMaps()) {
            const Opened original(m_box.path(map.path));
            const std::string name = "else where/moved" + extensionOf(map.path);
            const Opened moved(m_box.write(name, original.bytes(m_box.path(name))));
            const auto targets = [](const Level& level) {
                std::vector<std::string> all;
                forEachFile(level.map(), [&](const FileRef& file, FileRole) { all.push_back(file.target()); });
                return all;
            };
            QVERIFY2(targets(moved.level()) == targets(original.level()), map.path.c_str());
        }
    }
};

const int publicMapsTest = registered<PublicMapsTest>();

} // namespace rehearsal::test

#include "PublicMapsTest.moc"
