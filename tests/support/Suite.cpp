#include "tests/support/Suite.h"

#include <map>

namespace rehearsal::test {
namespace {

std::map<QString, std::function<int(QStringList)>>& allTests()
{
    static std::map<QString, std::function<int(QStringList)>> tests;
    return tests;
}

} // namespace

int addTest(const char* name, std::function<int(QStringList)> run)
{
    allTests().emplace(QString(name).section("::", -1), std::move(run));
    return 0;
}

int runTests(QStringList arguments)
{
    if (arguments.size() > 1) {
        const QString name = arguments.takeAt(1);
        return allTests().at(name)(arguments);
    }
    int failures = 0;
    for (const auto& [name, run] : allTests())
        failures += run(arguments);
    return failures == 0 ? 0 : 1;
}

} // namespace rehearsal::test
