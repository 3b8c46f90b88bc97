#include "app/window/Palettes.h"
#include "app/window/menus/Menus.h"

namespace rehearsal {

MenuSpec viewMenu(MenuContext at)
{
    const auto viewing = [at](ActionSpec spec, const std::function<void(CanvasView&)>& run) {
        spec.keepsGesture = true;
        return at.onCanvas(std::move(spec), [at, run](Workbench& /*bench*/) { run(*at.window().activeCanvas()); });
    };
    const auto option = [at](ActionSpec spec, bool CanvasOptions::* member) {
        spec.keepsGesture = true;
        spec.checked = [at, member] { return at.window().tabs().options().*member; };
        spec.run = [at, member] {
            CanvasOptions options = at.window().tabs().options();
            options.*member = !(options.*member);
            at.window().tabs().setOptions(options);
        };
        return spec;
    };
    // Choosing the one that is on goes back to the usual one, so that a toolbar button can switch it off.
    const auto snapping = [at](ActionSpec spec, Snap snap) {
        spec.checked = [at, snap] { return at.window().tabs().snap() == snap; };
        spec.run = [at, snap] { at.window().tabs().setSnap(at.window().tabs().snap() == snap ? Snap::Pixels : snap); };
        return spec;
    };
    const auto panel = [at](ActionSpec spec) {
        spec.checked = [at, id = spec.id] { return at.window().panels().isShown(id.c_str()); };
        spec.run = [at, id = spec.id] { at.window().panels().toggle(id.c_str()); };
        return spec;
    };
    return {
        phrase("Actions", "&View"),
        {{{.id = "view.commands",
           .label = phrase("Actions", "Command Palette…"),
           .keys = {"Ctrl+Shift+P"},
           .run =
               [at] {
                   showCommandPalette(at.window().actionTable(), at.isOpen() ? &at.document() : nullptr, at.window());
               }},
          at.onLevel({"view.goTo", phrase("Actions", "Go to Object or Layer…"), nullptr, {"Ctrl+P"}},
                     [at](Workbench& /*bench*/) { showGoTo(at.document(), at.window()); })},
         {viewing({.id = "view.zoomIn",
                   .label = phrase("Actions", "Zoom &In"),
                   .icon = "zoom-in",
                   .keys = {"Ctrl++", "Ctrl+="},
                   .repeats = true},
                  [](CanvasView& view) { view.stepZoom(1); }),
          viewing({.id = "view.zoomOut",
                   .label = phrase("Actions", "Zoom &Out"),
                   .icon = "zoom-out",
                   .keys = {"Ctrl+-"},
                   .repeats = true},
                  [](CanvasView& view) { view.stepZoom(-1); }),
          viewing({"view.actualSize", phrase("Actions", "&Actual Size"), nullptr, {"Ctrl+0"}},
                  [](CanvasView& view) { view.setZoom(1); }),
          viewing({"view.fit", phrase("Actions", "&Fit Level"), "arrows-fullscreen", {"Ctrl+/"}},
                  &CanvasView::frameLevel)},
         {option({"view.grid", phrase("Actions", "Show &Grid"), "grid-3x3", {"Ctrl+G"}}, &CanvasOptions::grid),
          option({"view.solids", phrase("Actions", "Show What Is &Solid"), "bricks"}, &CanvasOptions::solids),
          option({"view.links", phrase("Actions", "Show All &Links")}, &CanvasOptions::links),
          option({"view.trails", phrase("Actions", "Show Trails")}, &CanvasOptions::trails),
          option({"view.highlight", phrase("Actions", "&Highlight Current Layer"), "layers-half", {"H"}},
                 &CanvasOptions::highlight)},
         inSubmenu(phrase("Actions", "S&napping"),
                   {snapping({"snap.none", phrase("Actions", "&No Snapping")}, Snap::None),
                    snapping({"snap.pixels", phrase("Actions", "Snap to &Pixels")}, Snap::Pixels),
                    snapping({"snap.fine", phrase("Actions", "Snap to &Fine Grid")}, Snap::FineGrid),
                    snapping({"snap.grid", phrase("Actions", "Snap to &Grid"), "magnet"}, Snap::Grid)}),
         {panel({"panel.layers", phrase("Actions", "La&yers")}),
          panel({"panel.objects", phrase("Actions", "O&bjects")}),
          panel({"panel.history", phrase("Actions", "Histo&ry")}), panel({"panel.tiles", phrase("Actions", "&Tiles")}),
          panel({"panel.terrain", phrase("Actions", "Terrain")}),
          panel({"panel.prefabs", phrase("Actions", "&Prefabs")}),
          panel({"panel.preview", phrase("Actions", "Pre&view")}),
          panel({"panel.minimap", phrase("Actions", "&Minimap")}),
          panel({"panel.inspector", phrase("Actions", "Inspe&ctor")}),
          panel({"panel.timeline", phrase("Actions", "Timeline")}),
          panel({"panel.problems", phrase("Actions", "Problems")}),
          panel({"panel.playtests", phrase("Actions", "Playtests")}),
          panel({"panel.behavior", phrase("Actions", "Behavio&ur")}),
          panel({"panel.tileset", phrase("Actions", "Tileset &Editor"), "pencil-square"})},
         {at.onLevel(
              {"view.panels", phrase("Actions", "Hi&de or Show All Panels"), nullptr, {"Tab"}, KeyContext::Canvas},
              [at](Workbench& /*bench*/) { at.window().panels().toggleAll(); }),
          at.onLevel({"view.nextPanel", phrase("Actions", "Next Panel"), nullptr, {"F12"}},
                     [at](Workbench& /*bench*/) { at.window().panels().focusNext(1, at.window().tabs().canvas()); }),
          at.onLevel(
              {"view.previousPanel", phrase("Actions", "Previous Panel"), nullptr, {"Shift+F12"}},
              [at](Workbench& /*bench*/) { at.window().panels().focusNext(-1, at.window().tabs().canvas()); })}}};
}

} // namespace rehearsal
