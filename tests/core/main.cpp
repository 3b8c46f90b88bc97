#include "tests/support/Suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return rehearsal::test::runTests(QCoreApplication::arguments());
}
