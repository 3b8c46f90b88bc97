#include "core/tools/actions/SelectionActions.h"

#include "core/tools/actions/TileActions.h"
#include "core/tools/objects/PointEditing.h"

namespace rehearsal {
namespace {

ObjectIds selectableObjects(const Workbench& bench)
{
    const Layer* current = bench.level().findLayer(bench.currentLayer());
    const bool onlyCurrent = current && current->kind == LayerKind::Objects;
    ObjectIds ids;
    for (const StyledLayer& styled : styledLayers(bench.level().map())) {
        if (onlyCurrent ? styled.layer != current || styled.locked : !styled.usable())
            continue;
        for (const Cow<Object>& object : *styled.layer->objects)
            ids.push_back(object->id);
    }
    return ids;
}

void moveCells(Workbench& bench, Cell by, bool copy)
{
    const CellSet area = bench.focus().cells;
    const Cell from = area.bounds().origin();
    const MoveTiles command{usableTileLayers(bench, true),     area, from, from + by,
                            objectsInCells(bench, area, true), copy};
    bench.runThen({command}, [&] { bench.selectCells(bench.level().grid().carried(area, from, from + by)); });
}

} // namespace

bool hasSelection(const Workbench& bench)
{
    return !bench.selection().empty() || !bench.focus().cells.empty();
}

bool actsOnCells(const Workbench& bench)
{
    return bench.selection().empty() && !bench.focus().cells.empty();
}

void selectAll(Workbench& bench)
{
    if (bench.scope() == Scope::Tiles)
        bench.selectCells(CellSet(bench.level().cellBounds()));
    else
        bench.select(selectableObjects(bench));
}

void selectNone(Workbench& bench)
{
    bench.select({});
    bench.selectCells({});
}

void invertSelection(Workbench& bench)
{
    if (bench.scope() == Scope::Tiles) {
        bench.selectCells(CellSet(bench.level().cellBounds()).without(bench.focus().cells));
        return;
    }
    ObjectIds ids = selectableObjects(bench);
    std::erase_if(ids, [&](ObjectId id) { return std::ranges::binary_search(bench.selection(), id); });
    bench.select(std::move(ids));
}

void deleteSelection(Workbench& bench)
{
    if (bench.stepBack())
        return;
    bench.finishGesture();
    if (bench.tool() == Tool::EditPoints && !bench.focus().points.empty()) {
        deletePoints(bench);
        return;
    }
    if (!actsOnCells(bench)) {
        bench.run(RemoveObjects{bench.selection()});
        return;
    }
    const CellSet cells = bench.focus().cells;
    std::vector<Command> commands{RemoveObjects{objectsInCells(bench, cells, false)}};
    for (const LayerId layer : usableTileLayers(bench, false))
        commands.emplace_back(FillArea{layer, cells});
    if (const Result<StyledLayer> layer = paintableLayer(bench);
        commands.size() == 1 && !layer && bench.scope() == Scope::Tiles)
        bench.refuse(layer.error());
    bench.run(commands);
}

void duplicateSelection(Workbench& bench)
{
    if (actsOnCells(bench))
        moveCells(bench, {bench.focus().cells.bounds().width, 0}, true);
    else
        bench.run(DuplicateObjects{bench.selection(), bench.level().grid().levelStep()});
}

void nudgeSelection(Workbench& bench, Cell direction, bool wholeTiles)
{
    bench.setPivot({});
    if (actsOnCells(bench))
        moveCells(bench, direction, false);
    else
        bench.run(MoveObjects{bench.selection(),
                              direction.corner() * (wholeTiles ? bench.level().grid().levelStep() : Vec2{1, 1})});
}

void reorient(Workbench& bench, Reorientation how)
{
    using enum Reorientation;
    if (bench.scope() == Scope::Tiles || bench.tool() == Tool::TileObject)
        reorientStamp(bench, how);
    else if (how == TurnRight || how == TurnLeft)
        bench.run(RotateObjects{bench.selection(), how == TurnRight ? 90.0 : -90.0, bench.pivot()});
    else
        bench.run(FlipObjects{bench.selection(), how == FlipHorizontally ? Axis::Horizontal : Axis::Vertical});
}

void reorderSelection(Workbench& bench, OrderObjects::To to)
{
    const Layer& layer = *bench.level().findLayer(bench.level().placeOf(bench.selection()[0])->layer);
    if (layer.drawOrder == DrawOrder::TopDown)
        bench.refuse(
            {say("Tools",
                 "\"%1\" draws its objects from the top down. Set its draw order to \"index\" to order them by hand.")
                 .arg(layer.name)});
    else
        bench.run(OrderObjects{bench.selection(), to});
}

void makePrefab(Workbench& bench)
{
    const ObjectId id = bench.selection()[0];
    if (bench.run(MakePrefab{id}))
        bench.choosePrefab(std::string(bench.level().findObject(id)->prefab.target()));
}

void cropToSelection(Workbench& bench)
{
    bench.runThen({ResizeLevel{bench.focus().cells.bounds(), true}}, [&] { bench.selectCells({}); });
}

} // namespace rehearsal
