#include "tests/bench/Tables.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace rehearsal::bench;
    const QCoreApplication application(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return printTable({{"peers", peers::print}, {"answers", answers::print}, {"scale", scale::print}});
}
