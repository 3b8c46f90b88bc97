#include "app/window/ToolBar.h"

#include "core/sim/brain/Vocabulary.h"

#include <QAction>

namespace rehearsal {

ToolBar::ToolBar(const Actions& actions) : QToolBar(tr("Tools")), m_actions(actions)
{
    setObjectName("tools");
    setMovable(false);
    setIconSize({18, 18});
    toggleViewAction()->setVisible(false);
}

void ToolBar::setScope(Scope scope)
{
    if (std::exchange(m_scope, scope) == scope)
        return;
    for (const QAction* action : actions()) {
        if (action->isSeparator())
            delete action;
    }
    clear();
    m_actions.addTo(*this, {"file.new", "file.open", "file.save", nullptr, "edit.undo", "edit.redo", nullptr,
                            "view.zoomOut", "view.zoomIn", "view.fit", "view.grid", "view.solids", nullptr,
                            "tool.select", "tool.stamp", nullptr});
    if (scope == Scope::Tiles)
        m_actions.addTo(*this, {"tool.terrain", "tool.bucket", "tool.shape", "tool.eraser", nullptr, "tool.area",
                                "tool.wand", "tool.sameTile", nullptr, "brush.random", "brush.ellipses"});
    else
        m_actions.addTo(*this,
                        {"tool.points", "tool.rectangle", "tool.point", "tool.ellipse", "tool.capsule", "tool.polygon",
                         "tool.tile", "tool.prefab", "tool.text", "tool.route", nullptr, "snap.grid"});
    m_actions.addTo(*this, {"object.flipHorizontally", "object.flipVertically", "object.turnLeft", "object.turnRight"});
}

} // namespace rehearsal
