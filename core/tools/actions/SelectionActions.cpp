#include "core/tools/actions/SelectionActions.h"

#include "core/level/ObjectGeometry.h"
#include "core/tools/objects/PointEditing.h"

namespace rehearsal {
namespace {

bool actsOnCells(const Workbench& bench)
{
    return bench.selection().empty() && !bench.focus().cells.empty();
}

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
    bench.perform([&](Transaction& transaction) {
        return transaction.run(command).map(
            [&] { bench.selectCells(bench.level().grid().carried(area, from, from + by)); });
    });
}

/// The tiles of a clip as a stamp, if that is all it has and the level has their tilesets.
std::optional<Stamp> stampOf(const Workbench& bench, const Clip& clip)
{
    const std::vector<Layer>& layers = clip.level.map().layers;
    const CellRect area = clip.area.bounds();
    if (layers.size() != 1 || layers[0].kind != LayerKind::Tiles || area.area() > limits::cells)
        return std::nullopt;
    const GidMap gids(TilesetTable(clip.level), TilesetTable(bench.level()), GidMap::Tables::OfTwoLevels);
    Stamp stamp{area.width, area.height, layers[0].cells.read(area),
                bench.level().grid().isStaggered() ? area.origin() : Cell()};
    for (Gid& gid : stamp.gids) {
        if (std::exchange(gid, gids(gid)) != 0 && gid == 0)
            return std::nullopt;
    }
    return stamp;
}

/// Where the clip goes on the layer of its kind that is nearest to hand.
Paste pasteOf(const Workbench& bench, const Clip& clip)
{
    const std::vector<Layer>& layers = clip.level.map().layers;
    return {.clip = clip, .layer = layers.size() == 1 ? bench.usableLayer(layers[0].kind) : LayerId::None};
}

class PasteGesture final : public Gesture {
public:
    PasteGesture(Workbench& bench, Paste command)
        : m_bench(bench)
        , m_command(std::move(command))
        , m_transaction(bench.editor())
    {}

    void update(const Pointer& pointer) override
    {
        const CellRect box = m_command.clip.area.bounds();
        const Cell at = cellAt(m_bench, pointer) - Cell{box.width / 2, box.height / 2};
        if (std::exchange(m_command.at, at) == at)
            return;
        if (const Result<> ran = m_transaction.runInstead(m_command); !ran)
            m_bench.refuse(ran.error());
        m_bench.selectCells(m_bench.level().grid().carried(m_command.clip.area, box.origin(), at));
    }

    Next pressed(Button button) override { return button == Button::Left ? Next::Finish : Next::Cancel; }
    void finish() override { m_transaction.commit(); }
    Sketch sketch() const override { return {.note = say("Tools", "Click to paste")}; }

private:
    Workbench& m_bench;
    Paste m_command;
    Transaction m_transaction;
};

} // namespace

bool hasSelection(const Workbench& bench)
{
    return !bench.selection().empty() || !bench.focus().cells.empty();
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
    const CellSet cells = actsOnCells(bench) ? bench.focus().cells : CellSet();
    std::vector<Command> commands{
        RemoveObjects{cells.empty() ? bench.selection() : objectsInCells(bench, cells, false)}};
    for (const LayerId layer : cells.empty() ? LayerIds() : usableTileLayers(bench, false))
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
        bench.changeBrush([&](Brush& brush) { brush.stamp = brush.stamp.reoriented(bench.level().grid(), how); });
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
    bench.perform([&](Transaction& transaction) {
        return transaction.run(ResizeLevel{bench.focus().cells.bounds(), true}).map([&] { bench.selectCells({}); });
    });
}

Clip copySelection(const Workbench& bench)
{
    if (!actsOnCells(bench))
        return Clip::of(bench.level(), bench.store(), {}, {}, bench.selection());
    LayerIds layers = usableTileLayers(bench, false);
    layers.push_back(bench.currentLayer());
    return Clip::of(bench.level(), bench.store(), layers, bench.focus().cells,
                    objectsInCells(bench, bench.focus().cells, false));
}

void paste(Workbench& bench, const Clip& clip, const Pointer& pointer)
{
    Paste command = pasteOf(bench, clip);
    if (std::optional<Stamp> stamp = stampOf(bench, clip)) {
        bench.selectCells({});
        bench.chooseTool(Tool::Stamp);
        bench.chooseStamp(std::move(*stamp));
    } else if (!clip.area.empty()) {
        bench.start(std::make_unique<PasteGesture>(bench, std::move(command)), pointer);
    } else {
        const Grid grid = bench.level().grid();
        Rect bounds;
        for (const ObjectPlace& place : clip.level.objects())
            bounds = bounds.united(screenBounds(clip.level.resolve(place.id), grid));
        const Vec2 at = grid.toLevel(pointer.position - shiftOf(bench, command.layer, pointer));
        command.by = bounds.valid() ? snapped(bench, at - grid.toLevel(bounds.centre()), {}) : Vec2();
        if (bench.run(command))
            bench.chooseTool(Tool::Select);
    }
}

void pasteInPlace(Workbench& bench, const Clip& clip)
{
    bench.perform([&](Transaction& transaction) {
        return transaction.run(pasteOf(bench, clip)).map([&] {
            clip.area.empty() ? bench.selectAdded() : bench.selectCells(clip.area);
        });
    });
}

} // namespace rehearsal
