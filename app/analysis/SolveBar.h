#pragma once

#include "app/actions/Actions.h"
#include "app/controls/DocumentPanel.h"
#include "app/document/Solving.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace rehearsal {

/// Asks the solver, and shows its progress and its verdict.
class SolveBar final : public DocumentPanel {
    Q_OBJECT

public:
    explicit SolveBar(const Actions& actions, QWidget* parent = nullptr);

protected:
    void showDocument() override;

private:
    void refresh();

    QPointer<Solving> m_solving;
    QLabel* m_status;
    QProgressBar* m_busy;
    QPushButton* m_cancel = nullptr;
    QPushButton* m_watch = nullptr;
};

} // namespace rehearsal
