#pragma once

#include "app/controls/DocumentPanel.h"
#include "core/analysis/Checks.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace rehearsal {

/// What is wrong with the level. While it can be seen, it checks again after each pause in the editing.
class ProblemsPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    /// Qt takes a panel behind another tab to be visible.
    void setInFront(bool inFront);

Q_SIGNALS:
    void locateRequested(rehearsal::Document* document, const QString& missing);

protected:
    void showDocument() override;

private:
    const Problem* current() const;
    void checkSoon();
    void check();
    void takeAnswer();
    void showFix();
    void goToCurrent();
    void fixCurrent();

    QLabel* m_summary;
    QPushButton* m_fix = nullptr;
    QTreeWidget* m_list;
    Problems m_problems;
    bool m_inFront = false;
    bool m_stale = false;
    QTimer m_soon;
    /// Last, so that its thread ends first.
    LatestJob<Problems> m_job;
};

} // namespace rehearsal
