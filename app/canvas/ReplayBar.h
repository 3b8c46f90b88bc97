#pragma once

#include "app/canvas/CanvasView.h"
#include "app/document/Replay.h"

#include <QFrame>
#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace rehearsal {

/// The controls of a replay, which are there only while it lasts. It also puts the view back afterwards.
class ReplayBar final : public QFrame {
    Q_OBJECT

public:
    explicit ReplayBar(CanvasView& view, QWidget* parent = nullptr);

private:
    void refresh();

    CanvasView& m_view;
    Replay& m_replay;
    QToolButton* m_play;
    QSlider* m_slider;
    QLabel* m_step;
    QComboBox* m_speed;
    QPointF m_cornerBefore;
    double m_zoomBefore = 1;
};

} // namespace rehearsal
