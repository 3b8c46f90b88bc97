#include "app/actions/StrokeRelay.h"

#include <QAction>
#include <QApplication>
#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMouseEvent>

namespace rehearsal {
namespace {

/// Whether a widget, such as a text box, takes a key before the shortcuts do.
bool claimsKey(QWidget& widget, const Stroke& stroke, const QString& text)
{
    QKeyEvent question(QEvent::ShortcutOverride, stroke.code, stroke.modifiers, text);
    question.ignore();
    QCoreApplication::sendEvent(&widget, &question);
    return question.isAccepted();
}

} // namespace

StrokeRelay::StrokeRelay(const Actions& actions, QWidget& window)
    : QObject(&window)
    , m_actions(actions)
    , m_window(window)
{
    qApp->installEventFilter(this);
}

bool StrokeRelay::serves(const QWidget& widget) const
{
    const QWidget* top = widget.window();
    return top == &m_window || (qobject_cast<const QDockWidget*>(top) && top->parentWidget() == &m_window);
}

void StrokeRelay::run(const ActionSpec& spec) const
{
    m_actions.action(spec.id)->trigger();
}

bool StrokeRelay::eventFilter(QObject* watched, QEvent* event)
{
    auto* target = event->isInputEvent() ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!target || !serves(*target))
        return false;
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // The rest of a chord that began here must come here too.
        event->setAccepted(event->isAccepted() || !m_pending.strokes.isEmpty());
        return !m_pending.strokes.isEmpty();
    case QEvent::KeyPress:
        return target == (QApplication::focusWidget() ? QApplication::focusWidget() : target->window())
               && takeKey(*static_cast<QKeyEvent*>(event), *target);
    case QEvent::KeyRelease:
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            m_held.first && !key.isAutoRepeat() && key.key() == m_held.second)
            std::exchange(m_held.first, nullptr)->release();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: {
        const std::optional<Stroke> stroke = Stroke::of(*static_cast<QMouseEvent*>(event));
        const ActionSpec* spec = stroke ? m_actions.match({{*stroke}}, *target).spec : nullptr;
        if (spec)
            run(*spec);
        return spec != nullptr;
    }
    case QEvent::Wheel:
        return m_actions.isCanvas(*target) && takeWheel(*static_cast<QWheelEvent*>(event), *target);
    default:
        return false;
    }
}

bool StrokeRelay::takeKey(const QKeyEvent& event, QWidget& target)
{
    const Stroke stroke = Stroke::of(event);
    if (stroke.isModifier())
        return false;
    KeyBinding pressed = std::exchange(m_pending, {});
    const bool inChord = !pressed.strokes.isEmpty();
    pressed.strokes.append(stroke);
    const auto [spec, partial] = m_actions.match(pressed, target);
    if (!spec)
        return inChord;
    if (spec->release) {
        if (!event.isAutoRepeat() && !claimsKey(target, stroke, event.text())) {
            m_held = {spec, event.key()};
            spec->run();
        }
        return false;
    }
    // Qt has already offered a Latin key to the shortcuts.
    if (!inChord && (stroke.code == event.key() || claimsKey(target, stroke, event.text())))
        return false;
    if (partial)
        m_pending = pressed;
    else if (spec->repeats || !event.isAutoRepeat())
        run(*spec);
    return true;
}

bool StrokeRelay::takeWheel(const QWheelEvent& event, const QWidget& target)
{
    const std::optional<Stroke> stroke = Stroke::of(event);
    const ActionSpec* spec = stroke ? m_actions.match({{*stroke}}, target).spec : nullptr;
    // A touchpad sends a notch in many parts.
    m_wheelAngle = spec ? m_wheelAngle + event.angleDelta().manhattanLength() : 0;
    for (; spec && m_wheelAngle >= QWheelEvent::DefaultDeltasPerStep; m_wheelAngle -= QWheelEvent::DefaultDeltasPerStep)
        run(*spec);
    return spec != nullptr;
}

} // namespace rehearsal
