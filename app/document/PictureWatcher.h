#pragma once

#include "app/document/PathWatcher.h"

namespace rehearsal {

/// Shows a level's pictures again when they change on the disk. If a sheet has changed its size, cells follow their
/// tiles.
class PictureWatcher final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the document.
    explicit PictureWatcher(Document& document);

    void reload();

private:
    void watch();

    Document& m_document;
    PathWatcher m_paths;
};

/// Runs the commands as one step, and names the other levels that saving will then offer to update.
void fitSheets(Document& document, const std::vector<FitTileset>& fits);

} // namespace rehearsal
