#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"
#include "app/panels/TileSheet.h"

class QComboBox;
class QLabel;

namespace rehearsal {

/// The level's tilesets, to pick tiles from.
class TilesPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit TilesPanel(const Actions& actions, QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    void listTilesets();

    QComboBox* m_tilesets;
    TileSheet* m_sheet;
    QLabel* m_hint;
};

} // namespace rehearsal
