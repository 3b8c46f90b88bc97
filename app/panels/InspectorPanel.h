#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/panels/ValueEditor.h"

#include <QTimer>

class QGridLayout;
class QLabel;
class QMenu;
class QPushButton;
class QScrollArea;

namespace rehearsal {

/// The fields and properties of the selected objects, or with none selected those of the current layer.
class InspectorPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    QLayout* makeAdder();
    void refresh();
    void rebuild();
    void addRow(QGridLayout& grid, std::size_t index);
    void addHeading(QGridLayout& grid, const InspectorRow& row);
    void listComponents(QMenu& menu);
    void run(const Result<Command>& command);
    QString title() const;

    /// What the editors show, which may be a moment behind the selection.
    Subject m_subject;
    std::vector<InspectorRow> m_rows;
    /// Null for the heading of a card.
    std::vector<ValueEditor*> m_editors;
    QPushButton* m_addComponent;
    QLabel* m_title;
    QLabel* m_refusal;
    QScrollArea* m_scroller;
    /// Editors are never replaced from within their own signals.
    QTimer m_soon;
};

} // namespace rehearsal
