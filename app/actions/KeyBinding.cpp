#include "app/actions/KeyBinding.h"

#include "app/support/Conversions.h"

#include <QGuiApplication>
#include <QKeyCombination>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QWheelEvent>

#include <array>
#include <bit>

namespace rehearsal {
namespace {

struct WheelName {
    const char* portable;
    Phrase shown;
};

constexpr std::array<WheelName, 4> wheelNames{{{"WheelUp", phrase("Keys", "Wheel Up")},
                                               {"WheelDown", phrase("Keys", "Wheel Down")},
                                               {"WheelLeft", phrase("Keys", "Wheel Left")},
                                               {"WheelRight", phrase("Keys", "Wheel Right")}}};
constexpr int firstExtraButton = 4;
constexpr int lastExtraButton = 27;

/// 0 for a key that types no character.
int usKeyAt(quint32 scanCode, bool shifted)
{
    // Rows of a PC keyboard, by the code of their first key. X11 and Wayland count from 8.
    constexpr std::array<std::tuple<quint32, std::string_view, std::string_view>, 4> rows{
        {{2, "1234567890-=", "!@#$%^&*()_+"},
         {16, "QWERTYUIOP[]", "QWERTYUIOP{}"},
         {30, "ASDFGHJKL;'`", "ASDFGHJKL:\"~"},
         {43, "\\ZXCVBNM,./", "|ZXCVBNM<>?"}}};
    const quint32 code = QGuiApplication::platformName() == u"windows" ? scanCode : scanCode - 8;
    for (const auto& [first, keys, upper] : rows) {
        if (code >= first && code - first < keys.size())
            return (shifted ? upper : keys)[code - first];
    }
    return 0;
}

/// "Ctrl+Shift+", or empty.
QString prefixFor(Qt::KeyboardModifiers modifiers, QKeySequence::SequenceFormat format)
{
    return QKeySequence(QKeyCombination(modifiers, Qt::Key_A)).toString(format).chopped(1);
}

} // namespace

Stroke Stroke::of(const QKeyEvent& event)
{
    Stroke stroke{event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier), event.key()};
    const bool types = stroke.code > Qt::Key_Space && stroke.code < Qt::Key_Escape;
    const int usKey = usKeyAt(event.nativeScanCode(), stroke.modifiers.testFlag(Qt::ShiftModifier));
    if (types && usKey != 0 && QChar::script(static_cast<char32_t>(stroke.code)) > QChar::Script_Latin)
        stroke.code = usKey;
    // The Shift that it takes to type "?" is already part of the "?".
    if (stroke.code == Qt::Key_Shift || (types && !QChar::isLetter(static_cast<char32_t>(stroke.code))))
        stroke.modifiers.setFlag(Qt::ShiftModifier, false);
    return stroke;
}

std::optional<Stroke> Stroke::of(const QMouseEvent& event)
{
    if (event.button() <= Qt::MiddleButton)
        return std::nullopt;
    return Stroke{event.modifiers(), static_cast<int>(std::bit_width(static_cast<unsigned>(event.button()))),
                  Device::Button};
}

std::optional<Stroke> Stroke::of(const QWheelEvent& event)
{
    const QPoint angle = event.angleDelta();
    if (angle.isNull())
        return std::nullopt;
    // With Alt, Qt reports the upright wheel as the other.
    const bool sideways = std::abs(angle.x()) > std::abs(angle.y()) && !event.modifiers().testFlag(Qt::AltModifier);
    return Stroke{event.modifiers(), (sideways ? 2 : 0) + (angle.x() + angle.y() < 0 ? 1 : 0), Device::Wheel};
}

bool Stroke::isModifier() const
{
    return device == Device::Key
           && ((code >= Qt::Key_Shift && code <= Qt::Key_ScrollLock) || code == Qt::Key_AltGr || code == Qt::Key_Super_L
               || code == Qt::Key_Super_R || code == 0 || code == Qt::Key_unknown);
}

std::optional<KeyBinding> KeyBinding::parse(const QString& text)
{
    if (text.compare(u"Shift", Qt::CaseInsensitive) == 0)
        return KeyBinding{{Stroke{{}, Qt::Key_Shift}}};
    static const QRegularExpression pointer(QStringLiteral("^([^,]*?)(Mouse(\\d+)|Wheel\\w+)$"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pointer.match(text);
    const QKeySequence sequence(match.hasMatch() ? match.captured(1) + u'A' : text, QKeySequence::PortableText);
    KeyBinding binding;
    for (int index = 0; index < sequence.count(); ++index)
        binding.strokes.append({sequence[index].keyboardModifiers(), sequence[index].key()});
    if (binding.strokes.isEmpty() || std::ranges::any_of(binding.strokes, &Stroke::isModifier))
        return std::nullopt;
    if (!match.hasMatch())
        return binding;

    const int button = match.captured(3).toInt();
    const auto* wheel = std::ranges::find_if(wheelNames, [&](const WheelName& name) {
        return match.captured(2).compare(QLatin1StringView(name.portable), Qt::CaseInsensitive) == 0;
    });
    if (wheel != wheelNames.end())
        return KeyBinding{{Stroke{binding.strokes[0].modifiers, static_cast<int>(wheel - wheelNames.begin()),
                                  Stroke::Device::Wheel}}};
    if (button >= firstExtraButton && button <= lastExtraButton)
        return KeyBinding{{Stroke{binding.strokes[0].modifiers, button, Stroke::Device::Button}}};
    return std::nullopt;
}

QKeySequence KeyBinding::sequence() const
{
    std::array<int, 4> keys{};
    for (int index = 0; const Stroke& stroke : strokes) {
        if (stroke.device != Stroke::Device::Key || stroke.isModifier())
            return {};
        keys.at(index++) = QKeyCombination(stroke.modifiers, static_cast<Qt::Key>(stroke.code)).toCombined();
    }
    return {keys[0], keys[1], keys[2], keys[3]};
}

QString KeyBinding::text(QKeySequence::SequenceFormat format) const
{
    const Stroke first = strokes.value(0);
    const bool portable = format == QKeySequence::PortableText;
    if (first.device == Stroke::Device::Key)
        return first.code == Qt::Key_Shift ? QStringLiteral("Shift") : sequence().toString(format);
    const QString prefix = prefixFor(first.modifiers, format);
    if (first.device == Stroke::Device::Wheel)
        return prefix
               + (portable ? toQt(wheelNames.at(first.code).portable) : translated(wheelNames.at(first.code).shown));
    return prefix
           + (portable ? QStringLiteral("Mouse%1").arg(first.code)
                       : translated(say("Keys", "Mouse %1").arg(first.code)));
}

bool KeyBinding::overlaps(const KeyBindings& others) const
{
    return std::ranges::any_of(others, [this](const KeyBinding& other) { return overlaps(other); });
}

QString textOf(const KeyBindings& keys)
{
    QStringList texts;
    for (const KeyBinding& key : keys)
        texts.append(key.text());
    // A comma already parts the keys of a chord.
    return texts.join(u"  ·  ");
}

} // namespace rehearsal
