#include "app/panels/LayersPanel.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"
#include "core/sim/space/SolidRules.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace rehearsal {
namespace {

/// In the order of `LayerKind`.
constexpr std::array kindIcons{"grid-3x3", "pentagon", "image", "folder"};

LayerId layerOf(const QModelIndex& index)
{
    return static_cast<LayerId>(index.siblingAtColumn(0).data(Qt::UserRole).toInt());
}

/// A click on an eye or a lock leaves the current layer alone.
class LayerTree final : public QTreeWidget {
public:
    std::function<void(const QModelIndex&)> onToggle;

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QModelIndex index = indexAt(event->pos());
        m_toggling = index.column() > LayersPanel::Name;
        m_toggling ? onToggle(index) : QTreeWidget::mousePressEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_toggling)
            QTreeWidget::mouseMoveEvent(event);
    }

private:
    bool m_toggling = false;
};

} // namespace

LayersPanel::LayersPanel(QWidget* parent) : DocumentPanel(parent)
{
    auto* tree = new LayerTree;
    tree->onToggle = [this](const QModelIndex& index) { toggle(index); };
    m_tree = tree;
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setColumnCount(4);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->header()->setDefaultSectionSize(26);
    m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_refreshing && index.isValid())
            document()->bench().chooseLayer(layerOf(index));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tree);
}

void LayersPanel::showDocument()
{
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
    m_items.clear();
    m_tree->clear();
    if (!document())
        return;
    const std::vector<Layer>& layers = document()->level().map().layers;
    addItems(m_tree->invisibleRootItem(), layers);
    m_tree->setRootIsDecorated(std::ranges::count(layers, LayerKind::Group, &Layer::kind) > 0);
    m_tree->expandAll();
    refresh();
}

void LayersPanel::addItems(QTreeWidgetItem* parent, const std::vector<Layer>& layers)
{
    for (auto index = std::ssize(layers) - 1; index >= 0; --index) {
        const Layer& layer = layers[index];
        auto* item = m_items[layer.id] = new QTreeWidgetItem(parent);
        item->setData(Name, Qt::UserRole, number(layer.id));
        item->setIcon(Name, icon(kindIcons[static_cast<int>(layer.kind)]));
        addItems(item, layer.children);
    }
}

void LayersPanel::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    forEachLayer(document()->level().map().layers, [&](const Layer& layer) {
        QTreeWidgetItem* item = m_items.at(layer.id);
        item->setText(Name, toQt(layer.name));
        item->setForeground(Name, layer.visible ? QBrush() : QBrush(quiet));
        item->setIcon(Visible, layer.visible ? icon("eye") : icon("eye-slash", quiet));
        item->setToolTip(Visible, layer.visible ? tr("Hide") : tr("Show"));
        item->setIcon(Locked, layer.locked ? icon("lock-fill") : icon("unlock", quiet));
        item->setToolTip(Locked, layer.locked ? tr("Unlock") : tr("Lock"));
        item->setIcon(Solid, isSolidLayer(layer) ? icon("bricks", warningColor)
                                                 : icon("bricks", palette().color(QPalette::Light)));
        item->setToolTip(Solid,
                         isSolidLayer(layer) ? tr("Solid; click to let characters through") : tr("Mark as solid"));
        if (layer.id == document()->bench().currentLayer() && m_tree->currentItem() != item)
            m_tree->setCurrentItem(item);
    });
}

void LayersPanel::toggle(const QModelIndex& index)
{
    if (index.column() == Solid)
        document()->bench().toggleLayerSolid(layerOf(index));
    else
        document()->bench().toggleLayerField(layerOf(index), index.column() == Visible ? "visible" : "locked");
}

} // namespace rehearsal
