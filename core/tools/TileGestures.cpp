#include "core/tools/Workbench.h"

namespace rehearsal {
namespace {

using Begun = Result<std::unique_ptr<Gesture>>;

/// A gesture that edits each time the pointer enters another cell.
class CellGesture : public Gesture {
public:
    explicit CellGesture(Workbench& bench) : m_bench(bench), m_transaction(bench.editor()) {}

    void update(const Pointer& pointer) final
    {
        const Cell cell = m_bench.cellAt(pointer);
        if (const std::optional<Cell> last = std::exchange(m_last, cell); last != cell)
            enter(m_bench, m_transaction, last.value_or(cell), cell);
    }

    void finish() final { m_transaction.commit(); }

private:
    virtual void enter(const Workbench& bench, Transaction& transaction, Cell from, Cell to) = 0;

    Workbench& m_bench;
    Transaction m_transaction;
    std::optional<Cell> m_last;
};

class StrokeGesture final : public CellGesture {
public:
    StrokeGesture(Workbench& bench, bool erases) : CellGesture(bench), m_erases(erases) {}

private:
    void enter(const Workbench& bench, Transaction& transaction, Cell from, Cell to) override
    {
        const CellRect extent = bench.level().extentOf(*bench.level().findLayer(bench.currentLayer()));
        PaintTiles command{bench.currentLayer()};
        // A quick hand skips cells between two events.
        for (const Cell cell : cellsOnLine(from, to)) {
            for (const PaintTiles::Dab& dab :
                 m_erases ? std::vector<PaintTiles::Dab>{{cell, 0}} : bench.stamp().dabsAt(cell)) {
                if (extent.contains(dab.cell))
                    command.dabs.push_back(dab);
            }
        }
        if (!command.dabs.empty())
            transaction.run(command);
    }

    bool m_erases;
};

class FillGesture final : public CellGesture {
public:
    using CellGesture::CellGesture;

private:
    void enter(const Workbench& bench, Transaction& transaction, Cell /*from*/, Cell to) override
    {
        transaction.runInstead(Fill{bench.currentLayer(), to, std::ranges::max(bench.stamp().gids)});
    }
};

class CaptureGesture final : public Gesture {
public:
    CaptureGesture(Workbench& bench, const Pointer& start) : m_bench(bench), m_start(bench.cellAt(start)) {}

    void update(const Pointer& pointer) override
    {
        const Level& level = m_bench.level();
        const Layer& layer = *level.findLayer(m_bench.currentLayer());
        m_area = CellRect::between(m_start, m_bench.cellAt(pointer)).intersected(level.extentOf(layer));
        m_band = level.grid().boundsOf(m_area.moved(layer.firstCell())).moved(m_bench.shiftOf(layer.id, pointer));
    }

    void finish() override
    {
        const TileGrid& cells = m_bench.level().findLayer(m_bench.currentLayer())->cells;
        const CellRect area = m_area.intersected(cells.roughBounds());
        if (Stamp stamp{area.width, area.height, cells.read(area)}; !stamp.empty())
            m_bench.chooseStamp(std::move(stamp));
    }

    Rect band() const override { return m_band; }

private:
    Workbench& m_bench;
    Cell m_start;
    CellRect m_area;
    Rect m_band;
};

template <typename Painting, typename... Arguments>
Begun beginPainting(Workbench& bench, const Pointer& pointer, Button button, Arguments... arguments)
{
    return bench.paintableLayer().and_then([&](const StyledLayer& /*layer*/) -> Begun {
        if (button == Button::Right)
            return std::make_unique<CaptureGesture>(bench, pointer);
        if (bench.stamp().empty())
            return failure(say("Tools", "Pick a tile first: click one in Tiles, or right-click one in the level."));
        return std::make_unique<Painting>(bench, arguments...);
    });
}

} // namespace

Begun beginStamp(Workbench& bench, const Pointer& pointer, Button button)
{
    return beginPainting<StrokeGesture>(bench, pointer, button, false);
}

Begun beginFill(Workbench& bench, const Pointer& pointer, Button button)
{
    return beginPainting<FillGesture>(bench, pointer, button);
}

Begun beginErase(Workbench& bench, const Pointer& /*pointer*/, Button button)
{
    return bench.paintableLayer().map([&](const StyledLayer& /*layer*/) -> std::unique_ptr<Gesture> {
        return button == Button::Left ? std::make_unique<StrokeGesture>(bench, true) : nullptr;
    });
}

} // namespace rehearsal
