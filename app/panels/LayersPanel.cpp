#include "app/panels/LayersPanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"
#include "core/sim/space/SolidRules.h"
#include "core/tools/actions/LayerActions.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace rehearsal {
namespace {

/// In the order of `LayerKind`.
constexpr std::array kindIcons{"grid-3x3", "pentagon", "image", "folder"};

} // namespace

LayersPanel::LayersPanel(const Actions& actions, QWidget* parent) : DocumentPanel(parent), m_tree(new LayerTree)
{
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &LayersPanel::takeChoice);
    connect(m_tree, &QTreeWidget::itemClicked, this, &LayersPanel::takeChoice);
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_refreshing
            && !document()->bench().run(
                SetField{LayerTree::layerOf(item), "name", item->text(LayerTree::Name).toStdString()}))
            refresh();
    });
    connect(m_tree, &LayerTree::toggled, this, [this](LayerId layer, int column) {
        if (column == LayerTree::Solid)
            toggleLayerSolid(document()->bench(), layer);
        else
            toggleLayerField(document()->bench(), {layer}, column == LayerTree::Visible ? "visible" : "locked");
    });
    connect(m_tree, &LayerTree::dropped, this, [this](int index, LayerId group) {
        moveLayers(document()->bench(), {document()->bench().focus().layers, index, group});
    });
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* menu = new QMenu(this);
    actions.addTo(*menu, {"layer.rename", "layer.duplicate", "layer.merge", "layer.remove", nullptr, "layer.group",
                          "layer.ungroup", nullptr, "layer.hideOthers", "layer.lockOthers"});
    connect(m_tree, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(m_tree->mapToGlobal(at)); });

    QToolBar* bar = actionBar(actions, {});
    addMenuButton(*bar, actions, "plus-lg", tr("New Layer"),
                  {"layer.newTiles", "layer.newObjects", "layer.newImage", "layer.newGroup"});
    actions.addTo(*bar, {"layer.raise", "layer.lower", "layer.duplicate", "layer.remove", nullptr, "view.highlight"});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tree);
    layout->addWidget(bar);
}

void LayersPanel::renameCurrent()
{
    m_tree->setFocus();
    m_tree->editItem(m_tree->currentItem());
}

void LayersPanel::takeChoice()
{
    if (m_refreshing)
        return;
    LayerIds ids;
    for (const QTreeWidgetItem* item : m_tree->selectedItems())
        ids.insert(item == m_tree->currentItem() ? ids.begin() : ids.end(), LayerTree::layerOf(item));
    document()->bench().chooseLayers(ids);
}

void LayersPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && document())
        rebuild();
    DocumentPanel::changeEvent(event);
}

void LayersPanel::showDocument()
{
    m_items.clear();
    rebuild();
    if (!document())
        return;
    connect(document(), &Document::choiceChanged, this, &LayersPanel::refresh);
    connect(document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.layerTree)
            rebuild();
        else if (!changes.layerSettings.empty())
            refresh();
    });
}

void LayersPanel::rebuild()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    std::set<LayerId> collapsed;
    for (const auto& [id, item] : std::exchange(m_items, {})) {
        if (item->childCount() > 0 && !item->isExpanded())
            collapsed.insert(id);
    }
    m_tree->clear();
    if (!document())
        return;
    const std::vector<Layer>& layers = document()->level().map().layers;
    addItems(m_tree->invisibleRootItem(), layers);
    m_tree->setRootIsDecorated(std::ranges::count(layers, LayerKind::Group, &Layer::kind) > 0);
    for (const auto& [id, item] : m_items)
        item->setExpanded(!collapsed.contains(id));
    refresh();
}

void LayersPanel::addItems(QTreeWidgetItem* parent, const std::vector<Layer>& layers)
{
    for (auto index = std::ssize(layers) - 1; index >= 0; --index) {
        const Layer& layer = layers[index];
        auto* item = m_items[layer.id] = new QTreeWidgetItem(parent);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(LayerTree::Name, LayerTree::idRole, number(layer.id));
        item->setData(LayerTree::Name, LayerTree::isGroupRole, layer.kind == LayerKind::Group);
        item->setIcon(LayerTree::Name, icon(kindIcons[static_cast<int>(layer.kind)]));
        addItems(item, layer.children);
    }
}

void LayersPanel::refresh()
{
    using enum LayerTree::Column;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const Workbench& bench = document()->bench();
    forEachLayer(document()->level().map().layers, [&](const Layer& layer) {
        QTreeWidgetItem* item = m_items.at(layer.id);
        item->setText(Name, toQt(layer.name));
        item->setForeground(Name, layer.visible ? QBrush() : QBrush(quiet));
        const auto mark = [&](int column, const QString& tip, const char* iconName, QColor color) {
            if (item->toolTip(column) != tip)
                item->setIcon(column, icon(iconName, color));
            item->setToolTip(column, tip);
        };
        layer.visible ? mark(Visible, tr("Hide"), "eye", {}) : mark(Visible, tr("Show"), "eye-slash", quiet);
        layer.locked ? mark(Locked, tr("Unlock"), "lock-fill", {}) : mark(Locked, tr("Lock"), "unlock", quiet);
        isSolidLayer(layer) ? mark(Solid, tr("Solid; click to let characters through"), "bricks", warningColor)
                            : mark(Solid, tr("Mark as solid"), "dash", quiet);
        item->setSelected(std::ranges::count(bench.focus().layers, layer.id) > 0);
        if (layer.id == bench.currentLayer() && m_tree->currentItem() != item)
            m_tree->setCurrentItem(item, Name, QItemSelectionModel::NoUpdate);
    });
}

} // namespace rehearsal
