#pragma once

#include "app/tileset/TilesetPage.h"

#include <QLayout>

class QComboBox;
class QListWidget;
class QToolButton;

namespace rehearsal {

/// The tileset's terrain sets, and which terrain each corner and edge of a tile shows.
class TerrainPage final : public TilesetPage {
    Q_OBJECT

public:
    explicit TerrainPage(TileSheet& sheet);

    void refresh() override;
    void decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const override;
    void pick(const Stamp& block) override;

private:
    QLayout* makeSetRow();
    QLayout* makeTerrainRow();
    /// The workbench's terrain if it is of this tileset, and else the tileset's first.
    TerrainChoice choice() const;
    void choose(int set, int terrain) const;
    /// Does nothing if there is no set.
    void change(const std::function<WangSet(WangSet)>& change);
    void addSet(WangKind kind);
    void chooseColor();

    QComboBox* m_sets;
    QListWidget* m_terrains;
    QToolButton* m_fromBlock = nullptr;
    /// The chosen set, with the marks of a drag that is under way.
    std::optional<WangSet> m_set;
};

/// Makes a terrain set of the block of tiles that is the stamp.
void makeTerrain(Document& document);

} // namespace rehearsal
