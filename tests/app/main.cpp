#include "app/preferences/Theme.h"
#include "tests/support/Suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    rehearsal::applyTheme();
    return rehearsal::test::runTests(QCoreApplication::arguments());
}
