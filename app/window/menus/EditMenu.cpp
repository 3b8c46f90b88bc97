#include "app/document/Replay.h"
#include "app/document/journal/Journal.h"
#include "app/support/Conversions.h"
#include "app/window/Clipboard.h"
#include "app/window/ReplaceBar.h"
#include "app/window/menus/Menus.h"
#include "core/tools/actions/ClipboardActions.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/graph/GraphActions.h"

#include <QApplication>
#include <QClipboard>

namespace rehearsal {
namespace {

ActionGroup historyActions(MenuContext at)
{
    const auto editable = [at] { return at.isOpen() && !at.document().isLocked(); };
    const auto naming = [at](bool redo) {
        return [at, redo] {
            const QString step = !at.isOpen() ? QString()
                                 : redo       ? at.document().undoStack().redoText()
                                              : at.document().undoStack().undoText();
            return (redo ? MenuText::tr("&Redo %1") : MenuText::tr("&Undo %1")).arg(step).trimmed();
        };
    };
    return {
        {.id = "edit.undo",
         .label = phrase("Actions", "&Undo"),
         .icon = "arrow-counterclockwise",
         .keys = {"Ctrl+Z"},
         .run = [at] { at.document().undo(); },
         .enabled = [at, editable] { return editable() && at.document().undoStack().canUndo(); },
         .text = naming(false),
         .repeats = true},
        {.id = "edit.redo",
         .label = phrase("Actions", "&Redo"),
         .icon = "arrow-clockwise",
         .keys = {"Ctrl+Y", "Ctrl+Shift+Z"},
         .run = [at] { at.document().redo(); },
         .enabled = [at, editable] { return editable() && at.document().undoStack().canRedo(); },
         .text = naming(true),
         .repeats = true},
        {.id = "edit.replay",
         .label = phrase("Actions", "Replay &History"),
         .icon = "film",
         .run =
             [at] {
                 if (Replay& replay = Replay::of(at.document()); replay.isOn())
                     replay.end();
                 else
                     replay.begin();
             },
         .enabled = [at] { return at.isOpen() && (at.document().isLocked() || at.document().undoStack().canUndo()); },
         .checked = [at] { return at.isOpen() && at.document().isLocked(); }},
        {.id = "edit.clearHistory",
         .label = phrase("Actions", "Clear Histor&y…"),
         .run =
             [at] {
                 if (at.session().prompts().askToClearHistory(at.document().name()))
                     Journal::of(at.document()).clear();
             },
         .enabled = [at, editable] { return editable() && at.document().undoStack().count() > 0; }}};
}

bool copy(Workbench& bench)
{
    Clip clip = copySelection(bench);
    if (clip.empty())
        return bench.refuse({say("Clipboard", "There is nothing in the selection on the chosen layers.")}).has_value();
    putOnClipboard(std::move(clip));
    return true;
}

bool putStatesOnClipboard(const GraphBench& graph)
{
    const std::string text = copyStates(graph);
    if (text.empty())
        return graph.bench().refuse({say("Clipboard", "Select some states first.")}).has_value();
    QGuiApplication::clipboard()->setText(toQt(text));
    return true;
}

ActionGroup clipboardActions(MenuContext at)
{
    const auto pasting = [at](bool inPlace) {
        return [at, inPlace](Workbench& bench) {
            const Result<Clip> clip = takeFromClipboard(at.session().files(), at.session().waiter());
            at.window().activeCanvas()->setFocus();
            if (!clip)
                bench.refuse(clip.error());
            else
                inPlace ? pasteInPlace(bench, *clip) : paste(bench, *clip, at.window().activeCanvas()->pointer());
        };
    };
    const auto cut = [](Workbench& bench) {
        bench.selectPoints({});
        if (copy(bench))
            deleteSelection(bench);
    };
    const auto cutStates = [](GraphBench& graph) {
        if (putStatesOnClipboard(graph))
            deleteChoice(graph);
    };
    const auto pasteIntoGraph = [at](GraphBench& graph) {
        pasteStates(graph, QGuiApplication::clipboard()->text().toStdString(), at.window().behavior().view().pointed());
    };
    const auto duplicateStates = [](GraphBench& graph) {
        if (const std::string text = copyStates(graph); !text.empty())
            pasteStates(graph, text);
    };
    return {
        at.orInGraph(at.onCanvas({"edit.cut", phrase("Actions", "Cu&t"), "scissors", {"Ctrl+X"}}, cut, hasSelection),
                     cutStates),
        at.orInGraph(at.onCanvas({"edit.copy", phrase("Actions", "&Copy"), "files", {"Ctrl+C"}}, copy, hasSelection),
                     putStatesOnClipboard),
        at.orInGraph(at.onCanvas({"edit.paste", phrase("Actions", "&Paste"), "clipboard", {"Ctrl+V"}}, pasting(false)),
                     pasteIntoGraph),
        at.onCanvas({"edit.pasteInPlace", phrase("Actions", "Paste in P&lace"), nullptr, {"Ctrl+Shift+V"}},
                    pasting(true)),
        at.orInGraph(at.onCanvas({"edit.duplicate", phrase("Actions", "Duplicat&e"), "back", {"Ctrl+D"}},
                                 duplicateSelection, hasSelection),
                     duplicateStates),
        at.orInGraph(at.onCanvas({.id = "edit.delete",
                                  .label = phrase("Actions", "&Delete"),
                                  .icon = "trash",
                                  .keys = {"Del", "Backspace"},
                                  .keepsGesture = true},
                                 deleteSelection),
                     deleteChoice)};
}

} // namespace

MenuSpec editMenu(MenuContext at)
{
    const auto replace = [at](Workbench& /*bench*/) {
        at.window().tabs().currentWidget()->findChild<ReplaceBar*>()->begin();
    };
    return {
        phrase("Actions", "&Edit"),
        {historyActions(at),
         clipboardActions(at),
         {at.orInGraph(
              at.onCanvas({"edit.selectAll", phrase("Actions", "Select &All"), nullptr, {"Ctrl+A"}}, selectAll),
              selectAllStates),
          at.onCanvas({"edit.selectNone", phrase("Actions", "Select &None"), nullptr, {"Ctrl+Shift+A"}}, selectNone,
                      hasSelection),
          at.onCanvas({"edit.invert", phrase("Actions", "&Invert Selection"), nullptr, {"Ctrl+I"}}, invertSelection),
          at.onLevel({"edit.replace", phrase("Actions", "&Find and Replace Tiles"), "search", {"Ctrl+F"}}, replace)},
         {{.id = "edit.preferences",
           .label = phrase("Actions", "Preference&s…"),
           .icon = "gear",
           .keys = {"Ctrl+,"},
           .run = [at] { at.window().showPreferences(); }}}}};
}

MenuSpec canvasKeys(MenuContext at)
{
    const auto nudge = [at](const char* id, Phrase label, const char* key, Cell direction, bool wholeTiles) {
        return at.onCanvas(
            {.id = id, .label = label, .keys = {key}, .context = KeyContext::Canvas, .repeats = true},
            [=](Workbench& bench) { nudgeSelection(bench, direction, wholeTiles); },
            // The replay's slider needs the arrows.
            [at](const Workbench& bench) { return hasSelection(bench) && !at.document().isLocked(); });
    };
    const auto escape = [at](Workbench& bench) {
        if (at.document().isLocked())
            Replay::of(at.document()).end();
        else
            bench.escape();
    };
    const auto holdPan = [](bool held) {
        return [held] {
            if (auto* view = qobject_cast<PanZoomView*>(QApplication::focusWidget()))
                view->setPanHeld(held);
        };
    };
    return {phrase("Actions", "On the canvas"),
            {{{.id = "view.pan",
               .label = phrase("Actions", "Pan While Held"),
               .keys = {"Space"},
               .run = holdPan(true),
               .release = holdPan(false)},
              at.orInGraph(at.onCanvas({.id = "edit.cancel",
                                        .label = phrase("Actions", "Cancel Drag, Tool or Selection"),
                                        .keys = {"Esc"},
                                        .context = KeyContext::Canvas,
                                        .keepsGesture = true},
                                       escape),
                           &GraphBench::escape),
              at.onCanvas({.id = "edit.confirm",
                           .label = phrase("Actions", "Finish Drawing"),
                           .keys = {"Return", "Enter"},
                           .context = KeyContext::Canvas},
                          &Workbench::finishGesture),
              nudge("object.left", phrase("Actions", "Nudge Left"), "Left", {-1, 0}, false),
              nudge("object.right", phrase("Actions", "Nudge Right"), "Right", {1, 0}, false),
              nudge("object.up", phrase("Actions", "Nudge Up"), "Up", {0, -1}, false),
              nudge("object.down", phrase("Actions", "Nudge Down"), "Down", {0, 1}, false),
              nudge("object.tileLeft", phrase("Actions", "Move a Tile Left"), "Shift+Left", {-1, 0}, true),
              nudge("object.tileRight", phrase("Actions", "Move a Tile Right"), "Shift+Right", {1, 0}, true),
              nudge("object.tileUp", phrase("Actions", "Move a Tile Up"), "Shift+Up", {0, -1}, true),
              nudge("object.tileDown", phrase("Actions", "Move a Tile Down"), "Shift+Down", {0, 1}, true)}},
            false};
}

} // namespace rehearsal
