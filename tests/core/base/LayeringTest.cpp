#include "tests/support/Fixtures.h"

namespace rehearsal::test {

class LayeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLayerCheckRefusesArrowsThatPointTheWrongWay()
    {
        const Sandbox tree;
        tree.write("core/level/A.h", "#include \"core/base/B.h\"\n#include \"core/sim/C.h\"\n#include <QString>\n");
        tree.write("app/canvas/A.h", "#include <QString>\n#include \"app/panels/B.h\"\n");
        const Ran ran = runProgram(REHEARSAL_SOURCE "/.ci/check-layers", {tree.path()});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.out,
                 "core/level/A.h:2: core/level may not include core/sim\ncore/level/A.h:3: core may not include Qt\n"
                 "app/canvas/A.h:2: app/canvas may not include app/panels\n");
    }
};

namespace {
const int layeringTest = registered<LayeringTest>();
}

} // namespace rehearsal::test

#include "LayeringTest.moc"
