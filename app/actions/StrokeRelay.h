#pragma once

#include "app/actions/Actions.h"

#include <QKeyEvent>
#include <QWheelEvent>

namespace rehearsal {

/// Runs actions for what Qt's shortcuts cannot: mouse buttons, the wheel over a canvas, keys that are held, and keys
/// that type another script.
class StrokeRelay final : public QObject {
    Q_OBJECT

public:
    /// It belongs to the window, and serves that and its floating panels.
    StrokeRelay(const Actions& actions, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool serves(const QWidget& widget) const;
    bool takeKey(const QKeyEvent& event, QWidget& target);
    bool takeWheel(const QWheelEvent& event, const QWidget& target);
    void run(const ActionSpec& spec) const;

    const Actions& m_actions;
    QWidget& m_window;
    /// The beginning of a chord.
    KeyBinding m_pending;
    /// The action whose key is down, with that key.
    std::pair<const ActionSpec*, int> m_held;
    int m_wheelAngle = 0;
};

} // namespace rehearsal
