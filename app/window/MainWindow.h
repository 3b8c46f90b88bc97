#pragma once

#include "app/graph/BehaviorPanel.h"
#include "app/preferences/PreferencesDialog.h"
#include "app/preview/PreviewPanel.h"
#include "app/window/Panels.h"
#include "app/window/ToolBar.h"

#include <QMainWindow>

namespace rehearsal {

/// Puts the tabs, panels and actions together. What they do is their own business.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// `prompts` and `settings` must outlive the window. The keymap, macros and journals are kept in `dataFolder`.
    MainWindow(Prompts& prompts, QSettings& settings, const QDir& dataFolder);
    ~MainWindow() override;

    Session& session() { return m_session; }
    DocumentTabs& tabs() { return *m_tabs; }
    const Actions& actionTable() const { return m_actions; }
    Panels& panels() { return *m_panels; }
    PreviewPanel& preview() { return m_panels->find<PreviewPanel>(); }
    /// The one that had the keyboard last: the level's, or the one for a tile's shapes. Null on the start page.
    CanvasView* activeCanvas() const
    {
        return m_sideCanvas && m_sideCanvas->isVisible() ? m_sideCanvas.get() : m_tabs->canvas();
    }
    BehaviorPanel& behavior() const { return m_panels->behavior(); }
    /// Null unless the keyboard was last in the behaviour's panel.
    GraphBench* activeGraph() const { return m_inGraph && behavior().isVisible() ? behavior().bench() : nullptr; }
    void showBehavior();
    PreferencesDialog& showPreferences();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void follow(Document* document);
    void followFocus(QWidget* focused);
    void settleInput(bool keepsGesture);
    void refresh();
    void reportKeymap();

    QSettings& m_settings;
    Session m_session;
    DocumentTabs* m_tabs;
    Actions m_actions;
    ToolBar* m_toolBar;
    Panels* m_panels = nullptr;
    QPointer<CanvasView> m_sideCanvas;
    bool m_inGraph = false;
};

} // namespace rehearsal
