#pragma once

#include "app/actions/Actions.h"
#include "app/controls/PlaybackPanel.h"
#include "app/graph/DetailsForm.h"
#include "app/graph/GraphView.h"
#include "app/graph/PulseBox.h"

#include <QLabel>
#include <QLayout>
#include <QTimer>

class QBoxLayout;
class QPushButton;

namespace rehearsal {

/// The behaviour of the character that was selected last: its graph, the details of what is selected in that, and
/// what it is doing in the run.
class BehaviorPanel final : public PlaybackPanel {
    Q_OBJECT

public:
    explicit BehaviorPanel(const Actions& actions, QWidget* parent = nullptr);
    ~BehaviorPanel() override;

    /// Null when nothing is open.
    GraphBench* bench() { return m_bench ? &*m_bench : nullptr; }
    GraphView& view() const { return *m_view; }
    /// Passes on what is half typed.
    void settle() { m_details->settle(); }
    QSize sizeHint() const override { return {900, 360}; }

Q_SIGNALS:
    void choiceChanged();

protected:
    void showPlayback() override;
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader(const Actions& actions);
    void refresh();
    void showGraph();
    void showSignals();
    void showPulse();

    std::optional<GraphBench> m_bench;
    QLabel* m_title;
    QLabel* m_remark;
    QPushButton* m_new;
    QPushButton* m_unique;
    QBoxLayout* m_signals;
    QStringList m_signalNames;
    GraphView* m_view;
    DetailsForm* m_details;
    PulseBox* m_pulse;
    /// Numbers that changed with each frame could not be read.
    QTimer m_pulseSoon;
};

} // namespace rehearsal
