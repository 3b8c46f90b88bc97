#include "app/panels/TilesPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QComboBox>

namespace rehearsal {

TilesPanel::TilesPanel(const Actions& actions, QWidget* parent)
    : DocumentPanel(parent)
    , m_tilesets(new QComboBox)
    , m_sheet(new TileSheet)
    , m_hint(hintLabel(tr("Drop a picture on the window to make a tileset of it.")))
{
    m_tilesets->setAccessibleName(tr("Tileset"));
    m_tilesets->setPlaceholderText(tr("No tilesets"));
    m_tilesets->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tilesets->setFocusPolicy(Qt::TabFocus);
    m_sheet->setObjectName("tiles");
    m_hint->setAlignment(Qt::AlignTop);
    connect(m_tilesets, &QComboBox::activated, this, [this](int position) {
        document()->bench().changeBrush(
            [&](Brush& brush) { brush.tileset = document()->level().map().tilesets[position].id; });
    });
    connect(m_sheet, &TileSheet::picked, this, [this](const Stamp& block) { document()->bench().chooseStamp(block); });

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(m_tilesets, 1);
    top->addWidget(actionBar(actions, {"tiles.solid", "tiles.terrain", "panel.tileset", "level.addTileset"}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 2, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_sheet, 1);
    layout->addWidget(m_hint, 1);
}

void TilesPanel::showDocument()
{
    m_sheet->setDocument(document());
    listTilesets();
    if (document())
        connect(document(), &Document::choiceChanged, this, &TilesPanel::listTilesets);
}

void TilesPanel::listTilesets()
{
    const std::span<const TilesetEntry> entries =
        document() ? std::span(document()->level().map().tilesets) : std::span<const TilesetEntry>();
    while (m_tilesets->count() > std::ssize(entries))
        m_tilesets->removeItem(0);
    for (int position = 0; const TilesetEntry& entry : entries) {
        const QString name = translated(nameOf(document()->level(), entry.id));
        if (position == m_tilesets->count())
            m_tilesets->addItem({});
        m_tilesets->setItemText(position, document()->level().tilesetOf(entry) ? name : tr("%1 (missing)").arg(name));
        if (entry.id == document()->bench().brush().tileset)
            m_tilesets->setCurrentIndex(position);
        ++position;
    }
    m_sheet->setHidden(entries.empty());
    m_hint->setVisible(entries.empty());
}

} // namespace rehearsal
