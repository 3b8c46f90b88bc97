#pragma once

#include "app/actions/Actions.h"

#include <QToolBar>

namespace rehearsal {

/// The main toolbar. It shows the tools for the kind of layer that is current, and the first of those for the other.
class ToolBar final : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Actions& actions);

    void setScope(Scope scope);

private:
    const Actions& m_actions;
    Scope m_scope = Scope::Any;
};

} // namespace rehearsal
