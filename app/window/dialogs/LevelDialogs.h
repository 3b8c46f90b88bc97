#pragma once

#include "app/document/Session.h"

class QWidget;

namespace rehearsal {

// Each opens a dialog, and acts when that is accepted.

void askForNewLevel(Session& session, QWidget* parent);
void askToResize(Document& document, QWidget* parent);

} // namespace rehearsal
