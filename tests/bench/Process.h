#pragma once

#include <QStringList>

namespace rehearsal::bench {

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
};

/// Runs a program from start to end, and measures its time and peak memory. It ends the benchmark if that fails.
Cost measure(const QStringList& command, const char* input = "/dev/null");

/// By time.
Cost median(QList<Cost> costs);

} // namespace rehearsal::bench
