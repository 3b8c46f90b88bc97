#include "app/window/Panels.h"

#include "app/analysis/PlaytestsPanel.h"
#include "app/analysis/ProblemsPanel.h"
#include "app/controls/DocumentPanel.h"
#include "app/graph/BehaviorPanel.h"
#include "app/panels/HistoryPanel.h"
#include "app/panels/InspectorPanel.h"
#include "app/panels/LayersPanel.h"
#include "app/panels/MinimapPanel.h"
#include "app/panels/ObjectsPanel.h"
#include "app/panels/PrefabsPanel.h"
#include "app/panels/TerrainPanel.h"
#include "app/panels/TilesPanel.h"
#include "app/preview/PreviewPanel.h"
#include "app/preview/TimelinePanel.h"
#include "app/support/Conversions.h"
#include "app/tileset/TilesetEditor.h"
#include "core/tools/objects/Placing.h"

#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>

namespace rehearsal {
namespace {

QString hintWithoutLevel(std::string_view id)
{
    static const std::map<std::string_view, Phrase> hints{
        {"panel.layers", phrase("Panels", "Open a level to see its layers.")},
        {"panel.tiles", phrase("Panels", "Open a level to pick tiles to paint with.")},
        {"panel.prefabs", phrase("Panels", "Open a level to drag characters onto it.")},
        {"panel.preview", phrase("Panels", "Open a level to watch its characters play it.")},
        {"panel.inspector", phrase("Panels", "Open a level to edit what is selected in it.")},
        {"panel.objects", phrase("Panels", "Open a level to list its objects.")},
        {"panel.history", phrase("Panels", "Open a level to see its undo steps.")},
        {"panel.terrain", phrase("Panels", "Open a level to paint terrains.")},
        {"panel.minimap", phrase("Panels", "Open a level to see all of it at once.")},
        {"panel.timeline", phrase("Panels", "Open a level to rewind its run.")},
        {"panel.problems", phrase("Panels", "Open a level to have it checked.")},
        {"panel.playtests", phrase("Panels", "Open a level to run its playtests.")},
        {"panel.behavior", phrase("Panels", "Open a level to edit how its characters behave.")},
        {"panel.tileset", phrase("Panels", "Open a level to edit its tilesets.")},
    };
    return translated(hints.at(id));
}

} // namespace

Panels::Panels(QMainWindow& window, Session& session, DocumentTabs& tabs, Actions& actions)
    : QObject(&window)
    , m_window(window)
    , m_session(session)
    , m_actions(actions)
    , m_behavior(new BehaviorPanel(actions))
    , m_playtests(new PlaytestsPanel(actions))
{
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    constexpr Qt::DockWidgetArea bottom = Qt::BottomDockWidgetArea;
    auto* prefabs = new PrefabsPanel;
    auto* minimap = new MinimapPanel;
    const QList lefts{add(new LayersPanel(actions), "panel.layers", left),
                      add(new TilesPanel(actions), "panel.tiles", left), add(prefabs, "panel.prefabs", left)};
    const QList rights{add(new PreviewPanel(actions), "panel.preview", right),
                       add(new InspectorPanel(actions, session.prompts()), "panel.inspector", right)};
    window.tabifyDockWidget(lefts[0], add(new ObjectsPanel, "panel.objects", left));
    window.tabifyDockWidget(lefts[0], add(new HistoryPanel, "panel.history", left));
    window.tabifyDockWidget(lefts[1], add(new TerrainPanel(actions), "panel.terrain", left));
    window.tabifyDockWidget(rights[0], add(minimap, "panel.minimap", right));
    QDockWidget* timeline = add(new TimelinePanel(actions), "panel.timeline", bottom);
    auto* problems = new ProblemsPanel;
    window.tabifyDockWidget(timeline, add(problems, "panel.problems", bottom));
    window.tabifyDockWidget(timeline, add(m_playtests, "panel.playtests", bottom));
    connect(dock("panel.problems"), &QDockWidget::visibilityChanged, problems, &ProblemsPanel::setInFront);
    connect(problems, &ProblemsPanel::locateRequested, this,
            [&session](Document* document, const QString& missing) { session.locate(*document, missing); });
    const QList editors{add(m_behavior, "panel.behavior", bottom),
                        add(new TilesetEditor(actions), "panel.tileset", bottom)};
    for (QDockWidget* editor : editors) {
        window.tabifyDockWidget(timeline, editor);
        editor->hide();
    }

    window.setCorner(Qt::BottomLeftCorner, left);
    window.setCorner(Qt::BottomRightCorner, right);
    connect(editors[0]->toggleViewAction(), &QAction::toggled, this, &Panels::makeRoomForGraph);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    for (QDockWidget* front : lefts + rights + QList{timeline})
        front->raise();
    const int height = window.height();
    window.resizeDocks({lefts[0], rights[0]}, {270, std::min(448, window.width() * 3 / 10)}, Qt::Horizontal);
    window.resizeDocks(lefts, {height / 4, height * 3 / 10, height * 7 / 20}, Qt::Vertical);
    window.resizeDocks(rights, {height * 2 / 5, height / 2}, Qt::Vertical);
    window.resizeDocks({timeline}, {height / 5}, Qt::Vertical);

    connect(prefabs, &PrefabsPanel::activated, this, [&tabs](const QString& path) {
        tabs.canvas()->setFocus();
        placePrefab(tabs.canvas()->document().bench(), path.toStdString(), tabs.canvas()->pointerAtCentre());
    });
    connect(minimap, &MinimapPanel::pointed, this, [&tabs](QPointF centre) { tabs.canvas()->panTo(centre); });
    connect(&tabs, &DocumentTabs::viewChanged, minimap,
            [&tabs, minimap] { minimap->setVisibleArea(tabs.canvas() ? tabs.canvas()->visibleArea() : QRectF()); });
}

QDockWidget* Panels::add(DocumentPanel* panel, const char* id, Qt::DockWidgetArea area)
{
    const Keymap& keymap = m_actions.keymap();
    auto* added = new QDockWidget(keymap.entries()[keymap.indexOf(toQt(id))].name);
    added->setObjectName(id);
    added->setWidget(panel);
    m_window.addDockWidget(area, added);
    panel->setHintWithoutLevel(hintWithoutLevel(id));
    panel->setDocument(nullptr);
    connect(&m_session, &Session::currentChanged, panel, &DocumentPanel::setDocument);
    connect(added, &QDockWidget::visibilityChanged, m_actions.action(id),
            [added, action = m_actions.action(id)](bool shown) {
                added->setProperty("shown", shown);
                action->setChecked(shown);
            });
    return added;
}

/// A graph needs more width than the canvas has, and the preview beside it more than the inspector.
void Panels::makeRoomForGraph(bool open)
{
    const QList docks{dock("panel.preview"), dock("panel.inspector")};
    if (open)
        m_heightsWithoutGraph = {docks[0]->height(), docks[1]->height()};
    m_window.setCorner(Qt::BottomRightCorner, open ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea);
    m_window.resizeDocks(docks, open ? QList{m_window.height(), 1} : m_heightsWithoutGraph, Qt::Vertical);
}

QDockWidget* Panels::dock(const char* id) const
{
    return m_window.findChild<QDockWidget*>(QLatin1StringView(id), Qt::FindDirectChildrenOnly);
}

bool Panels::isShown(const char* id) const
{
    return dock(id)->property("shown").toBool();
}

void Panels::show(const char* id) const
{
    QDockWidget* shown = dock(id);
    const bool wasClosed = shown->isHidden();
    shown->show();
    shown->raise();
    if (shown->widget() == m_playtests && dock("panel.behavior")->isHidden() && dock("panel.tileset")->isHidden())
        m_window.resizeDocks({shown}, {std::max(dock("panel.timeline")->height(), m_window.height() * 3 / 10)},
                             Qt::Vertical);
    // The editors that share the timeline's place need more room than it does.
    if (wasClosed && m_window.dockWidgetArea(shown) == Qt::BottomDockWidgetArea
        && shown->objectName() != u"panel.timeline")
        m_window.resizeDocks({shown}, {std::max(dock("panel.timeline")->height(), m_window.height() * 21 / 50)},
                             Qt::Vertical);
}

void Panels::toggle(const char* id) const
{
    isShown(id) ? dock(id)->hide() : show(id);
}

void Panels::focusNext(int way, QWidget* canvas) const
{
    QList<QDockWidget*> docks = m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    docks.removeIf(
        [](const QDockWidget* each) { return !each->toggleViewAction()->isChecked() || !each->widget()->isEnabled(); });
    // The order of children changes as they are raised.
    std::ranges::sort(docks, {},
                      [this](const QDockWidget* each) { return m_actions.keymap().indexOf(each->objectName()); });
    const auto focused = std::ranges::find_if(
        docks, [](const QDockWidget* each) { return each->isAncestorOf(QApplication::focusWidget()); });
    QDockWidget* next = docks.value((focused - docks.begin() + way + docks.size() + 1) % (docks.size() + 1));
    QWidget* target = next ? next->widget() : canvas;
    if (next)
        next->raise();
    // Its largest control is what a panel is for.
    qint64 largest = 0;
    for (QWidget* part : next ? target->findChildren<QWidget*>() : QList<QWidget*>()) {
        const bool takesKeys =
            part->isVisibleTo(next) && part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0;
        if (const qint64 area = qint64{part->width()} * part->height(); takesKeys && area > largest) {
            largest = area;
            target = part;
        }
    }
    if (target) {
        target->activateWindow();
        target->setFocus(Qt::TabFocusReason);
    }
}

void Panels::toggleAll()
{
    if (!m_beforeHiding.isEmpty()) {
        bringBack();
        return;
    }
    m_beforeHiding = m_window.saveState();
    for (QDockWidget* each : m_window.findChildren<QDockWidget*>())
        each->hide();
}

void Panels::bringBack()
{
    m_window.restoreState(std::exchange(m_beforeHiding, {}));
}

} // namespace rehearsal
