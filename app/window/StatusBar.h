#pragma once

#include "app/actions/Actions.h"
#include "app/window/DocumentTabs.h"

#include <QStatusBar>

namespace rehearsal {

/// Says what the tool does or why it cannot act, the cell under the pointer, and the zoom.
class StatusBar final : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Session& session, DocumentTabs& tabs, const Actions& actions, QWidget* parent = nullptr);
};

} // namespace rehearsal
