#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"
#include "app/window/DocumentTabs.h"

class QDockWidget;
class QMainWindow;

namespace rehearsal {

class BehaviorPanel;
class PlaytestsPanel;

/// The window's panels, each in a dock that is named after the action that shows it.
class Panels final : public QObject {
public:
    Panels(QMainWindow& window, Session& session, DocumentTabs& tabs, Actions& actions);

    template <typename Panel>
    Panel& find() const
    {
        return *parent()->findChild<Panel*>();
    }

    // Actions ask for these too often to search.
    BehaviorPanel& behavior() const { return *m_behavior; }
    PlaytestsPanel& playtests() const { return *m_playtests; }

    /// Whether it is open, and in front of those that it shares its place with.
    bool isShown(const char* id) const;
    void show(const char* id) const;
    void toggle(const char* id) const;
    /// Hides all that are open, or brings those back.
    void toggleAll();
    /// Gives the keyboard to the next open panel, or with -1 the one before. The canvas comes after the last.
    void focusNext(int way, QWidget* canvas) const;
    void bringBack();

private:
    QDockWidget* add(DocumentPanel* panel, const char* id, Qt::DockWidgetArea area);
    QDockWidget* dock(const char* id) const;

    void makeRoomForGraph(bool open);

    QMainWindow& m_window;
    Session& m_session;
    Actions& m_actions;
    BehaviorPanel* m_behavior;
    PlaytestsPanel* m_playtests;
    QByteArray m_beforeHiding;
    QList<int> m_heightsWithoutGraph{1, 1};
};

} // namespace rehearsal
