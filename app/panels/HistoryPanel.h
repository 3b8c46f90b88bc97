#pragma once

#include "app/controls/DocumentPanel.h"

class QListView;

namespace rehearsal {

/// The steps made so far. Clicking one goes to the moment after it.
class HistoryPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    class Model;

    void refresh();

    Model* m_model;
    QListView* m_view;
    bool m_refreshing = false;
};

} // namespace rehearsal
