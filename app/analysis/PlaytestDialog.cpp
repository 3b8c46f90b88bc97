#include "app/analysis/PlaytestDialog.h"

#include "app/controls/Buttons.h"
#include "app/controls/Forms.h"
#include "core/analysis/playtest/Trial.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QListWidget>

#include <numeric>

namespace rehearsal {

PlaytestDialog::PlaytestDialog(Playtest playtest, std::shared_ptr<const Stage> stage, QWidget* parent)
    : QDialog(parent)
    , m_playtest(std::move(playtest))
    , m_stage(std::move(stage))
    , m_solver(new QCheckBox(m_playtest.recording.inputs.empty()
                                 ? tr("Let the solver play")
                                 : tr("Let the solver play, in a copy of this playtest")))
    , m_seeds(
          numberBox("seeds", tr("Number of seeds"), 1, Playtest::mostSeeds, static_cast<int>(m_playtest.seeds.size())))
    , m_seconds(new QDoubleSpinBox)
    , m_list(new QListWidget)
    , m_kind(new QComboBox)
    , m_who(new QComboBox)
    , m_state(new QComboBox)
    , m_within(numberBox("within", tr("Within"), 0, static_cast<int>(Playtest::longest), 0))
{
    setWindowTitle(tr("Playtest %1").arg(toQt(m_playtest.name())));
    m_solver->setObjectName("solverPlays");
    m_solver->setChecked(m_playtest.solverPlays);
    m_seconds->setRange(0.1, Playtest::longest);
    m_seconds->setSuffix(tr(" s"));
    m_seconds->setValue(m_playtest.seconds);
    m_list->setObjectName("expectations");
    QDialogButtonBox* buttons = acceptingButtons(*this, tr("Save"));
    m_save = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(m_solver);
    form->addRow(tr("Number of seeds"), m_seeds);
    form->addRow(tr("Longest run"), m_seconds);
    form->addRow(tr("Expect"), m_list);
    form->addRow(QString(), makeAddingRow());
    form->addRow(buttons);
    resize(720, 380);
    showChoices();
    showExpectations();
}

QLayout* PlaytestDialog::makeAddingRow()
{
    m_kind->setObjectName("expectation");
    m_kind->setAccessibleName(tr("Expectation"));
    m_kind->addItems({tr("Wins"), tr("Loses"), tr("Is never seen"), tr("Is never hurt"), tr("Nobody is stuck"),
                      tr("Reaches a state")});
    m_who->setObjectName("who");
    m_who->setAccessibleName(tr("Character"));
    m_state->setObjectName("state");
    m_state->setAccessibleName(tr("State"));
    for (int index = 0; const Role& role : m_stage->roles) {
        if (role.kit->machine && !role.prototype)
            m_who->addItem(translated(m_stage->nameOf(role)), index);
        ++index;
    }
    m_within->setSpecialValueText(tr("at any time"));
    m_within->setPrefix(tr("within "));
    m_within->setSuffix(tr(" s"));
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_kind, m_who, m_state, m_within})
        row->addWidget(part);
    row->addStretch();
    addButton(*row, "addExpectation", tr("Add"), [this] { addExpectation(); });
    addButton(*row, "removeExpectation", tr("Remove"), [this] {
        if (m_list->currentRow() >= 0)
            m_playtest.expectations.erase(m_playtest.expectations.begin() + m_list->currentRow());
        showExpectations();
    });
    for (const QComboBox* box : {m_kind, m_who})
        connect(box, &QComboBox::currentIndexChanged, this, &PlaytestDialog::showChoices);
    return row;
}

void PlaytestDialog::showChoices()
{
    const Expectation chosen{static_cast<Expectation::Kind>(m_kind->currentIndex())};
    m_within->setVisible(chosen.isTimed());
    m_who->setVisible(chosen.kind == Expectation::Kind::Reaches);
    m_state->setVisible(chosen.kind == Expectation::Kind::Reaches);
    m_state->clear();
    if (m_who->count() == 0)
        return;
    for (const Machine::State& state :
         std::span(m_stage->roles[m_who->currentData().toInt()].kit->machine->states).subspan(1))
        m_state->addItem(toQt(state.name));
}

void PlaytestDialog::addExpectation()
{
    Expectation added{static_cast<Expectation::Kind>(m_kind->currentIndex())};
    if (added.isTimed() && m_within->value() > 0)
        added.within = m_within->value();
    if (added.kind == Expectation::Kind::Reaches) {
        if (m_who->count() == 0)
            return;
        added.object = m_stage->roles[m_who->currentData().toInt()].object->id;
        added.state = m_state->currentText().toStdString();
    }
    m_seconds->setValue(std::max(m_seconds->value(), added.within.value_or(0)));
    m_playtest.expectations.push_back(std::move(added));
    showExpectations();
}

void PlaytestDialog::showExpectations()
{
    m_list->clear();
    for (const Expectation& each : m_playtest.expectations)
        m_list->addItem(translated(describe(each, m_stage->level)));
    m_list->setCurrentRow(m_list->count() - 1);
    m_save->setEnabled(m_list->count() > 0);
}

Playtest PlaytestDialog::playtest() const
{
    Playtest edited = m_playtest;
    edited.solverPlays = m_solver->isChecked();
    edited.seconds = std::max(m_seconds->value(), edited.longestWithin());
    const auto had = std::min<std::ptrdiff_t>(std::ssize(edited.seeds), m_seeds->value());
    edited.seeds.resize(m_seeds->value());
    std::iota(edited.seeds.begin() + had, edited.seeds.end(), std::ranges::max(m_playtest.seeds) + 1);
    return edited;
}

} // namespace rehearsal
