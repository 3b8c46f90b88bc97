#pragma once

#include "core/edit/Differences.h"

#include <QString>

class QWidget;

namespace rehearsal {

/// Lists how a file on the disk differs from what the document has of it.
void showDifferences(const QString& name, const Result<std::vector<Difference>>& found, QWidget* parent);

} // namespace rehearsal
