#pragma once

#include "app/actions/Actions.h"
#include "app/document/Document.h"

namespace rehearsal {

/// Lets the user find any action by its name, its menu or its keys, and runs it.
void showCommandPalette(const Actions& actions, Document* document, QWidget& window);
/// The same for an object or a layer, which it selects and brings into view.
void showGoTo(Document& document, QWidget& window);

} // namespace rehearsal
