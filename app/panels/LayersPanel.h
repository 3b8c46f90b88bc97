#pragma once

#include "app/controls/DocumentPanel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace rehearsal {

/// The layers from the top down, to choose, show, hide and lock.
class LayersPanel final : public DocumentPanel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Visible, Locked, Solid };

    explicit LayersPanel(QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    void rebuild();
    void addItems(QTreeWidgetItem* parent, const std::vector<Layer>& layers);
    void refresh();
    void toggle(const QModelIndex& index);

    QTreeWidget* m_tree;
    std::map<LayerId, QTreeWidgetItem*> m_items;
    bool m_refreshing = false;
};

} // namespace rehearsal
