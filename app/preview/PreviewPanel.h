#pragma once

#include "app/controls/DocumentPanel.h"
#include "app/preview/PreviewView.h"

#include <QPointer>

class QComboBox;
class QLabel;

namespace rehearsal {

/// The preview, with its controls, its clock and a line that says what happened.
class PreviewPanel final : public DocumentPanel {
    Q_OBJECT

public:
    explicit PreviewPanel(const Actions& actions, QWidget* parent = nullptr);

    PreviewView& view() const { return *m_view; }
    QSize sizeHint() const override { return {448, 390}; }

protected:
    void showDocument() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    void showStage();
    void showTick();
    QString lineFor(const Pilot& pilot) const;

    const Actions& m_actions;
    QPointer<Playback> m_playback;
    PreviewView* m_view;
    QComboBox* m_speed;
    QLabel* m_line;
    QLabel* m_clock;
    QLabel* m_problems;
};

} // namespace rehearsal
