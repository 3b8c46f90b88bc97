#include "app/panels/LayerTree.h"

#include "core/sim/Role.h"

#include <QApplication>
#include <QHeaderView>
#include <QPainter>

namespace rehearsal {

LayerTree::LayerTree(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Layers"));
    setColumnCount(4);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    // A press on a row that is selected must leave the others selected, so that all can be dragged.
    setDragEnabled(true);
    setEditTriggers(DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(26);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
}

LayerTree::Target LayerTree::targetAt(QPoint point) const
{
    QTreeWidgetItem* item = itemAt(QPoint(header()->sectionSize(Name) - 1, std::max(0, point.y())));
    if (!item) {
        const QTreeWidgetItem* last = topLevelItem(topLevelItemCount() - 1);
        while (itemBelow(last))
            last = itemBelow(last);
        return {{}, QRect(0, visualItemRect(last).bottom(), width(), 1)};
    }
    const QRect row = visualItemRect(item);
    const int y = point.y() - row.top();
    if (item->data(Name, isGroupRole).toBool() && y > row.height() / 4
        && (y < row.height() * 3 / 4 || item->isExpanded()))
        return {{layerOf(item), item->childCount()}, row};
    // Rows go from the top layer down, and indexes from the bottom up.
    const QTreeWidgetItem* group = item->parent() ? item->parent() : invisibleRootItem();
    const bool below = y > row.height() / 2;
    return {{layerOf(item->parent()), group->childCount() - group->indexOfChild(item) - (below ? 1 : 0)},
            QRect(row.left(), below ? row.bottom() : row.top(), width(), 1)};
}

void LayerTree::mousePressEvent(QMouseEvent* event)
{
    const int column = indexAt(event->pos()).column();
    if (column > Name && event->button() == Qt::LeftButton) {
        Q_EMIT toggled(layerOf(itemAt(event->pos())), column);
    } else if (column >= Name) {
        m_pressed = event->pos();
        QTreeWidget::mousePressEvent(event);
    }
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event)
{
    indexAt(event->pos()).column() == Name ? QTreeWidget::mouseDoubleClickEvent(event) : mousePressEvent(event);
}

void LayerTree::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressed && event->buttons().testFlag(Qt::LeftButton)
        && (m_target || (event->pos() - *m_pressed).manhattanLength() >= QApplication::startDragDistance())) {
        m_target = targetAt(event->pos());
        viewport()->update();
    }
}

void LayerTree::mouseReleaseEvent(QMouseEvent* event)
{
    const bool pressed = std::exchange(m_pressed, std::nullopt).has_value();
    viewport()->update();
    if (const std::optional<Target> target = std::exchange(m_target, std::nullopt))
        Q_EMIT dropped(target->place.index, target->place.parent);
    else if (pressed)
        QTreeWidget::mouseReleaseEvent(event);
}

void LayerTree::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (m_target) {
        QPainter painter(viewport());
        painter.setPen(QPen(palette().text(), 2));
        painter.drawRect(m_target->mark.adjusted(1, 0, -1, -1));
    }
}

} // namespace rehearsal
