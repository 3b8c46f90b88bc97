#pragma once

#include <QStringList>

#include <functional>
#include <map>

namespace rehearsal::bench {

inline const QString sharedTools = REHEARSAL_SHARED "/tools/";

/// It takes the words after the table's name, which pick rows.
using Table = void(const QStringList& words);

// clang-format off
namespace actions { Table print; }
namespace answers { Table print; }
namespace frames { Table print; }
namespace history { Table print; }
namespace live { Table print; }
namespace peers { Table print; }
namespace scale { Table print; }
namespace tiled { Table print; }
namespace tools { Table print; }
// clang-format on

/// Prints the one that the program's arguments name, working in a folder of its own. Returns the exit status.
int printTable(const std::map<QString, Table*>& tables);

} // namespace rehearsal::bench
