#include "app/preview/PreviewPanel.h"

#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QBoxLayout>
#include <QLocale>
#include <QToolButton>

namespace rehearsal {
namespace {

/// A coloured dot, a name and a count for each state that characters are in, as markup.
QString legendOf(const World& world)
{
    std::map<std::pair<std::string_view, std::uint32_t>, int> counts;
    for (std::size_t index = 0; index < world.actorCount(); ++index) {
        if (const ActorView actor = world.actor(index); !actor.state.empty())
            ++counts[{actor.state, actor.color.value_or(Color()).argb}];
    }
    QStringList parts;
    for (const auto& [state, count] : counts)
        parts.append(
            QStringLiteral("<span style='color:%1'>●</span> %2 %3")
                .arg(toQt(Color{state.second}).name(), toQt(state.first).toHtmlEscaped(), QString::number(count)));
    return parts.join(u" &nbsp; ");
}

} // namespace

PreviewPanel::PreviewPanel(const QList<QAction*>& controls, QWidget* parent)
    : DocumentPanel(parent)
    , m_view(new PreviewView)
    , m_states(new QLabel)
    , m_clock(new QLabel)
    , m_problems(warningLabel())
{
    m_states->setTextFormat(Qt::RichText);
    m_states->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1 s").arg(u"0000.00")));
    m_problems->setContentsMargins(8, 0, 8, 6);
    m_problems->setObjectName("previewProblems");

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 8, 3);
    bar->setSpacing(2);
    for (QAction* action : controls) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    }
    bar->addSpacing(8);
    bar->addWidget(m_states, 1);
    bar->addWidget(m_clock);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addLayout(bar);
    layout->addWidget(m_problems);
}

void PreviewPanel::showDocument()
{
    if (m_playback) {
        m_playback->disconnect(this);
        m_playback->setWatched(false);
    }
    m_playback = document() ? &Playback::of(*document()) : nullptr;
    m_view->setDocument(document());
    if (m_playback) {
        m_playback->setWatched(isVisible());
        connect(m_playback, &Playback::advanced, this, &PreviewPanel::showTick);
        connect(m_playback, &Playback::changed, this, &PreviewPanel::showStage);
    }
    showStage();
}

void PreviewPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_playback)
        m_playback->setWatched(true);
}

void PreviewPanel::hideEvent(QHideEvent* /*event*/)
{
    if (m_playback)
        m_playback->setWatched(false);
}

void PreviewPanel::showStage()
{
    const QStringList problems = m_playback ? m_playback->problems() : QStringList();
    m_problems->setHidden(problems.isEmpty());
    m_problems->setText(problems.size() > 1
                            ? tr("%1 (and %2 more)").arg(problems[0], QString::number(problems.size() - 1))
                            : problems.value(0));
    m_problems->setToolTip(plainTooltip(problems.mid(0, 20).join(u'\n')));
    if (m_playback)
        m_view->followStage();
    showTick();
}

void PreviewPanel::showTick()
{
    const World* world = m_playback ? m_playback->world() : nullptr;
    const bool peopled = world && world->actorCount() > 0;
    m_states->setForegroundRole(peopled ? QPalette::WindowText : QPalette::PlaceholderText);
    m_states->setText(peopled ? legendOf(*world)
                      : world ? tr("Drag in a Wanderer to see it walk.").toHtmlEscaped()
                              : QString());
    m_clock->setText(peopled ? tr("%1 s").arg(locale().toString(1.0 * world->tick() / ticksPerSecond, 'f', 2))
                             : QString());
    m_view->viewport()->update();
}

} // namespace rehearsal
