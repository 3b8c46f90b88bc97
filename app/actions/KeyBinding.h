#pragma once

#include <QKeySequence>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace rehearsal {

/// Where the keyboard focus must be for an action's keys to work.
/// In the preview, its own keys come before the window's, so the two may be the same.
enum class KeyContext : std::uint8_t { Window, Canvas, Preview };

/// One key with its modifiers. It is our own type because `QKeySequence` cannot hold a bare Shift.
struct KeyBinding {
    Qt::KeyboardModifiers modifiers;
    Qt::Key key = Qt::Key_unknown;

    /// Reads the portable spelling, such as "Ctrl+Shift+Z".
    static std::optional<KeyBinding> parse(const QString& text)
    {
        if (text == u"Shift")
            return KeyBinding{{}, Qt::Key_Shift};
        const QKeySequence sequence(text, QKeySequence::PortableText);
        if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown)
            return std::nullopt;
        return KeyBinding{sequence[0].keyboardModifiers(), sequence[0].key()};
    }

    QKeySequence sequence() const { return {QKeyCombination(modifiers, key)}; }
    QString portableText() const
    {
        return key == Qt::Key_Shift ? QStringLiteral("Shift") : sequence().toString(QKeySequence::PortableText);
    }
    QString text() const
    {
        return key == Qt::Key_Shift ? portableText() : sequence().toString(QKeySequence::NativeText);
    }

    bool operator==(const KeyBinding&) const = default;
};

using KeyBindings = QList<KeyBinding>;

inline QString textOf(const KeyBindings& keys)
{
    QStringList texts;
    for (const KeyBinding& key : keys)
        texts.append(key.text());
    return texts.join(u", ");
}

} // namespace rehearsal
