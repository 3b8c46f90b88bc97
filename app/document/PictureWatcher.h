#pragma once

#include "app/document/Document.h"

#include <QFileSystemWatcher>
#include <QTimer>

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
    QFileSystemWatcher m_watcher;
    /// A picture is seldom written in one go.
    QTimer m_soon;
};

/// Runs the commands as one step, and names the other levels that saving will then offer to update.
void fitSheets(Document& document, const std::vector<FitTileset>& fits);

} // namespace rehearsal
