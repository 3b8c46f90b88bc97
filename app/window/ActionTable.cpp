#include "app/window/ActionTable.h"

#include "app/window/MainWindow.h"
#include "app/window/PlayActions.h"
#include "core/sim/space/SolidRules.h"

#include <QCoreApplication>
#include <QDockWidget>

namespace rehearsal {
namespace {

/// What actions act on. Copies of it are captured by their functions.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    explicit Table(MainWindow& window) : m_window(&window) {}

    MenuSpec fileMenu() const
    {
        const auto severalOpen = [*this] { return session().documents().size() > 1; };
        return {phrase("Actions", "&File"),
                {{{.id = "file.open",
                   .label = phrase("Actions", "&Open…"),
                   .icon = "folder2-open",
                   .keys = {"Ctrl+O"},
                   .run = [*this] { session().askAndOpen(); }},
                  sample("file.meadow", phrase("Actions", "Open &Meadow Sample"), "meadow"),
                  sample("file.vault", phrase("Actions", "Open S&tealth Sample"), "vault"),
                  sample("file.hills", phrase("Actions", "Open P&latformer Sample"), "hills")},
                 {needingLevel({.id = "file.save",
                                .label = phrase("Actions", "&Save"),
                                .icon = "save",
                                .keys = {"Ctrl+S"},
                                .run = [*this] { session().save(document()); }}),
                  needingLevel({.id = "file.saveAs",
                                .label = phrase("Actions", "Save &As…"),
                                .keys = {"Ctrl+Shift+S"},
                                .run = [*this] { session().saveAs(document()); }})},
                 {{.id = "file.next",
                   .label = phrase("Actions", "&Next Level"),
                   .keys = {"Ctrl+Tab", "Alt+Right"},
                   .run = [*this] { m_window->tabs().cycle(1); },
                   .enabled = severalOpen},
                  {.id = "file.previous",
                   .label = phrase("Actions", "&Previous Level"),
                   .keys = {"Ctrl+Shift+Backtab", "Alt+Left"},
                   .run = [*this] { m_window->tabs().cycle(-1); },
                   .enabled = severalOpen}},
                 {needingLevel({.id = "file.close",
                                .label = phrase("Actions", "&Close"),
                                .keys = {"Ctrl+W"},
                                .run = [*this] { session().close(document()); }}),
                  {.id = "file.quit",
                   .label = phrase("Actions", "&Quit"),
                   .icon = "box-arrow-right",
                   .keys = {"Ctrl+Q"},
                   .run = [*this] { m_window->close(); }}}}};
    }

    MenuSpec editMenu() const
    {
        const auto naming = [*this](bool redo) {
            return [*this, redo] {
                const QString step = !isOpen() ? QString() : redo ? history().redoText() : history().undoText();
                return (redo ? tr("&Redo %1") : tr("&Undo %1")).arg(step).trimmed();
            };
        };
        return {phrase("Actions", "&Edit"),
                {{{.id = "edit.undo",
                   .label = phrase("Actions", "&Undo"),
                   .icon = "arrow-counterclockwise",
                   .keys = {"Ctrl+Z"},
                   .run = [*this] { history().undo(); },
                   .enabled = [*this] { return isOpen() && history().canUndo(); },
                   .text = naming(false),
                   .repeats = true},
                  {.id = "edit.redo",
                   .label = phrase("Actions", "&Redo"),
                   .icon = "arrow-clockwise",
                   .keys = {"Ctrl+Y", "Ctrl+Shift+Z"},
                   .run = [*this] { history().redo(); },
                   .enabled = [*this] { return isOpen() && history().canRedo(); },
                   .text = naming(true),
                   .repeats = true}},
                 {needingLevel({.id = "edit.selectAll",
                                .label = phrase("Actions", "Select &All"),
                                .keys = {"Ctrl+A"},
                                .run = [*this] { bench().selectAll(); }}),
                  needingSelection({.id = "edit.selectNone",
                                    .label = phrase("Actions", "Select &None"),
                                    .keys = {"Ctrl+Shift+A"},
                                    .run = [*this] { bench().select({}); }}),
                  needingLevel({.id = cancelActionId,
                                .label = phrase("Actions", "&Cancel Drag or Selection"),
                                .keys = {"Esc"},
                                .context = KeyContext::Canvas,
                                .run = [*this] { bench().escape(); }})},
                 {{.id = "edit.preferences",
                   .label = phrase("Actions", "&Preferences…"),
                   .icon = "gear",
                   .keys = {"Ctrl+,"},
                   .run = [*this] { m_window->showPreferences(); }}}}};
    }

    MenuSpec viewMenu() const
    {
        return {
            phrase("Actions", "&View"),
            {{needingLevel({.id = "view.zoomIn",
                            .label = phrase("Actions", "Zoom &In"),
                            .icon = "zoom-in",
                            .keys = {"Ctrl++", "Ctrl+="},
                            .run = [*this] { canvas().stepZoom(1); },
                            .repeats = true}),
              needingLevel({.id = "view.zoomOut",
                            .label = phrase("Actions", "Zoom &Out"),
                            .icon = "zoom-out",
                            .keys = {"Ctrl+-"},
                            .run = [*this] { canvas().stepZoom(-1); },
                            .repeats = true}),
              needingLevel({.id = "view.actualSize",
                            .label = phrase("Actions", "&Actual Size"),
                            .keys = {"Ctrl+0"},
                            .run = [*this] { canvas().setZoom(1); }}),
              needingLevel({.id = "view.fit",
                            .label = phrase("Actions", "&Fit Level"),
                            .icon = "arrows-fullscreen",
                            .keys = {"Ctrl+/"},
                            .run = [*this] { canvas().frameLevel(); }})},
             {{.id = "view.grid",
               .label = phrase("Actions", "Show &Grid"),
               .icon = "grid-3x3",
               .keys = {"Ctrl+G"},
               .run = [*this] { m_window->tabs().setGridVisible(!m_window->tabs().isGridVisible()); },
               .checked = [*this] { return m_window->tabs().isGridVisible(); }},
              needingLevel(
                  {.id = "view.solids",
                   .label = phrase("Actions", "Show What Is &Solid"),
                   .icon = "bricks",
                   .run = [*this] { canvas().setSolidsVisible(!canvas().areSolidsVisible()); },
                   .checked =
                       [*this] { return isOpen() && m_window->tabs().canvas() && canvas().areSolidsVisible(); }})},
             {panel("panel.layers", phrase("Actions", "&Layers")), panel("panel.tiles", phrase("Actions", "&Tiles")),
              panel("panel.prefabs", phrase("Actions", "&Prefabs")),
              panel("panel.preview", phrase("Actions", "Pre&view")),
              panel("panel.inspector", phrase("Actions", "I&nspector")),
              panel("panel.history", phrase("Actions", "&History"))}}};
    }

    MenuSpec toolsMenu() const
    {
        return {
            phrase("Actions", "&Tools"),
            {{tool(Tool::Select, {.id = "tool.select",
                                  .label = phrase("Actions", "&Select Objects"),
                                  .icon = "cursor",
                                  .keys = {"S"}}),
              tool(Tool::Stamp,
                   {.id = "tool.stamp", .label = phrase("Actions", "Stamp &Brush"), .icon = "brush", .keys = {"B"}}),
              tool(Tool::Bucket, {.id = "tool.bucket",
                                  .label = phrase("Actions", "Bucket &Fill"),
                                  .icon = "paint-bucket",
                                  .keys = {"F"}}),
              tool(Tool::Eraser,
                   {.id = "tool.eraser", .label = phrase("Actions", "&Eraser"), .icon = "eraser", .keys = {"E"}})}}};
    }

    MenuSpec layerMenu() const
    {
        const auto toggling = [*this](const char* field) {
            return [*this, field] { bench().toggleLayerField(bench().currentLayer(), field); };
        };
        return {phrase("Actions", "&Layer"),
                {{needingLevel({.id = "layer.above",
                                .label = phrase("Actions", "Layer &Above"),
                                .keys = {"Ctrl+PgUp"},
                                .run = [*this] { bench().chooseNeighbourLayer(1); },
                                .repeats = true}),
                  needingLevel({.id = "layer.below",
                                .label = phrase("Actions", "Layer &Below"),
                                .keys = {"Ctrl+PgDown"},
                                .run = [*this] { bench().chooseNeighbourLayer(-1); },
                                .repeats = true})},
                 {needingLevel({.id = "layer.hide",
                                .label = phrase("Actions", "Show or &Hide Layer"),
                                .icon = "eye",
                                .keys = {"Ctrl+H"},
                                .run = toggling("visible")}),
                  needingLevel({.id = "layer.lock",
                                .label = phrase("Actions", "&Lock or Unlock Layer"),
                                .icon = "lock-fill",
                                .keys = {"Ctrl+L"},
                                .run = toggling("locked")}),
                  needingLevel({.id = "layer.solid",
                                .label = phrase("Actions", "&Solid Layer"),
                                .run = [*this] { bench().toggleLayerSolid(bench().currentLayer()); },
                                .checked =
                                    [*this] {
                                        const Layer* layer =
                                            isOpen() ? document().level().findLayer(bench().currentLayer()) : nullptr;
                                        return layer && isSolidLayer(*layer);
                                    }}),
                  {.id = "tiles.solid",
                   .label = phrase("Actions", "Solid &Tiles"),
                   .icon = "bricks",
                   .run = [*this] { bench().toggleStampSolid(); },
                   .enabled = [*this] { return isOpen() && !bench().stamp().empty(); },
                   .checked = [*this] { return isOpen() && bench().isStampSolid(); }}}}};
    }

    MenuSpec objectMenu() const
    {
        const auto flipping = [*this](bool horizontally) {
            return [*this, horizontally] { bench().run(FlipObjects{bench().selection(), horizontally}); };
        };
        return {phrase("Actions", "&Object"),
                {{needingSelection({.id = "object.duplicate",
                                    .label = phrase("Actions", "D&uplicate"),
                                    .icon = "back",
                                    .keys = {"Ctrl+D"},
                                    .run = [*this] { bench().duplicateSelection(); }}),
                  needingSelection({.id = "object.delete",
                                    .label = phrase("Actions", "&Delete"),
                                    .icon = "trash",
                                    .keys = {"Del", "Backspace"},
                                    .run = [*this] { bench().run(RemoveObjects{bench().selection()}); }})},
                 {needingSelection({.id = "object.flipHorizontally",
                                    .label = phrase("Actions", "Flip &Horizontally"),
                                    .icon = "symmetry-vertical",
                                    .keys = {"X"},
                                    .run = flipping(true)}),
                  needingSelection({.id = "object.flipVertically",
                                    .label = phrase("Actions", "Flip &Vertically"),
                                    .icon = "symmetry-horizontal",
                                    .keys = {"Y"},
                                    .run = flipping(false)})},
                 {nudge("object.left", phrase("Actions", "Nudge Left"), "Left", {-1, 0}, false),
                  nudge("object.right", phrase("Actions", "Nudge Right"), "Right", {1, 0}, false),
                  nudge("object.up", phrase("Actions", "Nudge Up"), "Up", {0, -1}, false),
                  nudge("object.down", phrase("Actions", "Nudge Down"), "Down", {0, 1}, false)},
                 {nudge("object.tileLeft", phrase("Actions", "Move a Tile Left"), "Shift+Left", {-1, 0}, true),
                  nudge("object.tileRight", phrase("Actions", "Move a Tile Right"), "Shift+Right", {1, 0}, true),
                  nudge("object.tileUp", phrase("Actions", "Move a Tile Up"), "Shift+Up", {0, -1}, true),
                  nudge("object.tileDown", phrase("Actions", "Move a Tile Down"), "Shift+Down", {0, 1}, true)}}};
    }

private:
    Session& session() const { return m_window->session(); }
    bool isOpen() const { return session().current() != nullptr; }
    Document& document() const { return *session().current(); }
    Workbench& bench() const { return document().bench(); }
    QUndoStack& history() const { return document().undoStack(); }
    CanvasView& canvas() const { return *m_window->tabs().canvas(); }

    ActionSpec needingLevel(ActionSpec spec) const
    {
        spec.enabled = [*this] { return isOpen(); };
        return spec;
    }

    ActionSpec needingSelection(ActionSpec spec) const
    {
        spec.enabled = [*this] { return isOpen() && !bench().selection().empty(); };
        return spec;
    }

    ActionSpec tool(Tool which, ActionSpec spec) const
    {
        spec.run = [*this, which] { bench().chooseTool(which); };
        spec.checked = [*this, which] { return isOpen() && bench().tool() == which; };
        return needingLevel(std::move(spec));
    }

    ActionSpec nudge(const char* id, Phrase label, const char* key, Cell direction, bool wholeTiles) const
    {
        return needingSelection({.id = id,
                                 .label = label,
                                 .keys = {key},
                                 .context = KeyContext::Canvas,
                                 .run = [*this, direction, wholeTiles] { bench().nudge(direction, wholeTiles); },
                                 .repeats = true});
    }

    ActionSpec sample(const char* id, Phrase label, const char* name) const
    {
        return {.id = id, .label = label, .run = [*this, name] { session().openSample(QLatin1StringView(name)); }};
    }

    /// The dock has the action's id for its name.
    ActionSpec panel(const char* id, Phrase label) const
    {
        const auto toggler = [*this, id] {
            return m_window->findChild<QDockWidget*>(QLatin1StringView(id))->toggleViewAction();
        };
        return {.id = id,
                .label = label,
                .run = [toggler] { toggler()->trigger(); },
                .checked = [toggler] { return toggler()->isChecked(); }};
    }

    MainWindow* m_window;
};

} // namespace

ActionTable makeActionTable(MainWindow& window)
{
    const Table table(window);
    return {table.fileMenu(),  table.editMenu(),   table.viewMenu(), table.toolsMenu(),
            table.layerMenu(), table.objectMenu(), playMenu(window), gameKeys(window)};
}

} // namespace rehearsal
