#include "app/panels/TerrainPanel.h"

#include "app/actions/Icons.h"
#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QListWidget>
#include <QListWidgetItem>
#include <QPainter>
#include <QPixmap>
#include <QVBoxLayout>

namespace rehearsal {

QIcon iconOf(Document& document, const Tileset& tileset, const WangColor& terrain)
{
    constexpr int side = 24;
    QPixmap picture(side, side);
    picture.fill(toQt(terrain.color.value_or(Color{0xff808080})));
    QPainter painter(&picture);
    if (terrain.tile >= 0)
        painter.drawImage(picture.rect().adjusted(2, 2, -2, -2),
                          document.painter().tiles().picture({&tileset, terrain.tile}));
    painter.end();
    return untintedIcon(picture);
}

TerrainPanel::TerrainPanel(const Actions& actions, QWidget* parent)
    : DocumentPanel(parent)
    , m_list(new QListWidget)
    , m_hint(hintLabel(tr("No terrains yet. Drag over a terrain's block in Tiles, and press Make Terrain.")))
{
    m_list->setAccessibleName(tr("Terrains"));
    m_list->setIconSize({20, 20});
    m_list->setFocusPolicy(Qt::TabFocus);
    m_hint->setMargin(8);
    m_hint->setAlignment(Qt::AlignTop);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this, [this](const QListWidgetItem* item) {
            document()->bench().chooseTerrain(m_choices[m_list->row(item)]);
        });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_hint, 1);
    layout->addWidget(actionBar(actions, {"tiles.terrain", "panel.tileset"}));
}

void TerrainPanel::showDocument()
{
    rebuild();
    if (!document())
        return;
    connect(document(), &Document::choiceChanged, this, &TerrainPanel::followBrush);
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.assets)
            rebuild();
    });
}

void TerrainPanel::rebuild()
{
    m_list->clear();
    m_choices.clear();
    const TilesetTable tilesets = document() ? TilesetTable(document()->level()) : TilesetTable();
    for (std::size_t position = 0; position < tilesets.entries().size(); ++position) {
        const Tileset& tileset = tilesets.tilesetAt(position);
        for (int index = 0; const WangSet& set : terrainSetsOf(tileset)) {
            TerrainChoice choice{tilesets.entries()[position].id, index++};
            for (const WangColor& terrain : set.colors) {
                ++choice.terrain;
                m_choices.push_back(choice);
                new QListWidgetItem(iconOf(*document(), tileset, terrain),
                                    tr("%1: %2").arg(toQt(set.name), toQt(terrain.name)), m_list);
            }
            m_choices.push_back({choice.tileset, choice.set, 0});
            new QListWidgetItem(icon("eraser"), tr("Erase %1").arg(toQt(set.name)), m_list);
        }
    }
    m_list->setHidden(m_choices.empty());
    m_hint->setVisible(m_choices.empty());
    if (document())
        followBrush();
}

void TerrainPanel::followBrush()
{
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(m_choices, document()->bench().brush().terrain.value_or(TerrainChoice()))
                         - m_choices.begin()));
}

} // namespace rehearsal
