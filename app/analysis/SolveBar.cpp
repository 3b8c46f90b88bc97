#include "app/analysis/SolveBar.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolBar>

namespace rehearsal {

SolveBar::SolveBar(const Actions& actions, QWidget* parent)
    : DocumentPanel(parent)
    , m_status(plainLabel())
    , m_busy(new QProgressBar)
{
    m_status->setObjectName("verdict");
    m_busy->setRange(0, 0);
    m_busy->setFixedWidth(60);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 0);
    QToolBar* buttons = actionBar(actions, {"check.solve", "check.solveUnseen"});
    buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(buttons);
    row->addWidget(m_status, 1);
    row->addWidget(m_busy);
    m_cancel = addButton(*row, "cancelSolve", tr("Cancel"), [this] { m_solving->stop(); });
    m_watch = addButton(*row, "watchSolution", tr("Watch"), [this] { m_solving->watch(); });
    refresh();
}

void SolveBar::showDocument()
{
    if (m_solving)
        m_solving->disconnect(this);
    m_solving = document() ? &Solving::of(*document()) : nullptr;
    if (m_solving)
        connect(m_solving, &Solving::changed, this, &SolveBar::refresh);
    refresh();
}

void SolveBar::refresh()
{
    const bool running = m_solving && m_solving->isRunning();
    const QString status = m_solving ? m_solving->status() : QString();
    m_status->setText(status.isEmpty() ? tr("Can the player get through? Solve finds out.") : status);
    m_status->setForegroundRole(status.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
    m_busy->setVisible(running);
    m_cancel->setVisible(running);
    m_watch->setVisible(m_solving && m_solving->hasRun());
}

} // namespace rehearsal
