#pragma once

#include "app/document/PathWatcher.h"

namespace rehearsal {

/// Shows a level's pictures again when they change on the disk. If a sheet has changed its size, cells follow their
/// tiles.
class PictureWatcher final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document. `waiter` must outlive it.
    PictureWatcher(Document& document, Waiter& waiter);

    /// Without `homes`, all of them. If the user cancels, they stay as they were.
    void reload(const QSet<QString>& homes = {});

private:
    void watch();

    Document& m_document;
    Waiter& m_waiter;
    PathWatcher m_paths;
};

/// Runs the commands as one step, and says so.
void fitSheets(Document& document, const std::vector<FitTileset>& fits);

} // namespace rehearsal
