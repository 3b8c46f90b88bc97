#include "app/graph/PulseBox.h"

#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QBoxLayout>
#include <QHBoxLayout>

namespace rehearsal {
namespace {

QString linesOf(const std::vector<Message>& messages, const QString& start = {})
{
    QStringList lines;
    for (const Message& message : messages)
        lines.append(start + translated(message).simplified());
    return lines.join(u'\n');
}

} // namespace

PulseBox::PulseBox(QWidget* parent)
    : QScrollArea(parent)
    , m_state(boldLabel())
    , m_transitions(new LineLabel)
    , m_variables(new LineLabel)
{
    setAccessibleName(tr("State"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_state->setObjectName("liveState");
    m_state->setFixedWidth(120);
    m_transitions->setObjectName("liveTransitions");
    m_variables->setObjectName("liveVariables");

    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(8, 4, 8, 2);
    for (const auto& [label, stretch] :
         {std::pair(m_state, 0), std::pair(m_transitions, 4), std::pair(m_variables, 1)}) {
        label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
        layout->addWidget(label, stretch);
    }
    setWidget(page);
}

void PulseBox::setPulse(const Pulse& pulse)
{
    m_state->setText(pulse.states.empty() ? tr("Not running") : tr("Now: %1").arg(toQt(pulse.states.back())));
    m_transitions->setText(pulse.transitions.empty() && !pulse.states.empty()
                               ? tr("No transition leads out of this state.")
                               : linesOf(pulse.transitions, QStringLiteral("→ ")));
    m_variables->setText(linesOf(pulse.variables));
}

} // namespace rehearsal
