#pragma once

#include "app/actions/KeyBinding.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMouseEvent>
#include <QWheelEvent>

#include <utility>

namespace rehearsal {

/// A box that takes the next key, extra mouse button or notch of the wheel, with its modifiers.
class KeyRecorder final : public QLineEdit {
    Q_OBJECT

public:
    explicit KeyRecorder(QWidget* parent = nullptr) : QLineEdit(parent)
    {
        setReadOnly(true);
        setContextMenuPolicy(Qt::NoContextMenu);
    }

    /// Makes it wait for a second key.
    void setChord(bool chord)
    {
        m_chord = chord;
        m_first.reset();
        clear();
    }

Q_SIGNALS:
    void recorded(const rehearsal::KeyBinding& key);

protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return QLineEdit::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const Stroke stroke = Stroke::of(*event);
        m_onlyShift = stroke.code == Qt::Key_Shift && !m_chord;
        if (stroke.isModifier() || event->isAutoRepeat())
            return;
        if (const std::optional<Stroke> first = std::exchange(m_first, std::nullopt)) {
            Q_EMIT recorded({{*first, stroke}});
        } else if (m_chord) {
            m_first = stroke;
            setText(KeyBinding{{stroke}}.text() + QStringLiteral(", …"));
        } else {
            Q_EMIT recorded({{stroke}});
        }
    }

    void keyReleaseEvent(QKeyEvent* /*event*/) override
    {
        if (std::exchange(m_onlyShift, false))
            Q_EMIT recorded({{Stroke{{}, Qt::Key_Shift}}});
    }

    void mousePressEvent(QMouseEvent* event) override { take(Stroke::of(*event)); }
    void wheelEvent(QWheelEvent* event) override { take(hasFocus() ? Stroke::of(*event) : std::nullopt); }

private:
    void take(const std::optional<Stroke>& stroke)
    {
        m_onlyShift = false;
        if (stroke)
            Q_EMIT recorded({{*stroke}});
    }

    bool m_chord = false;
    std::optional<Stroke> m_first;
    bool m_onlyShift = false;
};

} // namespace rehearsal
