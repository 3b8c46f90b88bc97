#include "app/panels/LayersPanel.h"
#include "app/window/menus/Menus.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/actions/LayerActions.h"
#include "core/tools/actions/SelectionActions.h"

namespace rehearsal {

MenuSpec layerMenu(MenuContext at)
{
    const auto adding = [at](ActionSpec spec, LayerKind kind) {
        return at.onLevel(std::move(spec),
                          [kind](Workbench& bench) { bench.run(AddLayer{kind, {}, bench.currentLayer()}); });
    };
    const auto onLayer = [at](ActionSpec spec, MenuContext::BenchAction run) {
        return at.onLevel(std::move(spec), std::move(run),
                          [](const Workbench& bench) { return bench.currentLayer() != LayerId::None; });
    };
    const auto rename = [at](Workbench& /*bench*/) {
        at.window().panels().show("panel.layers");
        at.window().panels().find<LayersPanel>().renameCurrent();
    };
    const auto isSolid = [](const Workbench& bench) {
        const Layer* layer = bench.level().findLayer(bench.currentLayer());
        return layer && isSolidLayer(*layer);
    };
    return {
        phrase("Actions", "L&ayer"),
        {inSubmenu(
             phrase("Actions", "&New"),
             {adding({"layer.newTiles", phrase("Actions", "New &Tile Layer"), "grid-3x3"}, LayerKind::Tiles),
              adding({"layer.newObjects", phrase("Actions", "New &Object Layer"), "pentagon"}, LayerKind::Objects),
              adding({"layer.newImage", phrase("Actions", "New &Image Layer"), "image"}, LayerKind::Image),
              adding({"layer.newGroup", phrase("Actions", "New &Group"), "folder"}, LayerKind::Group),
              at.onLevel(
                  {"layer.byCopy", phrase("Actions", "New Layer by &Copy"), nullptr, {"Ctrl+J"}},
                  [](Workbench& bench) { newLayerFromSelection(bench, false); }, hasSelection),
              at.onLevel(
                  {"layer.byCut", phrase("Actions", "New Layer by C&ut"), nullptr, {"Ctrl+Shift+J"}},
                  [](Workbench& bench) { newLayerFromSelection(bench, true); }, hasSelection)}),
         {onLayer({"layer.rename", phrase("Actions", "R&ename Layer"), nullptr, {"F2"}}, rename),
          onLayer({"layer.duplicate", phrase("Actions", "&Duplicate Layer"), "back", {"Ctrl+Shift+D"}},
                  [](Workbench& bench) { bench.run(DuplicateLayers{bench.focus().layers}); }),
          onLayer({"layer.merge", phrase("Actions", "&Merge Layer Down"), "layer-backward"}, mergeLayerDown),
          onLayer({"layer.remove", phrase("Actions", "Dele&te Layer"), "trash"},
                  [](Workbench& bench) { bench.run(RemoveLayers{bench.focus().layers}); }),
          onLayer({"layer.group", phrase("Actions", "&Group Layers"), "folder"},
                  [](Workbench& bench) { bench.run(GroupLayers{bench.focus().layers}); }),
          onLayer({"layer.ungroup", phrase("Actions", "&Ungroup")},
                  [](Workbench& bench) { bench.run(UngroupLayer{bench.currentLayer()}); })},
         {onLayer(
              {.id = "layer.above", .label = phrase("Actions", "Layer &Above"), .keys = {"Ctrl+PgUp"}, .repeats = true},
              [](Workbench& bench) { chooseNeighbourLayer(bench, 1); }),
          onLayer({.id = "layer.below",
                   .label = phrase("Actions", "Layer &Below"),
                   .keys = {"Ctrl+PgDown"},
                   .repeats = true},
                  [](Workbench& bench) { chooseNeighbourLayer(bench, -1); }),
          onLayer({"layer.raise", phrase("Actions", "&Raise Layer"), "arrow-up", {"Ctrl+Shift+Up"}},
                  [](Workbench& bench) { shiftLayers(bench, 1); }),
          onLayer({"layer.lower", phrase("Actions", "Lo&wer Layer"), "arrow-down", {"Ctrl+Shift+Down"}},
                  [](Workbench& bench) { shiftLayers(bench, -1); })},
         {onLayer({"layer.hide", phrase("Actions", "Show or &Hide Layer"), "eye", {"Ctrl+H"}},
                  [](Workbench& bench) { toggleLayerField(bench, bench.focus().layers, "visible"); }),
          onLayer({"layer.lock", phrase("Actions", "&Lock or Unlock Layer"), "lock-fill", {"Ctrl+L"}},
                  [](Workbench& bench) { toggleLayerField(bench, bench.focus().layers, "locked"); }),
          onLayer({"layer.hideOthers", phrase("Actions", "Show or Hide &Other Layers"), nullptr, {"Ctrl+Shift+H"}},
                  [](Workbench& bench) { toggleOtherLayers(bench, "visible"); }),
          onLayer({"layer.lockOthers", phrase("Actions", "Loc&k or Unlock Other Layers"), nullptr, {"Ctrl+Shift+L"}},
                  [](Workbench& bench) { toggleOtherLayers(bench, "locked"); }),
          onLayer({.id = "layer.solid",
                   .label = phrase("Actions", "&Solid Layer"),
                   .checked = at.whether(&MenuContext::bench, isSolid)},
                  [](Workbench& bench) { toggleLayerSolid(bench, bench.currentLayer()); })}}};
}

} // namespace rehearsal
