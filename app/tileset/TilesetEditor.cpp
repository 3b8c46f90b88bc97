#include "app/tileset/TilesetEditor.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/tileset/AnimationPage.h"
#include "app/tileset/CollisionPage.h"
#include "app/tileset/TerrainPage.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/actions/TileActions.h"

#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

class PropertiesPage final : public TilesetPage {
public:
    PropertiesPage(TileSheet& sheet, const Actions& actions) : TilesetPage(sheet)
    {
        QToolBar* bar = actionBar(actions, {"level.tilesetProperties", "level.tilesetGrid", "level.addTiles",
                                            "level.extractTileset", "level.removeTileset"});
        bar->setOrientation(Qt::Vertical);
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        for (int position = 0; position < bar->layout()->count(); ++position)
            bar->layout()->itemAt(position)->setAlignment(Qt::AlignLeft);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(hintLabel(
            TilesetEditor::tr("Pick tiles to edit their class, probability and properties in the inspector.")));
        layout->addWidget(bar);
        layout->addStretch();
    }
};

class SolidPage final : public TilesetPage {
public:
    explicit SolidPage(TileSheet& sheet) : TilesetPage(sheet)
    {
        (new QVBoxLayout(this))
            ->addWidget(hintLabel(TilesetEditor::tr(
                            "Drag over tiles to make them solid, and again to let characters through.")),
                        0, Qt::AlignTop);
    }

    void pick(const Stamp& block) override { toggleSolid(bench(), block.gids); }

    void decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const override
    {
        if (!isSolidTile(tile))
            return;
        painter.fillRect(box, QColor(255, 90, 100, 90));
        painter.fillRect(box, QBrush(QColor(255, 90, 100), Qt::BDiagPattern));
    }
};

} // namespace

TilesetEditor::TilesetEditor(Actions& actions, QWidget* parent)
    : DocumentPanel(parent)
    , m_sheet(new TileSheet(true))
    , m_pages(new QTabWidget)
{
    m_sheet->setObjectName("tilesetSheet");
    m_pages->setObjectName("tilesetPages");
    m_pages->setDocumentMode(true);
    m_pages->setUsesScrollButtons(false);
    m_pages->addTab(new PropertiesPage(*m_sheet, actions), tr("Tiles"));
    m_pages->addTab(new SolidPage(*m_sheet), tr("Solid"));
    m_pages->addTab(new CollisionPage(*m_sheet, actions), tr("Collision"));
    m_pages->addTab(new AnimationPage(*m_sheet), tr("Animation"));
    m_pages->addTab(new TerrainPage(*m_sheet), tr("Terrain"));
    m_sheet->decorate = [this](QPainter& painter, const QRectF& box, const TileRef& tile) {
        page().decorate(painter, box, tile);
    };
    connect(m_sheet, &TileSheet::picked, this, [this](const Stamp& block) { page().pick(block); });
    connect(m_pages, &QTabWidget::currentChanged, this, &TilesetEditor::refresh);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &TilesetEditor::refresh);

    auto* splitter = new QSplitter;
    splitter->addWidget(m_sheet);
    splitter->addWidget(m_pages);
    splitter->setSizes({1000, 1000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(splitter);
}

TilesetPage& TilesetEditor::page() const
{
    return *static_cast<TilesetPage*>(m_pages->currentWidget());
}

void TilesetEditor::showDocument()
{
    m_sheet->setDocument(document());
    for (TilesetPage* each : findChildren<TilesetPage*>())
        each->setDocument(document());
    refresh();
    if (document())
        connect(document(), &Document::choiceChanged, this, [this] { m_soon.start(); });
}

void TilesetEditor::refresh()
{
    m_sheet->pointing = false;
    if (document() && isVisible())
        page().refresh();
    m_sheet->widget()->update();
}

} // namespace rehearsal
