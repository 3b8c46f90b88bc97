#include "core/tools/DragEdit.h"
#include "core/tools/tiles/CellPlans.h"

namespace rehearsal {
namespace {

/// What the tool takes for a drag. The modifiers that were down at its start have another meaning.
CellSet cellsFor(const Workbench& bench, const Pointer& start, const Pointer& now)
{
    const Layer& layer = *bench.level().findLayer(bench.currentLayer());
    const Cell cell = cellAt(bench, now);
    if (bench.tool() == Tool::Wand)
        return bench.areaAround(cell);
    if (bench.tool() == Tool::SameTile)
        return ReplaceTiles{.find = layer.tileAt(cell)}.matchesIn(bench.level(), layer);
    if (!now.hasLeft(start) && !start.shift && !start.control)
        return {};
    return CellSet(boxBetween(cellAt(bench, start), cell, now.shift && !start.shift, now.control && !start.control));
}

CellSet combined(const CellSet& old, const CellSet& cells, const Pointer& start)
{
    if (start.control)
        return start.shift ? old.intersected(cells) : old.without(cells);
    return start.shift ? old.united(cells) : cells;
}

Plan planSelection(Workbench& bench, const Pointer& start, const Pointer& now)
{
    const CellSet cells = cellsFor(bench, start, now);
    return {{.cells = cells,
             .erases = start.control && !start.shift,
             .note = cells.empty() ? Message() : sizeNote(cells.bounds())},
            [&bench, cells, start] { bench.selectCells(combined(bench.focus().cells, cells, start)); }};
}

bool grabsSelection(const Workbench& bench, const Pointer& pointer)
{
    return !pointer.shift && !pointer.control && bench.focus().cells.contains(cellAt(bench, pointer));
}

class AreaMoveGesture final : public Gesture {
public:
    AreaMoveGesture(Workbench& bench, const Pointer& start)
        : m_bench(bench)
        , m_start(start)
        , m_command{usableTileLayers(bench, !start.alt), bench.focus().cells, cellAt(bench, start),
                    cellAt(bench, start), objectsInCells(bench, bench.focus().cells, !start.alt)}
        , m_edit(bench)
    {}

    void update(const Pointer& pointer) override
    {
        m_dragged = m_dragged || pointer.hasLeft(m_start);
        MoveTiles next = m_command;
        next.to = keptInside(cellAt(m_bench, pointer));
        next.copy = pointer.control;
        if (!m_dragged || (next.to == m_command.to && next.copy == m_command.copy))
            return;
        if (m_edit.replace({next}))
            m_command = std::move(next);
        else
            m_edit.replace({m_command});
        if (!m_edit.isPutOff())
            m_bench.selectCells(target());
    }

    void finish() override
    {
        m_edit.finish([this] { m_bench.selectCells(target()); });
        if (!m_dragged)
            planSelection(m_bench, m_start, m_start).act();
    }

    Sketch sketch() const override
    {
        const Cell by = m_command.to - m_command.from;
        return {.cells = m_edit.isPutOff() ? target() : CellSet(),
                .note = m_dragged ? pointNote(by.corner()) : Message()};
    }

private:
    CellSet target() const { return m_bench.level().grid().carried(m_command.area, m_command.from, m_command.to); }

    Cell keptInside(Cell to) const
    {
        if (m_bench.level().map().isInfinite())
            return to;
        const CellRect room = m_bench.level().cellBounds();
        const CellRect box = m_command.area.bounds();
        const Cell by = to - m_command.from;
        return m_command.from
               + Cell{std::max(-box.x, std::min(by.x, room.right() - box.right())),
                      std::max(-box.y, std::min(by.y, room.bottom() - box.bottom()))};
    }

    Workbench& m_bench;
    Pointer m_start;
    MoveTiles m_command;
    bool m_dragged = false;
    DragEdit m_edit;
};

} // namespace

Sketch previewSelectCells(const Workbench& bench, const Pointer& pointer)
{
    if (grabsSelection(bench, pointer))
        return {};
    const Cell cell = cellAt(bench, pointer);
    return {.cells = bench.tool() == Tool::Wand ? bench.areaAround(cell) : CellSet(CellRect::between(cell, cell))};
}

Begun beginSelectCells(Workbench& bench, const Pointer& pointer, Button button)
{
    if (bench.scope() != Scope::Tiles)
        return failure(paintableLayer(bench).error());
    if (button == Button::Right) {
        bench.selectCells({});
        return nullptr;
    }
    if (grabsSelection(bench, pointer))
        return std::make_unique<AreaMoveGesture>(bench, pointer);
    return std::make_unique<PlannedGesture>(pointer, std::bind_front(planSelection, std::ref(bench)));
}

} // namespace rehearsal
