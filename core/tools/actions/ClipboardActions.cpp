#include "core/tools/actions/ClipboardActions.h"

#include "core/level/ObjectGeometry.h"
#include "core/tools/DragEdit.h"
#include "core/tools/actions/SelectionActions.h"

namespace rehearsal {
namespace {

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
    if (gids.changesNothing())
        return stamp;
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
    PasteGesture(Workbench& bench, Paste command) : m_bench(bench), m_command(std::move(command)), m_edit(bench) {}

    void update(const Pointer& pointer) override
    {
        const CellRect box = m_command.clip.area.bounds();
        const Cell at = cellAt(m_bench, pointer) - Cell{box.width / 2, box.height / 2};
        if (std::exchange(m_command.at, at) == at)
            return;
        if (const Result<> ran = m_edit.replace({m_command}); !ran)
            m_bench.refuse(ran.error());
        m_area = m_bench.level().grid().carried(m_command.clip.area, box.origin(), at);
        if (!m_edit.isPutOff())
            m_bench.selectCells(m_area);
    }

    Next pressed(Button button) override { return button == Button::Left ? Next::Finish : Next::Cancel; }
    void finish() override
    {
        m_edit.finish([this] { m_bench.selectCells(m_area); });
    }
    Sketch sketch() const override
    {
        return {.cells = m_edit.isPutOff() ? m_area : CellSet(), .note = say("Tools", "Click to paste")};
    }

private:
    Workbench& m_bench;
    Paste m_command;
    /// Where the clip is.
    CellSet m_area;
    DragEdit m_edit;
};

} // namespace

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
    bench.runThen({pasteOf(bench, clip)},
                  [&] { clip.area.empty() ? bench.selectAdded() : bench.selectCells(clip.area); });
}

} // namespace rehearsal
