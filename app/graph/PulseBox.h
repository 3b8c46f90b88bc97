#pragma once

#include "app/document/Playback.h"
#include "core/tools/graph/Pulse.h"

#include <QScrollArea>
#include <QWidget>

class QLabel;

namespace rehearsal {

/// Says what a character's brain is doing: why each transition is not firing, and its variables.
class PulseBox final : public QScrollArea {
    Q_OBJECT

public:
    explicit PulseBox(QWidget* parent = nullptr);

    void setPulse(const Pulse& pulse);
    QSize sizeHint() const override { return {200, 56}; }
    QSize minimumSizeHint() const override { return {100, 30}; }

private:
    QLabel* m_state;
    QLabel* m_transitions;
    QLabel* m_variables;
};

} // namespace rehearsal
