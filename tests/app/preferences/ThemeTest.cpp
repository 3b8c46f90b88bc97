#include "app/preferences/Theme.h"

#include "app/preferences/PreferencesDialog.h"
#include "tests/app/window/Studio.h"

#include <QApplication>
#include <QComboBox>

namespace rehearsal::test {

class ThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThemeAppliesAtOnceAndIsKept()
    {
        const Sandbox box;
        Studio studio(box);
        studio.window.showPreferences().findChild<QComboBox*>("theme")->setCurrentIndex(static_cast<int>(Theme::Light));
        const QPalette light = QApplication::palette();
        applyTheme();
        QVERIFY(light.window().color().lightness() > 200 && light.text().color().lightness() < 60);
        QVERIFY(chosenTheme(studio.settings) == Theme::Light);
    }
};

namespace {
const int themeTest = registered<ThemeTest>();
}

} // namespace rehearsal::test

#include "ThemeTest.moc"
