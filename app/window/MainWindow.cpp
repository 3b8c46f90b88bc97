#include "app/window/MainWindow.h"

#include "app/actions/StrokeRelay.h"
#include "app/analysis/PlaytestsPanel.h"
#include "app/controls/NoticeStack.h"
#include "app/panels/InspectorPanel.h"
#include "app/tileset/TilesetImport.h"
#include "app/window/StartPage.h"
#include "app/window/StatusBar.h"
#include "app/window/menus/Menus.h"
#include "app/window/menus/PopupMenus.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

namespace rehearsal {
namespace {

/// Raise it when panels come or go, so that stored layouts give way to the new default.
constexpr int layoutVersion = 4;

} // namespace

MainWindow::MainWindow(Prompts& prompts, QSettings& settings, const QDir& dataFolder)
    : m_settings(settings)
    , m_session(prompts, settings, dataFolder)
    , m_tabs(new DocumentTabs(m_session))
    , m_actions(makeActionTable(*this), dataFolder.filePath(QStringLiteral("keymap.json")))
    , m_toolBar(new ToolBar(m_actions))
{
    m_actions.setParent(this);
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new NoticeStack(m_session.notices(), centralWidget()));
    column->addWidget(m_tabs, 1);
    setStatusBar(new StatusBar(m_session, *m_tabs, m_actions));
    addToolBar(m_toolBar);
    m_actions.fill(*menuBar());
    m_actions.attachCanvas(*m_tabs);
    new StrokeRelay(m_actions, *this);
    followMacros(MenuContext(*this), m_actions);
    listRecentFilesIn(m_actions.action("file.clearRecent"), m_session);
    resize(QSize(1680, 1000).boundedTo(screen()->availableSize() - QSize(16, 48)));
    m_panels = new Panels(*this, m_session, *m_tabs, m_actions);
    m_tabs->addStartPage(new StartPage(m_session, m_actions));

    connect(&m_actions, &Actions::aboutToRun, this, &MainWindow::settleInput);
    connect(&m_session, &Session::currentChanged, this, &MainWindow::refresh);
    // At once, so that the same levels open after a crash.
    for (const auto signal : {&Session::currentChanged, &Session::closing, &Session::saved})
        connect(&m_session, signal, this, [this] { m_session.remember(m_tabs->documents()); });
    connect(&m_actions.keymap(), &Keymap::changed, this, &MainWindow::reportKeymap);
    connect(&behavior(), &BehaviorPanel::choiceChanged, this, &MainWindow::refresh);
    connect(&m_panels->playtests(), &PlaytestsPanel::choiceChanged, &m_actions, &Actions::refresh,
            Qt::QueuedConnection);
    connect(&m_session, &Session::opened, this, &MainWindow::follow);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) { followFocus(now); });

    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/panels").toByteArray(), layoutVersion);
    m_tabs->setOptions({.grid = settings.value("window/grid", true).toBool(),
                        .links = settings.value("window/links", true).toBool(),
                        .trails = settings.value("window/trails", true).toBool()});
    m_tabs->setSnap(static_cast<Snap>(std::clamp(settings.value("window/snap", static_cast<int>(Snap::Pixels)).toInt(),
                                                 0, static_cast<int>(Snap::Grid))));
    reportKeymap();
    refresh();
}

MainWindow::~MainWindow()
{
    // The widgets show the session's documents, so they must go before it does.
    delete findChild<StrokeRelay*>();
    qApp->disconnect(this);
    for (const QObject* child : findChildren<QObject*>())
        child->disconnect(this);
    m_session.disconnect();
    m_tabs->disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
}

void MainWindow::follow(Document* document)
{
    for (const auto signal : {&Document::stepped, &Document::choiceChanged, &Document::titleChanged})
        connect(document, signal, this, &MainWindow::refresh);
    connect(document, &Document::menuWanted, this,
            [this, document](const ObjectIds& stack) { showCanvasMenu(*document, stack, m_actions, this); });
    connect(document, &Document::objectOpened, this, [this, document](ObjectId id) {
        if (isCharacter(document->level().resolve(id))) {
            showBehavior();
            return;
        }
        m_panels->show("panel.inspector");
        m_panels->find<InspectorPanel>().edit(document->level().resolve(id).shape() == Shape::Text ? "text" : "name");
    });
}

void MainWindow::followFocus(QWidget* focused)
{
    // A menu takes the keyboard for a moment, and is meant for whatever had it.
    if (!focused || qobject_cast<QMenu*>(focused) || qobject_cast<QMenuBar*>(focused))
        return;
    auto* canvas = qobject_cast<CanvasView*>(focused);
    CanvasView* side = m_tabs->isAncestorOf(focused) ? nullptr : canvas;
    const bool inGraph = focused->window()->windowType() == Qt::Popup ? m_inGraph : behavior().isAncestorOf(focused);
    if (std::pair(std::exchange(m_sideCanvas, side).get(), std::exchange(m_inGraph, inGraph))
        != std::pair(side, inGraph))
        refresh();
}

void MainWindow::showBehavior()
{
    m_panels->show("panel.behavior");
    behavior().view().setFocus();
}

/// An action must find the level as the user sees it, with no drag half done and no value half entered.
void MainWindow::settleInput(bool keepsGesture)
{
    m_panels->find<InspectorPanel>().settle();
    behavior().settle();
    QWidget* focused = QApplication::focusWidget();
    if (auto* number = qobject_cast<QAbstractSpinBox*>(focused))
        number->interpretText();
    else if (auto* choice = qobject_cast<QComboBox*>(focused); choice && choice->isEditable())
        Q_EMIT choice->lineEdit()->editingFinished();
    // A list's editor lies in its viewport, and enters its text as it loses the focus.
    else if (auto* list = qobject_cast<QLineEdit*>(focused)
                              ? qobject_cast<QAbstractItemView*>(focused->parent()->parent())
                              : nullptr)
        list->setFocus();
    if (activeCanvas() && !keepsGesture)
        activeCanvas()->document().bench().finishGesture();
}

void MainWindow::refresh()
{
    const Scope scope = activeCanvas() ? activeCanvas()->document().bench().scope() : Scope::Objects;
    m_actions.setScope(scope);
    m_toolBar->setScope(scope);
    m_actions.refresh();
    const Document* document = m_session.current();
    setWindowTitle(document ? document->name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))
                                  + QStringLiteral("[*]")
                            : QString());
    if (document)
        setWindowModified(document->isModified());
}

void MainWindow::reportKeymap()
{
    const QString key = QStringLiteral("keymap");
    Keymap& keymap = m_actions.keymap();
    const std::optional<Error>& problem = keymap.problem();
    if (!problem)
        m_session.notices().withdraw(key);
    else if (!keymap.isDamaged())
        m_session.notices().post({key, tr("Your shortcuts could not be stored. %1").arg(translated(*problem))});
    else
        m_session.notices().post(
            {key,
             tr("Your shortcuts cannot be read, and changes to them are not stored. %1").arg(translated(*problem)),
             {{"setKeymapAside", tr("Set the File Aside"), [&keymap] { keymap.setDamagedAside(); }}}});
}

PreferencesDialog& MainWindow::showPreferences()
{
    auto* dialog = new PreferencesDialog(m_actions.keymap(), m_session, m_settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return *dialog;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    settleInput(false);
    event->setAccepted(m_session.mayQuit());
    if (!event->isAccepted())
        return;
    m_panels->bringBack();
    m_session.remember(m_tabs->documents());
    m_settings.setValue("window/geometry", saveGeometry());
    m_settings.setValue("window/panels", saveState(layoutVersion));
    m_settings.setValue("window/grid", m_tabs->options().grid);
    m_settings.setValue("window/links", m_tabs->options().links);
    m_settings.setValue("window/trails", m_tabs->options().trails);
    m_settings.setValue("window/snap", static_cast<int>(m_tabs->snap()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList tilesets;
    for (const QUrl& url : event->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        const std::string extension = extensionOf(path.toStdString());
        if (isPicture(path) || extension == ".tsx" || extension == ".tsj")
            tilesets.append(path);
        else if ((extension == ".tx" || extension == ".tj") && m_session.current())
            m_session.current()->bench().choosePrefab(realPath(path.toStdString()));
        else if (url.isLocalFile())
            m_session.open(path);
    }
    if (!tilesets.isEmpty() && (m_session.current() || m_session.create({}))) {
        m_panels->show("panel.tiles");
        importTilesets(*m_session.current(), tilesets, m_session.waiter(), this);
    }
}

} // namespace rehearsal
