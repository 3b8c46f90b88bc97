#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/panels/TileSheet.h"

class QComboBox;
class QScrollArea;

namespace rehearsal {

/// The level's tilesets, to pick tiles from.
class TilesPanel final : public DocumentPanel {
    Q_OBJECT

public:
    /// `solid` marks the picked tiles as solid.
    explicit TilesPanel(QAction& solid, QWidget* parent = nullptr);

protected:
    void showDocument() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void listTilesets();
    void showTileset();
    void followStamp();

    QComboBox* m_tilesets;
    QScrollArea* m_scroller;
    TileSheet* m_sheet;
    Stamp m_followed;
};

} // namespace rehearsal
