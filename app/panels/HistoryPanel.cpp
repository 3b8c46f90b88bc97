#include "app/panels/HistoryPanel.h"

#include <QGuiApplication>
#include <QListView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace rehearsal {

/// `QUndoView` would move the stack itself, which only `Document::goTo` may.
class HistoryPanel::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void show(const QUndoStack* stack)
    {
        beginResetModel();
        m_stack = stack;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return m_stack && !parent.isValid() ? m_stack->count() + 1 : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::ForegroundRole && index.row() > m_stack->index())
            return QGuiApplication::palette().placeholderText();
        if (role != Qt::DisplayRole)
            return {};
        return index.row() == 0 ? HistoryPanel::tr("As opened") : m_stack->text(index.row() - 1);
    }

private:
    const QUndoStack* m_stack = nullptr;
};

HistoryPanel::HistoryPanel(QWidget* parent) : DocumentPanel(parent), m_model(new Model(this)), m_view(new QListView)
{
    m_view->setObjectName("history");
    m_view->setAccessibleName(tr("History"));
    m_view->setUniformItemSizes(true);
    m_view->setModel(m_model);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!m_refreshing && !now.isEmpty() && !document()->goTo(now.first().top()))
            refresh();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
}

void HistoryPanel::showDocument()
{
    if (document())
        connect(document(), &Document::stepped, this, &HistoryPanel::refresh);
    refresh();
}

void HistoryPanel::refresh()
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_model->show(document() ? &document()->undoStack() : nullptr);
    if (document())
        m_view->setCurrentIndex(m_model->index(document()->undoStack().index()));
}

} // namespace rehearsal
