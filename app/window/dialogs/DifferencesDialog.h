#pragma once

#include "app/document/Document.h"

class QWidget;

namespace rehearsal {

/// Lists how a file on the disk differs from what the document has of it.
void showDifferences(Document& document, const QString& file, QWidget* parent);

} // namespace rehearsal
