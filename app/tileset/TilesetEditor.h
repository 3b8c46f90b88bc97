#pragma once

#include "app/actions/Actions.h"
#include "app/tileset/TilesetPage.h"

#include <QShowEvent>
#include <QTimer>

class QTabWidget;

namespace rehearsal {

/// Edits what the current tileset says about its tiles. Every change is a step in the level's history.
class TilesetEditor final : public DocumentPanel {
    Q_OBJECT

public:
    explicit TilesetEditor(Actions& actions, QWidget* parent = nullptr);

protected:
    void showDocument() override;
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    TilesetPage& page() const;
    void refresh();

    TileSheet* m_sheet;
    QTabWidget* m_pages;
    /// A page is never rebuilt from within its own signals.
    QTimer m_soon;
};

} // namespace rehearsal
