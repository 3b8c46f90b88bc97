#include "app/preview/TimelinePanel.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace rehearsal {

TimelinePanel::TimelinePanel(const Actions& actions, QWidget* parent)
    : PlaybackPanel(parent)
    , m_lanes(new LaneView)
    , m_why(new LineLabel)
{
    m_why->setObjectName("why");
    connect(m_lanes, &LaneView::explained, this, &TimelinePanel::explain);

    auto* bar = new QHBoxLayout;
    bar->setSpacing(10);
    bar->addWidget(
        actionBar(actions, {"play.restart", "play.stepBack", "play.toggle", "play.step", "play.takeControl"}));
    bar->addWidget(m_why, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_lanes, 1);
}

void TimelinePanel::showPlayback()
{
    m_lanes->setPlayback(playback());
    explain({});
    if (!playback())
        return;
    connect(document(), &Document::changed, this, [this] { explain({}); });
    connect(playback(), &Playback::explained, this, &TimelinePanel::explain);
    connect(playback(), &Playback::advanced, this, [this] {
        if (m_explainedTick >= 0 && playback()->playhead() != m_explainedTick)
            explain({});
    });
}

void TimelinePanel::explain(const QString& text)
{
    m_explainedTick = text.isEmpty() ? -1 : playback()->playhead();
    m_why->setText(text.isEmpty() ? tr("Drag to scrub. Click a change of state to see why it happened.") : text);
    m_why->setToolTip(plainTooltip(text));
    m_why->setForegroundRole(text.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
}

} // namespace rehearsal
