#pragma once

#include "app/controls/DocumentPanel.h"

#include <QUndoView>
#include <QVBoxLayout>

namespace rehearsal {

/// The steps made so far. Clicking one goes to the moment after it.
class HistoryPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr) : DocumentPanel(parent), m_view(new QUndoView)
    {
        m_view->setAccessibleName(tr("History"));
        m_view->setEmptyLabel(tr("As opened"));
        m_view->setUniformItemSizes(true);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_view);
    }

protected:
    void showDocument() override { m_view->setStack(document() ? &document()->undoStack() : nullptr); }

private:
    QUndoView* m_view;
};

} // namespace rehearsal
