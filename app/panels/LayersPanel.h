#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"
#include "app/panels/LayerTree.h"

namespace rehearsal {

/// The layers from the top down, to choose, arrange, show, hide and lock.
class LayersPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit LayersPanel(const Actions& actions, QWidget* parent = nullptr);

    void renameCurrent();

protected:
    void showDocument() override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void addItems(QTreeWidgetItem* parent, const std::vector<Layer>& layers);
    void refresh();
    void takeChoice();

    LayerTree* m_tree;
    std::map<LayerId, QTreeWidgetItem*> m_items;
    bool m_refreshing = false;
};

} // namespace rehearsal
