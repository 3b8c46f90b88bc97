#pragma once

#include "app/actions/KeyBinding.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace rehearsal {

/// A box that takes the next key that is pressed in it, with its modifiers.
class KeyRecorder final : public QLineEdit {
    Q_OBJECT

public:
    explicit KeyRecorder(QWidget* parent = nullptr) : QLineEdit(parent)
    {
        setReadOnly(true);
        setContextMenuPolicy(Qt::NoContextMenu);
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
        const auto key = static_cast<Qt::Key>(event->key());
        m_onlyShift = key == Qt::Key_Shift;
        const bool modifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr
                              || key == Qt::Key_Super_L || key == Qt::Key_Super_R;
        if (modifier || event->key() == 0 || key == Qt::Key_unknown || event->isAutoRepeat())
            return;
        Qt::KeyboardModifiers modifiers = event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
        // The Shift that it takes to type "?" is already part of the "?".
        if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(static_cast<char32_t>(key)))
            modifiers.setFlag(Qt::ShiftModifier, false);
        Q_EMIT recorded({modifiers, key});
    }

    void keyReleaseEvent(QKeyEvent* /*event*/) override
    {
        if (std::exchange(m_onlyShift, false))
            Q_EMIT recorded({{}, Qt::Key_Shift});
    }

private:
    bool m_onlyShift = false;
};

} // namespace rehearsal
