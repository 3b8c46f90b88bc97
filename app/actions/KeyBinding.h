#pragma once

#include <QKeySequence>
#include <QStringList>

#include <cstdint>
#include <optional>

namespace rehearsal {

/// Where the keyboard focus must be for an action's keys to work.
enum class KeyContext : std::uint8_t { Window, Canvas };

/// One key with its modifiers. It is our own type so that it can grow to hold what `QKeySequence` cannot.
struct KeyBinding {
    Qt::KeyboardModifiers modifiers;
    Qt::Key key = Qt::Key_unknown;

    /// Reads the portable spelling, such as "Ctrl+Shift+Z".
    static std::optional<KeyBinding> parse(const QString& text)
    {
        const QKeySequence sequence(text, QKeySequence::PortableText);
        if (sequence.count() != 1 || sequence[0].key() == Qt::Key_unknown)
            return std::nullopt;
        return KeyBinding{sequence[0].keyboardModifiers(), sequence[0].key()};
    }

    QKeySequence sequence() const { return {QKeyCombination(modifiers, key)}; }
    QString portableText() const { return sequence().toString(QKeySequence::PortableText); }
    QString text() const { return sequence().toString(QKeySequence::NativeText); }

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
