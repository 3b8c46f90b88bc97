#include "app/preferences/Theme.h"
#include "tests/bench/Tables.h"

#include <QApplication>

int main(int argc, char** argv)
{
    using namespace rehearsal::bench;
    const QApplication application(argc, argv);
    rehearsal::applyTheme();
    return printTable({{"tiled", tiled::print},
                       {"frames", frames::print},
                       {"tools", tools::print},
                       {"actions", actions::print},
                       {"live", live::print},
                       {"history", history::print}});
}
