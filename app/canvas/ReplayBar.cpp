#include "app/canvas/ReplayBar.h"

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSignalBlocker>
#include <QSlider>

namespace rehearsal {

ReplayBar::ReplayBar(CanvasView& view, QWidget* parent)
    : QFrame(parent)
    , m_view(view)
    , m_replay(Replay::of(view.document()))
    , m_play(flatButton("pause-fill", tr("Play or pause"), 16))
    , m_slider(new QSlider(Qt::Horizontal))
    , m_step(new LineLabel)
    , m_speed(new QComboBox)
{
    setBackgroundRole(QPalette::Button);
    setAutoFillBackground(true);
    m_play->setObjectName("replayPlay");
    m_slider->setObjectName("replayPosition");
    m_slider->setAccessibleName(tr("Position in the history"));
    m_step->setObjectName("replayStep");
    m_speed->setObjectName("replaySpeed");
    m_speed->setAccessibleName(tr("Speed"));
    for (const int steps : {1, 2, 4, 8, 16, 64, 256})
        m_speed->addItem(translated(sayCounted("ReplayBar", "%n step(s) a second").count(steps)), steps);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_play);
    layout->addWidget(m_slider, 2);
    layout->addWidget(m_step, 3);
    layout->addWidget(m_speed);
    addButton(*layout, "leaveReplay", tr("Leave"), [this] { m_replay.end(); })->setFocusPolicy(Qt::TabFocus);

    connect(m_play, &QToolButton::clicked, this, [this] { m_replay.setPlaying(!m_replay.isPlaying()); });
    connect(m_slider, &QSlider::valueChanged, &m_replay, &Replay::seek);
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_replay.setStepsPerSecond(m_speed->currentData().toInt()); });
    connect(&view.document(), &Document::titleChanged, this, &ReplayBar::refresh);
    connect(&m_replay, &Replay::changed, this, &ReplayBar::refresh);
    hide();
}

void ReplayBar::refresh()
{
    if (isHidden() && m_replay.isOn()) {
        m_cornerBefore = m_view.visibleArea().topLeft();
        m_zoomBefore = m_view.zoom();
        show();
    } else if (!isHidden() && !m_replay.isOn()) {
        hide();
        parentWidget()->layout()->activate();
        m_view.setZoom(m_zoomBefore);
        m_view.panTo(m_view.sceneCentre() + m_cornerBefore - m_view.visibleArea().topLeft());
        m_view.setFocus();
    }
    if (isHidden())
        return;
    const QSignalBlocker quiet(m_slider);
    const int position = m_replay.position();
    m_slider->setRange(0, m_replay.length());
    m_slider->setValue(position);
    m_play->setIcon(icon(m_replay.isPlaying() ? "pause-fill" : "play-fill"));
    m_speed->setCurrentIndex(m_speed->findData(m_replay.stepsPerSecond()));
    m_step->setText(tr("%1 of %2: %3")
                        .arg(QString::number(position), QString::number(m_replay.length()),
                             position == 0 ? tr("The beginning") : m_view.document().undoStack().text(position - 1)));
}

} // namespace rehearsal
