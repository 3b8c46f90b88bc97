#pragma once

#include "core/analysis/playtest/Playtest.h"
#include "core/sim/Stage.h"

#include <QDialog>
#include <QLayout>
#include <QPushButton>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QListWidget;
class QSpinBox;

namespace rehearsal {

/// Edits who plays a playtest, for how long, with how many seeds, and what is expected.
class PlaytestDialog final : public QDialog {
    Q_OBJECT

public:
    PlaytestDialog(Playtest playtest, std::shared_ptr<const Stage> stage, QWidget* parent);

    Playtest playtest() const;

private:
    QLayout* makeAddingRow();
    void showChoices();
    void showExpectations();
    void addExpectation();

    Playtest m_playtest;
    std::shared_ptr<const Stage> m_stage;
    QCheckBox* m_solver;
    QSpinBox* m_seeds;
    QDoubleSpinBox* m_seconds;
    QListWidget* m_list;
    QComboBox* m_kind;
    QComboBox* m_who;
    QComboBox* m_state;
    QSpinBox* m_within;
    QPushButton* m_save = nullptr;
};

} // namespace rehearsal
