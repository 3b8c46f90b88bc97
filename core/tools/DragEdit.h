#pragma once

#include "core/tools/CommandReach.h"
#include "core/tools/Workbench.h"

namespace rehearsal {

/// What a drag does to the level. Each move starts again from the level as it was. A change that is too large to keep
/// up with the pointer is put off until the drag ends, and then runs as any command does.
class DragEdit {
public:
    explicit DragEdit(Workbench& bench) : m_bench(bench), m_transaction(bench.editor()) {}

    /// Puts commands in place of the last.
    Result<> replace(std::vector<Command> commands)
    {
        m_putOff.clear();
        if (!keepUpWithPointer(commands))
            m_putOff.swap(commands);
        return m_transaction.runInstead(commands);
    }

    bool isPutOff() const { return !m_putOff.empty(); }

    /// Makes the step. `select` is called only for what was put off, once that has run.
    void finish(const Workbench::Then& select = {})
    {
        if (isPutOff())
            m_bench.runThen(std::exchange(m_putOff, {}), select);
        else
            m_transaction.commit();
    }

private:
    Workbench& m_bench;
    Transaction m_transaction;
    std::vector<Command> m_putOff;
};

} // namespace rehearsal
