#pragma once

#include "app/actions/Actions.h"
#include "app/document/Session.h"

#include <QAction>
#include <QWidget>

namespace rehearsal {

// Menus whose entries are not all in the action table.

/// Lists the objects of a stack to pick from, or with none offers what can be done to the selection.
void showCanvasMenu(Document& document, const ObjectIds& stack, const Actions& actions, QWidget* parent);
/// Keeps the recent files listed above an action, in the menu that it is in.
void listRecentFilesIn(QAction* last, Session& session);

} // namespace rehearsal
