#include "app/preview/PreviewPanel.h"

#include "app/actions/Icons.h"
#include "app/controls/Labels.h"
#include "app/support/Conversions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QEvent>
#include <QLocale>
#include <QMenu>
#include <QToolButton>

namespace rehearsal {

PreviewPanel::PreviewPanel(const Actions& actions, QWidget* parent)
    : PlaybackPanel(parent)
    , m_actions(actions)
    , m_view(new PreviewView(actions))
    , m_speed(new QComboBox)
    , m_line(new LineLabel)
    , m_show(new QToolButton)
    , m_clock(new QLabel)
    , m_problems(warningLabel())
{
    m_line->setObjectName("outcome");
    m_line->installEventFilter(this);
    m_show->setDefaultAction(actions.action("play.showEvent"));
    m_show->setFocusPolicy(Qt::TabFocus);
    m_line->setMinimumHeight(m_show->sizeHint().height());
    m_problems->setObjectName("previewProblems");
    m_problems->setContentsMargins(8, 0, 8, 5);
    auto* outcome = new QHBoxLayout;
    outcome->setContentsMargins(8, 0, 4, 2);
    outcome->addWidget(m_line, 1);
    outcome->addWidget(m_show);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addLayout(makeControls());
    layout->addLayout(outcome);
    layout->addWidget(m_problems);
}

QLayout* PreviewPanel::makeControls()
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 3, 8, 3);
    bar->setSpacing(2);
    const auto addButton = [&] {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
        return button;
    };
    for (const char* id :
         {"play.restart", "play.stepBack", "play.toggle", "play.step", "play.takeControl", "play.follow"})
        addButton()->setDefaultAction(m_actions.action(id));

    QToolButton* details = addButton();
    details->setIcon(icon("eye"));
    details->setToolTip(tr("What to show"));
    details->setAccessibleName(details->toolTip());
    details->setPopupMode(QToolButton::InstantPopup);
    details->setMenu(new QMenu(details));
    for (const char* id :
         {"show.sprites", "show.stateColors", "show.stateNames", "show.sight", "show.paths", "show.health"})
        details->menu()->addAction(m_actions.action(id));

    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (int quarters = 1; quarters <= 4 * Playback::fastest; quarters *= 2)
        m_speed->addItem(tr("%1×").arg(locale().toString(quarters * Playback::slowest)), quarters * Playback::slowest);
    connect(m_speed, &QComboBox::activated, this, [this] { playback()->setSpeed(m_speed->currentData().toDouble()); });
    bar->addSpacing(6);
    bar->addWidget(m_speed);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(m_clock, 1);
    return bar;
}

void PreviewPanel::showPlayback()
{
    m_view->setDocument(document());
    if (playback()) {
        connect(playback(), &Playback::advanced, this, &PreviewPanel::showTick);
        connect(playback(), &Playback::changed, this, &PreviewPanel::showStage);
    }
    showStage();
}

bool PreviewPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress && m_show->isVisible())
        m_show->click();
    return false;
}

void PreviewPanel::showStage()
{
    const QStringList problems = playback() ? playback()->problems() : QStringList();
    m_problems->setHidden(problems.isEmpty());
    m_problems->setText(problems.size() > 1
                            ? tr("%1 (and %2 more)").arg(problems[0], QString::number(problems.size() - 1))
                            : problems.value(0));
    m_problems->setToolTip(plainTooltip(problems.mid(0, 20).join(u'\n')));
    m_speed->setCurrentIndex(m_speed->findData(playback() ? playback()->speed() : 1));
    if (playback())
        m_view->followStage();
    showTick();
}

QString PreviewPanel::lineFor(const Pilot& pilot) const
{
    const World& world = pilot.world();
    QString headline = translated(world.describe(pilot.timeline().headline()));
    if (pilot.isReplaying())
        return tr("Replaying; %1 takes over. %2").arg(m_actions.hintFor("game.leave"), headline);
    if (world.snapshot().outcome == Outcome::Lost && m_view->hasFocus())
        return tr("%1. %2 takes back a move.").arg(headline, m_actions.hintFor("game.takeBack"));
    if (!headline.isEmpty())
        return headline;
    if (world.actorCount() == 0)
        return tr("Drag in a Wanderer to see it walk.");
    return m_view->hasFocus() && !pilot.controlled().empty()
               ? tr("%1 gives the keyboard back.").arg(m_actions.hintFor("game.leave"))
               : tr("%1 takes control of the selected character or the player.")
                     .arg(m_actions.hintFor("play.takeControl"));
}

void PreviewPanel::showTick()
{
    const Pilot* pilot = playback() ? playback()->pilot() : nullptr;
    const bool eventful = pilot && pilot->timeline().headline().kind != Event::Kind::None;
    m_show->setVisible(eventful);
    m_line->setForegroundRole(eventful ? QPalette::WindowText : QPalette::PlaceholderText);
    m_line->setText(pilot ? lineFor(*pilot) : QString());
    m_clock->setText(pilot ? tr("%1 s").arg(locale().toString(1.0 * pilot->world().tick() / ticksPerSecond, 'f', 2))
                           : QString());
    m_view->followTick();
}

} // namespace rehearsal
