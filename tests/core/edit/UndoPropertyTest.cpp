#include "core/level/Identity.h"
#include "tests/core/Comparable.h"
#include "tests/core/formats/HandMade.h"
#include "tests/support/Fixtures.h"

#include <rapidcheck.h>

#include <iostream>

namespace rehearsal::test {
namespace {

int below(std::size_t limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(std::max<std::size_t>(limit, 1))));
}

template <typename T>
T oneOf(const std::vector<T>& choices)
{
    return choices.empty() ? T() : choices[below(choices.size())];
}

Property anyProperty(int depth = 0)
{
    const auto name = oneOf<std::string>({"z", "note", "hp", "a<&\"é/"});
    auto property =
        oneOf<Property>({{name, ValueType::String, oneOf<std::string>({"", " ", "two\nlines", "\n", "]]>\t'"})},
                         {name, ValueType::Float, below(1000) / 8.0 + 0.1},
                         {name, ValueType::Int, std::int64_t{below(100)} - 50},
                         {name, ValueType::Bool, true},
                         {name, ValueType::Color, Color{0x80102030}},
                         {name, ValueType::Object, static_cast<ObjectId>(below(9))}});
    if (depth < 2 && below(5) == 0) {
        property = {name, ValueType::List, {}};
        for (int item = below(3); item > 0; --item)
            property.members.emplace_back(anyProperty(depth + 1)).name.clear();
    }
    return property;
}

/// Any command, which may well be one that refuses.
Command anyCommand(const Level& level)
{
    std::vector<LayerId> layers;
    forEachLayer(level.map().layers, [&](const Layer& layer) { layers.push_back(layer.id); });
    const LayerId layer = oneOf(layers);
    ObjectIds ids;
    for (int count = 1 + below(3); count > 0 && !level.objects().empty(); --count)
        ids.push_back(level.objects()[below(level.objects().size())].id);
    const Subject subject = below(4) == 0 ? Subject(layer) : Subject(ids);
    const auto anyCell = [&] {
        return level.map().isInfinite() ? Cell{below(50) - 25, below(50) - 25} : Cell{below(4), below(3)};
    };
    const Vec2 by{below(64) / 4.0 - 8, below(3) * 0.1};
    const auto gid = static_cast<Gid>(below(4));

    static_assert(std::variant_size_v<Command> == 13, "Add the new command below");
    switch (below(13)) {
    case 0:
        return PlaceObject{below(4) == 0 ? LayerId::None : layer, {.name = "new", .x = by.x, .shape = Shape::Ellipse}};
    case 1:
        return MoveObjects{ids, by};
    case 2:
        return DuplicateObjects{ids, by};
    case 3:
        return RemoveObjects{ids};
    case 4:
        return FlipObjects{ids, below(2) == 0};
    case 5:
        return below(2) == 0 ? SetField{subject, "visible", below(2) == 0}
                             : SetField{subject, "name", oneOf<std::string>({"", "<b>"})};
    case 6:
        return SetProperty{subject, anyProperty()};
    case 7:
        return RemoveProperty{subject, anyProperty().name};
    case 8:
        return PaintTiles{layer, {{anyCell(), gid}, {anyCell(), 1}, {anyCell(), 0}}};
    case 9:
        return Fill{layer, anyCell(), gid};
    case 10:
        return RemoveComponent{ids, "Mover"};
    case 11:
        return SetTileProperty{{gid, 2}, anyProperty()};
    default:
        std::vector<std::string> files;
        forEachFile(level.map(), [&](const FileRef& file, FileRole) { files.push_back(file.target()); });
        return RelinkFile{oneOf(files), level.folder() + "/other.png"};
    }
}

} // namespace

class UndoPropertyTest : public QObject {
    Q_OBJECT

    static bool holdsFor(const std::string& path, int runs)
    {
        const auto property = [&] {
            Opened map(path);
            History history(map.editor);
            const Level original = map.level();
            for (int count = below(25); count > 0; --count) {
                const Level before = map.level();
                if (below(6) == 0)
                    below(2) == 0 ? history.undo() : history.redo();
                else if (!map.editor.run(anyCommand(map.level())))
                    RC_ASSERT(map.level().map() == before.map());
            }

            const std::string edited = map.bytes();
            RC_LOG(edited);
            Map expected = map.level().map();
            storeLinkedIds(expected);
            const Result<TiledFile> reread = TiledFile::read(edited, map.store.path(), original.assets().types);
            RC_ASSERT(reread.has_value());
            RC_ASSERT(comparable(std::get<Map>(reread->content())) == comparable(expected));

            const std::size_t steps = history.done();
            while (history.undo()) {
            }
            RC_ASSERT(map.level().map() == original.map());
            RC_ASSERT(std::ranges::equal(map.level().objects(), original.objects()));
            RC_ASSERT(map.bytes() == readFile(path));
            while (history.done() < steps)
                history.redo();
            RC_ASSERT(map.bytes() == edited);
        };
        rc::detail::TestParams parameters;
        parameters.seed = hashOf(fileNameOf(path));
        parameters.maxSuccess = runs;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
        rc::detail::printResultMessage(result, std::cout);
        return result.is<rc::detail::SuccessResult>();
    }

private Q_SLOTS:
    void anyCommandsReadBackAndUndoExactly()
    {
        const Sandbox box;
        QVERIFY(holdsFor(box.write("odd.tmx", oddXml), 400));
        QVERIFY(holdsFor(box.write("odd.tmj", oddJson), 400));
        QVERIFY(holdsFor(box.write("one-line.tmj", replaced(oddJson, "\n", "")), 100));
        QVERIFY(holdsFor(samples + "/meadow.tmx", 100));
    }

    void theSameHoldsOnPublicMaps()
    {
        REQUIRE_PRESENT(!listPublicMaps().empty(), "the public maps");
        for (const PublicMap& map : listPublicMaps())
            QVERIFY2(holdsFor(publicMaps + '/' + map.path, 8), map.path.c_str());
    }
};

const int undoPropertyTest = registered<UndoPropertyTest>();

} // namespace rehearsal::test

#include "UndoPropertyTest.moc"
