#pragma once

#include "app/actions/Actions.h"
#include "app/controls/PlaybackPanel.h"
#include "app/preview/LaneView.h"

class QLabel;

namespace rehearsal {

/// The lanes of the run, with a line that says why what was clicked happened.
class TimelinePanel final : public PlaybackPanel {
    Q_OBJECT

public:
    explicit TimelinePanel(const Actions& actions, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {600, 130}; }

protected:
    void showPlayback() override;

private:
    void explain(const QString& text);

    LaneView* m_lanes;
    QLabel* m_why;
    /// The moment that `m_why` is about.
    int m_explainedTick = -1;
};

} // namespace rehearsal
