#pragma once

#include "app/actions/Actions.h"
#include "app/preview/PreviewPanel.h"
#include "app/window/DocumentTabs.h"

#include <QMainWindow>

namespace rehearsal {

/// Puts the tabs, panels and actions together. What they do is their own business.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Prompts& prompts, QSettings& settings);
    ~MainWindow() override;

    Session& session() { return m_session; }
    DocumentTabs& tabs() { return *m_tabs; }
    PreviewPanel& preview() { return *m_preview; }
    void showPreferences();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTools();
    void addPanels();
    QDockWidget* addPanel(DocumentPanel* panel, const char* actionId, Qt::DockWidgetArea area);
    void settleInput(const QString& actionId);
    void refresh();

    QSettings& m_settings;
    Session m_session;
    DocumentTabs* m_tabs;
    Actions m_actions;
    PreviewPanel* m_preview;
};

} // namespace rehearsal
