#include "tests/bench/Tables.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace rehearsal::bench {

int printTable(const std::map<QString, Table*>& tables)
{
    const QStringList arguments = QCoreApplication::arguments();
    if (!tables.contains(arguments.value(1)) || !QDir(sharedTools).exists()) {
        qWarning("This needs the name of a table in docs/performance.md, and the generators in %s",
                 qPrintable(sharedTools));
        return 2;
    }
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.path().toLocal8Bit());
    tables.at(arguments[1])(arguments.mid(2));
    return 0;
}

} // namespace rehearsal::bench
