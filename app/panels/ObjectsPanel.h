#pragma once

#include "app/controls/DocumentPanel.h"

#include <QShowEvent>
#include <QTimer>

class QLineEdit;
class QTableView;

namespace rehearsal {

/// Every object of the level, to search and select.
class ObjectsPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit ObjectsPanel(QWidget* parent = nullptr);

protected:
    void showDocument() override;
    void showEvent(QShowEvent* /*event*/) override { search(); }

private:
    class Model;

    std::function<ObjectIds()> finder() const;
    void search();
    void showFound();
    void followSelection();
    void pick(int row, Qt::KeyboardModifiers modifiers);

    Model* m_model;
    QLineEdit* m_search;
    QTableView* m_table;
    /// Where a range that Shift selects starts.
    int m_anchor = 0;
    bool m_following = false;
    QTimer m_soon;
    /// Last, so that its thread ends first.
    LatestJob<ObjectIds> m_job;
};

} // namespace rehearsal
