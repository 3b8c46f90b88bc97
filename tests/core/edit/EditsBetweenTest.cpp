#include "core/edit/EditsBetween.h"

#include "core/edit/journal/Records.h"
#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class EditsBetweenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFewChangesToALargeLevelWeighLittle()
    {
        std::string objects;
        for (int id = 1; id <= 2000; ++id)
            objects += "<object id=\"" + std::to_string(id) + "\"/>";
        const Sandbox box;
        Opened map(box.write("m.tmx", tmx(layerOf("Ground", std::vector(200, std::string(200, '#')))
                                              + R"(<objectgroup id="2">)" + objects + "</objectgroup>",
                                          R"(width="200" height="200")")));
        const Level before = map.level();
        for (const Command& command : std::vector<Command>{
                 PaintTiles{before.map().layers[0].id, {{{70, 90}, 2}}}, MoveObjects{{ObjectId{7}}, {1, 1}},
                 RemoveObjects{{ObjectId{9}}}, OrderObjects{{ObjectId{1}}, OrderObjects::To::Top},
                 OrderObjects{{ObjectId{2000}}, OrderObjects::To::Bottom},
                 AddLayer{LayerKind::Objects, {}, before.map().layers[0].id}})
            VERIFY_OK(map.editor.run(command));

        std::vector<Edit> edits = editsBetween(before.map(), map.level().map());
        QVERIFY(journal::weightOf(edits) < 1500);
        Level level = before;
        ChangeSet changes;
        for (Edit& edit : edits)
            apply(edit, level, map.store.editSources(), changes);
        QVERIFY(level == map.level());
    }
};

namespace {
const int editsBetweenTest = registered<EditsBetweenTest>();
}

} // namespace rehearsal::test

#include "EditsBetweenTest.moc"
