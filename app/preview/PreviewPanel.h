#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/preview/PreviewView.h"

#include <QPointer>

class QLabel;

namespace rehearsal {

/// The preview, with its controls, its clock and how many characters are in each state.
class PreviewPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PreviewPanel(const QList<QAction*>& controls, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {448, 370}; }

protected:
    void showDocument() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showStage();
    void showTick();

    QPointer<Playback> m_playback;
    PreviewView* m_view;
    QLabel* m_states;
    QLabel* m_clock;
    QLabel* m_problems;
};

} // namespace rehearsal
