#pragma once

#include "app/analysis/SolveBar.h"
#include "app/document/Playtests.h"

#include <QLabel>
#include <QPushButton>
#include <QShowEvent>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace rehearsal {

/// The solver, and the level's playtests with their results.
class PlaytestsPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PlaytestsPanel(const Actions& actions, QWidget* parent = nullptr);

    /// Null unless one that can be read is chosen.
    const Playtest* chosenPlaytest() const;

Q_SIGNALS:
    void choiceChanged();

protected:
    void showDocument() override;
    void showEvent(QShowEvent* event) override;

private:
    std::string chosenPath() const;
    void refresh();
    static void addResult(QTreeWidgetItem& item, const PlaytestResult& result);
    void showProgress();
    void showTally();
    void showMiss(const QTreeWidgetItem* item) const;

    QPointer<Playtests> m_playtests;
    SolveBar* m_solver;
    QLabel* m_status;
    QPushButton* m_cancel = nullptr;
    QComboBox* m_heat;
    QTreeWidget* m_list;
    QTreeWidget* m_times;
};

} // namespace rehearsal
