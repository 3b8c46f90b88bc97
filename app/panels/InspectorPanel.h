#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"
#include "app/document/Prompts.h"
#include "app/panels/InspectorForm.h"

#include <QComboBox>
#include <QTimer>

class QMenu;
class QPushButton;
class QScrollArea;
class QToolBar;

namespace rehearsal {

/// The fields and properties of the workbench's subject.
class InspectorPanel final : public DocumentPanel {
    Q_OBJECT

public:
    InspectorPanel(const Actions& actions, Prompts& prompts, QWidget* parent = nullptr);

    /// Puts the keyboard in a field's or a property's box, if there is one.
    void edit(const std::string& name);
    /// Enters what has been typed and not yet entered.
    void settle();

protected:
    void showDocument() override;

private:
    QLayout* makeAdder();
    void addProperty(const std::string& name, int blank);
    void refresh();
    void rebuild();
    void listComponents(QMenu& menu);
    void pick(std::size_t row);
    /// A refusal is shown at the row.
    void run(const Result<Command>& command, std::size_t row = SIZE_MAX);
    /// For a row's buttons, which take no focus and so leave a value half typed.
    void runOnSettled(std::size_t row, const std::function<Result<Command>(const InspectorRow&)>& command);
    /// Of a large subject, it compares only the first things, and leaves the rest to `m_comparison`.
    std::vector<InspectorRow> rowsNow();
    void showComparison();
    QString title() const;

    Prompts& m_prompts;
    /// What the form shows, which may be a moment behind the selection.
    Subject m_subject;
    std::vector<InspectorRow> m_rows;
    std::vector<Property> m_blanks;
    InspectorForm* m_form = nullptr;
    QPushButton* m_addComponent;
    QToolBar* m_prefabBar;
    QComboBox* m_types;
    QLabel* m_title;
    QScrollArea* m_scroller;
    /// Editors are never replaced from within their own signals.
    QTimer m_soon;
    /// Last, so that its thread ends first.
    LatestJob<std::vector<InspectorRow>> m_comparison;
};

} // namespace rehearsal
