#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace rehearsal {

/// Scrolling past it does not change its value.
class SteadyList final : public QComboBox {
public:
    SteadyList() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace rehearsal
