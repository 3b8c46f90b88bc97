#include "app/tileset/TerrainPage.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "app/panels/TerrainPanel.h"
#include "core/edit/commands/Checks.h"
#include "core/tools/actions/TileActions.h"

#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QSignalBlocker>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

/// The mean of a small patch at each mark, so that a speck or an outline does not decide.
TileSamples samplesOf(const QImage& picture)
{
    TileSamples samples{};
    const QSize patch = (picture.size() / 6).expandedTo({1, 1});
    for (std::size_t mark = 0; mark < samples.size() && !picture.isNull(); ++mark) {
        const Cell place = markDirections[mark] + Cell{1, 1};
        const QRect area(
            QPoint(place.x * (picture.width() - patch.width()) / 2, place.y * (picture.height() - patch.height()) / 2),
            patch);
        samples[mark] = {
            picture.copy(area).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).rgba()};
    }
    return samples;
}

} // namespace

void makeTerrain(Document& document)
{
    makeTerrainOfStamp(document.bench(),
                       [&](const TileRef& tile) { return samplesOf(document.painter().tiles().picture(tile)); });
}

TerrainPage::TerrainPage(TileSheet& sheet) : TilesetPage(sheet), m_sets(new QComboBox), m_terrains(new QListWidget)
{
    m_terrains->setObjectName("terrains");
    m_terrains->setAccessibleName(tr("Terrains"));
    connect(m_terrains, &QListWidget::currentRowChanged, this, [this](int row) { choose(choice().set, row + 1); });
    connect(m_terrains, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        change([&](WangSet set) { return set.colors[m_terrains->row(item)].name = item->text().toStdString(), set; });
    });
    connect(&sheet, &TileSheet::pointed, this, [this](int tile, Vec2 place, bool clears) {
        if (m_set && choice().terrain <= std::ssize(m_set->colors))
            m_set = withMark(*m_set, tile, markNearest(m_set->kind.value_or(WangKind::Mixed), place),
                             clears ? 0 : choice().terrain);
    });
    connect(&sheet, &TileSheet::pointingEnded, this, [this] { change([](WangSet set) { return set; }); });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(makeSetRow());
    layout->addWidget(m_terrains, 1);
    layout->addLayout(makeTerrainRow());
}

QLayout* TerrainPage::makeSetRow()
{
    m_sets->setAccessibleName(tr("Terrain set"));
    m_sets->setEditable(true);
    m_sets->setInsertPolicy(QComboBox::NoInsert);
    m_sets->setCompleter(nullptr);
    connect(m_sets, &QComboBox::activated, this, [this](int set) { choose(set, 1); });
    connect(m_sets->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (m_sets->lineEdit()->isModified())
            change([&](WangSet set) { return set.name = m_sets->currentText().toStdString(), set; });
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_sets, 1);
    m_fromBlock =
        addFlatButton(*row, "magic", tr("Make a set by dragging over its block of tiles"), [this] { refresh(); });
    m_fromBlock->setObjectName("fromBlock");
    m_fromBlock->setCheckable(true);
    QToolButton* add = addFlatButton(*row, "plus-lg", tr("New empty set"), {});
    add->setObjectName("addSet");
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addAction(tr("Corner Set"), this, [this] { addSet(WangKind::Corner); });
    add->menu()->addAction(tr("Edge Set"), this, [this] { addSet(WangKind::Edge); });
    add->menu()->addAction(tr("Mixed Set"), this, [this] { addSet(WangKind::Mixed); });
    addFlatButton(*row, "trash", tr("Remove the set"),
                  [this] { bench().run(SetTerrainSet{choice().tileset, choice().set}); });
    return row;
}

QLayout* TerrainPage::makeTerrainRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(hintLabel(tr("Drag to mark corners or edges. Right-drag clears.")), 1);
    addFlatButton(*row, "palette", tr("Choose the terrain's colour"), [this] { chooseColor(); });
    addFlatButton(*row, "plus-lg", tr("Add a terrain"), [this] {
        change(withTerrainAdded);
        choose(choice().set, m_terrains->count() + 1);
    });
    addFlatButton(*row, "trash", tr("Remove the terrain"), [this] {
        if (m_terrains->currentRow() >= 0)
            change([&](WangSet set) { return withTerrainRemoved(std::move(set), m_terrains->currentRow() + 1); });
    });
    return row;
}

TerrainChoice TerrainPage::choice() const
{
    const Brush& brush = bench().brush();
    const TerrainChoice chosen = brush.terrain.value_or(TerrainChoice());
    return chosen.tileset == brush.tileset && terrainSetOf(bench().level(), chosen)
               ? chosen
               : TerrainChoice{brush.tileset, 0, 1};
}

void TerrainPage::choose(int set, int terrain) const
{
    bench().changeBrush([&](Brush& brush) { brush.terrain = {brush.tileset, set, terrain}; });
}

void TerrainPage::change(const std::function<WangSet(WangSet)>& change)
{
    if (m_set)
        bench().run(SetTerrainSet{choice().tileset, choice().set, change(*m_set)});
}

void TerrainPage::addSet(WangKind kind)
{
    const int position = m_sets->count();
    if (bench().run(
            SetTerrainSet{choice().tileset, position,
                          withTerrainAdded({.name = tr("Set %1").arg(position + 1).toStdString(), .kind = kind})}))
        choose(position, 1);
}

void TerrainPage::chooseColor()
{
    const int row = m_terrains->currentRow();
    if (row < 0 || !m_set)
        return;
    auto* dialog = new QColorDialog(toQt(m_set->colors[row].color.value_or(Color())), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, row](QColor color) {
        change([&](WangSet set) { return set.colors[row].color = Color{color.rgb()}, set; });
    });
    dialog->open();
}

void TerrainPage::pick(const Stamp& block)
{
    m_fromBlock->setChecked(false);
    bench().changeBrush([&](Brush& brush) { brush.stamp = block; });
    makeTerrain(*document());
}

void TerrainPage::refresh()
{
    const QSignalBlocker quiet(m_terrains);
    const Tileset* tileset = existing(bench().level(), choice().tileset).value_or(nullptr);
    m_sets->clear();
    for (const WangSet& set : tileset ? terrainSetsOf(*tileset) : std::vector<WangSet>())
        m_sets->addItem(toQt(set.name));
    m_sets->setCurrentIndex(choice().set);
    m_set = terrainSetOf(bench().level(), choice());
    m_sets->lineEdit()->setPlaceholderText(m_set ? QString() : tr("Drag over a terrain's block"));
    sheet().pointing = m_set && !m_fromBlock->isChecked();

    const std::vector<WangColor> terrains = m_set ? m_set->colors : std::vector<WangColor>();
    if (std::ssize(terrains) != m_terrains->count())
        m_terrains->clear();
    for (int row = 0; const WangColor& terrain : terrains) {
        QListWidgetItem* item = row < m_terrains->count() ? m_terrains->item(row) : new QListWidgetItem(m_terrains);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setIcon(iconOf(*document(), *tileset, terrain));
        item->setText(toQt(terrain.name));
        ++row;
    }
    m_terrains->setCurrentRow(choice().terrain - 1);
}

void TerrainPage::decorate(QPainter& painter, const QRectF& box, const TileRef& tile) const
{
    if (!m_set)
        return;
    const auto own = std::ranges::find(m_set->tiles, tile.id, &WangTile::tile);
    const TerrainMarks marks = own == m_set->tiles.end() ? TerrainMarks() : marksOf(*own);
    const QSizeF size = box.size() / 3;
    for (int mark = 0; mark < 8; ++mark) {
        if (marks[mark] <= 0 || marks[mark] > std::ssize(m_set->colors))
            continue;
        const Cell place = markDirections[mark] + Cell{1, 1};
        painter.setPen(marks[mark] == choice().terrain ? Qt::white : QColor(0, 0, 0, 140));
        painter.setBrush(toQt(m_set->colors[marks[mark] - 1].color.value_or(Color{0xff808080})));
        painter.drawRect(QRectF(box.topLeft() + QPointF(place.x * size.width(), place.y * size.height()), size)
                             .adjusted(1, 1, -2, -2));
    }
}

} // namespace rehearsal
