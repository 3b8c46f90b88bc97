#pragma once

#include <QKeySequence>
#include <QStringList>

#include <cstdint>
#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace rehearsal {

/// Where the keyboard focus must be for an action's keys to work.
/// In the preview, its own keys come before the window's, so the two may be the same.
enum class KeyContext : std::uint8_t { Window, Canvas, Preview };

/// A key, a mouse button or a notch of the wheel, with its modifiers.
struct Stroke {
    enum class Device : std::uint8_t { Key, Button, Wheel };

    Qt::KeyboardModifiers modifiers;
    /// A `Qt::Key`, a button's number from 4, or 0 to 3 for up, down, left and right.
    int code = Qt::Key_unknown;
    Device device = Device::Key;

    /// A letter of a script other than Latin stands for the key in its place on a US keyboard.
    static Stroke of(const QKeyEvent& event);
    /// Nothing for the three buttons that the tools need.
    static std::optional<Stroke> of(const QMouseEvent& event);
    static std::optional<Stroke> of(const QWheelEvent& event);

    bool isModifier() const;
    bool operator==(const Stroke&) const = default;
};

/// What runs an action: one stroke, or a chord of keys. `QKeySequence` cannot hold a bare Shift, a button or the wheel.
struct KeyBinding {
    QList<Stroke> strokes;

    /// Reads the portable spelling, such as "Ctrl+Shift+Z", "Ctrl+K, B", "Mouse4" or "Alt+WheelUp".
    static std::optional<KeyBinding> parse(const QString& text);

    /// Empty unless it is all keys that Qt's shortcuts know.
    QKeySequence sequence() const;
    QString text(QKeySequence::SequenceFormat format = QKeySequence::NativeText) const;

    bool startsWith(const KeyBinding& other) const { return strokes.mid(0, other.strokes.size()) == other.strokes; }
    /// Of two that overlap, one could never be pressed.
    bool overlaps(const KeyBinding& other) const { return startsWith(other) || other.startsWith(*this); }
    bool overlaps(const QList<KeyBinding>& others) const;

    bool operator==(const KeyBinding&) const = default;
};

using KeyBindings = QList<KeyBinding>;

QString textOf(const KeyBindings& keys);

} // namespace rehearsal
