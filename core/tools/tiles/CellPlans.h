#pragma once

#include "core/tools/Picking.h"

namespace rehearsal {

// What the tile tools have in common.

/// The box from a press to the pointer, or about the press if `centred`.
CellRect boxBetween(Cell start, Cell now, bool square, bool centred);
/// The cells of an area that lie on its edge.
CellSet edgeOf(const CellSet& area);
Message sizeNote(const CellRect& box);
/// Leaves out what the current layer cannot hold, and what is outside the selection if there is one.
CellSet paintable(const Workbench& bench, const CellSet& cells);

/// Shows a command that paints.
Sketch sketchOf(const Workbench& bench, const Command& command);
Plan planOf(Workbench& bench, const Command& command, Message note = {});
/// Fills an area with the stamp or the terrain, whichever was chosen last.
Command fillWithBrush(const Workbench& bench, const CellSet& area);
Command paintTerrain(const Workbench& bench, TerrainStroke stroke);
/// Refuses if the current layer cannot be painted on, or if there is nothing to paint with.
Result<> checkPaintable(const Workbench& bench, bool terrain);

/// Takes the tiles under a right-drag as the stamp.
Begun beginCapture(Workbench& bench, const Pointer& pointer);

/// A drag that adds to the level with each move.
class StrokeGesture final : public Gesture {
public:
    using Dab = std::function<std::vector<Command>(const Pointer& from, const Pointer& to)>;

    StrokeGesture(Workbench& bench, const Pointer& start, Dab dab)
        : m_bench(bench)
        , m_last(start)
        , m_dab(std::move(dab))
        , m_transaction(bench.editor())
    {}

    void update(const Pointer& pointer) override
    {
        for (const Command& command : m_dab(std::exchange(m_last, pointer), pointer)) {
            if (const Result<> ran = m_transaction.run(command); !ran)
                m_bench.refuse(ran.error());
        }
    }

    void finish() override { m_transaction.commit(); }

private:
    Workbench& m_bench;
    Pointer m_last;
    Dab m_dab;
    Transaction m_transaction;
};

} // namespace rehearsal
