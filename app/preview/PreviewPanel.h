#pragma once

#include "app/controls/PlaybackPanel.h"
#include "app/preview/PreviewView.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace rehearsal {

/// The preview, with its controls, its clock and a line that says what happened.
class PreviewPanel final : public PlaybackPanel {
    Q_OBJECT

public:
    explicit PreviewPanel(const Actions& actions, QWidget* parent = nullptr);

    PreviewView& view() const { return *m_view; }
    QSize sizeHint() const override { return {448, 390}; }

protected:
    void showPlayback() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeControls();
    void showStage();
    void showTick();
    QString lineFor(const Pilot& pilot) const;

    const Actions& m_actions;
    PreviewView* m_view;
    QComboBox* m_speed;
    QLabel* m_line;
    QToolButton* m_show;
    QLabel* m_clock;
    QLabel* m_problems;
};

} // namespace rehearsal
