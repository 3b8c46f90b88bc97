#include "tests/app/window/Studio.h"

#include <QApplication>
#include <QLineEdit>

namespace rehearsal::test {

/// What is typed and not yet entered is never lost.
class HalfTypedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLayersNameIsSaved()
    {
        const Sandbox box;
        Studio studio(box);
        studio.open(box.write("m.tmx", tmx(layerOf("Old", {"....", "....", "...."}))));
        studio.action("layer.rename").trigger();
        QTest::keyClicks(QApplication::focusWidget(), "New");
        Studio::press("Ctrl+S");
        VERIFY_CONTAINS(readFile(box.path("m.tmx")), R"(name="New")");
    }

    void aValueGoesToItsObjectWhenATileIsPicked()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.session().openSample("vault");
        studio.bench().select({ObjectId{10}});
        QTRY_COMPARE(studio.find<QLineEdit>("name").text(), "Guard 2");
        studio.find<QLineEdit>("name").setFocus();
        QTest::keyClicks(&studio.find<QLineEdit>("name"), "x");
        studio.bench().chooseStamp({1, 1, {1}});
        QTRY_VERIFY(studio.level().findObject(ObjectId{10})->name.find('x') != std::string::npos);
    }
};

namespace {
const int halfTypedTest = registered<HalfTypedTest>();
}

} // namespace rehearsal::test

#include "HalfTypedTest.moc"
