#include "app/window/MainWindow.h"

#include "app/panels/HistoryPanel.h"
#include "app/panels/InspectorPanel.h"
#include "app/panels/LayersPanel.h"
#include "app/panels/PrefabsPanel.h"
#include "app/panels/TilesPanel.h"
#include "app/preferences/PreferencesDialog.h"
#include "app/support/Conversions.h"
#include "app/window/ActionTable.h"
#include "app/window/StatusBar.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace rehearsal {
namespace {

/// Raise it when panels come or go, so that stored layouts give way to the new default.
constexpr int layoutVersion = 1;

} // namespace

MainWindow::MainWindow(Prompts& prompts, QSettings& settings)
    : m_settings(settings)
    , m_session(prompts)
    , m_tabs(new DocumentTabs(m_session))
    , m_actions(makeActionTable(*this), settings)
    , m_preview(new PreviewPanel(m_actions))
{
    m_actions.setParent(this);
    setAcceptDrops(true);
    setCentralWidget(m_tabs);
    setStatusBar(new StatusBar(m_session, *m_tabs));
    m_actions.fill(*menuBar());
    m_actions.attach(KeyContext::Canvas, *m_tabs);
    addTools();
    resize(QSize(1680, 1000).boundedTo(screen()->availableSize() - QSize(16, 48)));
    addPanels();

    connect(&m_actions, &Actions::aboutToRun, this, &MainWindow::settleInput);
    connect(&m_session, &Session::currentChanged, this, &MainWindow::refresh);
    connect(&m_session, &Session::opened, this, [this](const Document* document) {
        for (const auto signal : {&Document::stepped, &Document::choiceChanged, &Document::titleChanged})
            connect(document, signal, this, &MainWindow::refresh);
    });

    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray(), layoutVersion);
    m_tabs->setGridVisible(settings.value("window/grid", true).toBool());
    refresh();
}

MainWindow::~MainWindow()
{
    // The widgets show the session's documents, so they must go before it does.
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
    m_session.disconnect();
    m_tabs->disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete m_tabs;
}

void MainWindow::addTools()
{
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    const std::vector<std::vector<const char*>> groups{
        {"file.open", "file.save"},
        {"edit.undo", "edit.redo"},
        {"tool.select", "tool.stamp", "tool.bucket", "tool.eraser"},
        {"view.zoomOut", "view.zoomIn", "view.fit", "view.grid", "view.solids"}};
    for (const std::vector<const char*>& group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const char* id : group)
            bar->addAction(m_actions.action(id));
    }
}

QDockWidget* MainWindow::addPanel(DocumentPanel* panel, const char* actionId, Qt::DockWidgetArea area)
{
    const Keymap& keymap = m_actions.keymap();
    auto* dock = new QDockWidget(keymap.entries()[keymap.indexOf(toQt(actionId))].name);
    dock->setObjectName(actionId);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    panel->setDocument(nullptr);
    connect(&m_session, &Session::currentChanged, panel, &DocumentPanel::setDocument);
    connect(dock->toggleViewAction(), &QAction::toggled, m_actions.action(actionId), &QAction::setChecked);
    return dock;
}

void MainWindow::addPanels()
{
    auto* prefabs = new PrefabsPanel;
    connect(prefabs, &PrefabsPanel::activated, this, [this](const QString& path) {
        m_tabs->canvas()->setFocus();
        m_session.current()->bench().placePrefab(path.toStdString(), m_tabs->canvas()->pointerAtCentre());
    });

    const QList left{addPanel(new LayersPanel, "panel.layers", Qt::LeftDockWidgetArea),
                     addPanel(new TilesPanel(*m_actions.action("tiles.solid")), "panel.tiles", Qt::LeftDockWidgetArea),
                     addPanel(prefabs, "panel.prefabs", Qt::LeftDockWidgetArea)};
    const QList right{addPanel(m_preview, "panel.preview", Qt::RightDockWidgetArea),
                      addPanel(new InspectorPanel, "panel.inspector", Qt::RightDockWidgetArea)};
    tabifyDockWidget(left[0], addPanel(new HistoryPanel, "panel.history", Qt::LeftDockWidgetArea));
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    left[0]->raise();
    resizeDocks({left[0], right[0]}, {260, std::min(448, width() * 3 / 10)}, Qt::Horizontal);
    resizeDocks(left, {height() / 4, height() * 3 / 10, height() * 9 / 20}, Qt::Vertical);
    resizeDocks(right, {height() * 2 / 5, height() / 2}, Qt::Vertical);
}

/// An action must find the level as the user sees it, with no drag half done and no value half entered.
void MainWindow::settleInput(const QString& actionId)
{
    if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()); line && line->isModified())
        Q_EMIT line->editingFinished();
    if (m_session.current() && actionId != toQt(cancelActionId) && !actionId.startsWith(u"view."))
        m_session.current()->bench().finishGesture();
}

void MainWindow::refresh()
{
    m_actions.refresh();
    const Document* document = m_session.current();
    setWindowTitle(document ? document->name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                                  + QStringLiteral("[*]")
                            : QString());
    if (document)
        setWindowModified(document->isModified());
}

void MainWindow::showPreferences()
{
    auto* dialog = new PreferencesDialog(m_actions.keymap(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    settleInput({});
    event->setAccepted(m_session.mayQuit());
    m_settings.setValue("window/geometry", saveGeometry());
    m_settings.setValue("window/panels", saveState(layoutVersion));
    m_settings.setValue("window/grid", m_tabs->isGridVisible());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_session.open(url.toLocalFile());
    }
}

} // namespace rehearsal
