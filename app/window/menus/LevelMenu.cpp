#include "app/document/PictureWatcher.h"
#include "app/tileset/TerrainPage.h"
#include "app/tileset/TilesetImport.h"
#include "app/window/dialogs/LevelDialogs.h"
#include "app/window/menus/Menus.h"
#include "core/edit/commands/Checks.h"
#include "core/tools/actions/SelectionActions.h"
#include "core/tools/actions/TileActions.h"

namespace rehearsal {
namespace {

/// Null if there is none, or its file is missing.
const Tileset* currentTileset(const Workbench& bench)
{
    return existing(bench.level(), bench.brush().tileset).value_or(nullptr);
}

bool hasStamp(const Workbench& bench)
{
    return !bench.brush().stamp.empty();
}

ActionGroup tilesetActions(MenuContext at)
{
    const auto add = [at](Workbench& /*bench*/) {
        importTilesets(
            at.document(),
            at.session().prompts().askFiles(
                MenuText::tr("Add Tileset"), at.session().nearestFolder(),
                MenuText::tr(
                    "Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)")),
            at.session().waiter(), &at.window());
    };
    const auto addTiles = [at](Workbench& bench) {
        addTileImages(
            at.document(), bench.brush().tileset,
            at.session().prompts().askFiles(MenuText::tr("Add Pictures to Collection"), at.session().nearestFolder(),
                                            MenuText::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)")),
            at.session().waiter());
    };
    const auto showProperties = [at](Workbench& bench) {
        at.window().panels().show("panel.inspector");
        bench.inspect(bench.brush().tileset);
    };
    return {
        at.onLevel({"level.addTileset", phrase("Actions", "&Add Tileset…"), "plus-lg"}, add),
        at.onLevel({"level.tilesetProperties", phrase("Actions", "T&ileset Properties"), "sliders"}, showProperties,
                   currentTileset),
        at.onLevel(
            {"level.tilesetGrid", phrase("Actions", "Tileset &Grid…"), "grid-3x3"},
            [at](Workbench& /*bench*/) { editTilesetGrid(at.document(), &at.window()); },
            [](const Workbench& bench) { return currentTileset(bench) && currentTileset(bench)->isSheet(); }),
        at.onLevel({"level.addTiles", phrase("Actions", "Add Pictures to C&ollection…"), "image"}, addTiles,
                   [](const Workbench& bench) { return currentTileset(bench) && !currentTileset(bench)->isSheet(); }),
        at.onLevel(
            {"level.extractTileset", phrase("Actions", "Move Tileset to Its Own &File"), "box-arrow-right"},
            [](Workbench& bench) { bench.run(ExtractTileset{bench.brush().tileset}); },
            [](const Workbench& bench) {
                return currentTileset(bench) && bench.level().findTileset(bench.brush().tileset)->source.empty();
            }),
        at.onLevel(
            {"level.removeTileset", phrase("Actions", "Re&move Tileset"), "trash"},
            [](Workbench& bench) { bench.run(RemoveTileset{bench.brush().tileset}); },
            [](const Workbench& bench) { return !bench.level().map().tilesets.empty(); })};
}

} // namespace

MenuSpec levelMenu(MenuContext at)
{
    const auto showProperties = [at](Workbench& bench) {
        at.window().panels().show("panel.inspector");
        bench.inspect(WholeLevel());
    };
    return {phrase("Actions", "Leve&l"),
            {{at.onLevel({"level.properties", phrase("Actions", "Level &Properties"), "sliders"}, showProperties),
              at.onLevel(
                  {"level.resize", phrase("Actions", "&Resize Level…"), "arrows-angle-expand"},
                  [at](Workbench& /*bench*/) { askToResize(at.document(), &at.window()); },
                  [](const Workbench& bench) { return !bench.level().map().isInfinite(); }),
              at.onLevel({"level.crop", phrase("Actions", "&Crop to Selection"), "crop"}, cropToSelection,
                         [](const Workbench& bench) { return !bench.focus().cells.empty(); })},
             tilesetActions(at),
             {at.onLevel({"level.nextTileset", phrase("Actions", "&Next Tileset"), nullptr, {"]"}},
                         [](Workbench& bench) { chooseNeighbourTileset(bench, 1); }),
              at.onLevel({"level.previousTileset", phrase("Actions", "Pre&vious Tileset"), nullptr, {"["}},
                         [](Workbench& bench) { chooseNeighbourTileset(bench, -1); }),
              at.onLevel({"level.reloadPictures", phrase("Actions", "Re&load Pictures"), nullptr, {"Ctrl+T"}},
                         [at](Workbench& /*bench*/) { at.document().findChild<PictureWatcher*>()->reload(); })},
             {at.onLevel(
                  {.id = "tiles.solid",
                   .label = phrase("Actions", "&Solid Tiles"),
                   .icon = "bricks",
                   .checked = at.whether(
                       &MenuContext::bench,
                       [](const Workbench& bench) { return areSolid(bench.level(), bench.brush().stamp.gids); })},
                  [](Workbench& bench) { toggleSolid(bench, bench.brush().stamp.gids); }, hasStamp),
              at.onLevel({"tiles.terrain", phrase("Actions", "Make &Terrain of Picked Tiles"), "magic"},
                         [at](Workbench& /*bench*/) { makeTerrain(at.document()); })}}};
}

} // namespace rehearsal
