#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/panels/TileSheet.h"

namespace rehearsal {

/// One way of working on the tileset editor's sheet, with the controls for it.
class TilesetPage : public DocumentPanel {
    Q_OBJECT

public:
    explicit TilesetPage(TileSheet& sheet) : m_sheet(sheet) {}

    /// Shows the level as it is now. It is called only while the page is in front.
    virtual void refresh() {}
    /// Draws over a tile of the sheet.
    virtual void decorate(QPainter& /*painter*/, const QRectF& /*box*/, const TileRef& /*tile*/) const {}
    /// The user dragged over a block of the sheet.
    virtual void pick(const Stamp& block)
    {
        bench().changeBrush([&](Brush& brush) { brush.stamp = block; });
        bench().inspect(Tiles{block.gids});
    }

protected:
    void showDocument() override {}
    TileSheet& sheet() const { return m_sheet; }
    Workbench& bench() const { return document()->bench(); }
    /// The first of the picked tiles, or 0.
    Gid currentGid() const
    {
        const std::vector<Gid>& gids = bench().brush().stamp.gids;
        return gids.empty() || !bench().level().tile(gids[0]).tileset ? 0 : withoutFlags(gids[0]);
    }

private:
    TileSheet& m_sheet;
};

} // namespace rehearsal
