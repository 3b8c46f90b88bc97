#include "app/preferences/Theme.h"

#include "app/actions/Icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolBar>

namespace rehearsal {
namespace {

/// Fusion, flatter and with more air.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (auto* frame = qobject_cast<QAbstractItemView*>(widget); frame && !frame->window()->inherits("QDialog"))
            frame->setFrameShape(QFrame::NoFrame);
    }

    using QProxyStyle::polish;

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_ToolButton && widget && qobject_cast<const QToolBar*>(widget->parent()))
            return usual + QSize(6, 4);
        return type == CT_ItemViewItem || type == CT_MenuItem ? usual + QSize(0, type == CT_MenuItem ? 2 : 6) : usual;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons
            || hint == SH_DockWidget_ButtonsHaveFrame)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (which == SP_TitleBarCloseButton || which == SP_DialogCloseButton || which == SP_LineEditClearButton)
            return icon("x");
        return which == SP_TitleBarNormalButton ? icon("arrow-up-right")
                                                : QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element == PE_IndicatorTabClose) {
            icon("x").paint(painter, option->rect, Qt::AlignCenter,
                            option->state.testFlag(State_MouseOver) ? QIcon::Normal : QIcon::Disabled);
        } else if (element == PE_PanelButtonTool) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            // Seen through, so that an icon in the text's colour shows on it in either theme.
            QColor on = option->palette.color(QPalette::Highlight);
            on.setAlpha(option->palette.window().color().lightness() < 128 ? 255 : 90);
            painter->setBrush(option->state.testFlag(State_On) ? on : option->palette.light());
            painter->drawRoundedRect(option->rect.adjusted(1, 1, -1, -1), 4, 4);
            painter->restore();
        } else if (element == PE_IndicatorCheckBox) {
            // Fusion derives the outline from the window's colour, which leaves none to see on a dark one.
            QStyleOptionButton lighter;
            lighter.QStyleOption::operator=(*option);
            lighter.palette.setColor(QPalette::Window, option->palette.color(QPalette::PlaceholderText));
            QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
        } else if (element != PE_FrameStatusBarItem && element != PE_IndicatorDockWidgetResizeHandle) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_DockWidgetTitle)
            painter->fillRect(option->rect, option->palette.button());
        if (element != CE_ToolBar)
            QProxyStyle::drawControl(element, option, painter, widget);
    }
};

constexpr const char* themeSetting = "window/theme";

struct Shades {
    QRgb button, window, text, quiet, disabled, base, alternate, light, mid, dark;
};

constexpr Shades darkShades{0x33373f, 0x282b32, 0xe3e6ec, 0xa9b0bc, 0x686d77,
                            0x1f2127, 0x24272d, 0x444954, 0x3a3e47, 0x17181c};
constexpr Shades lightShades{0xe0e3e8, 0xeef0f3, 0x1d2026, 0x606774, 0xa2a8b3,
                             0xffffff, 0xf5f6f8, 0xcfd4dc, 0xb4bac4, 0xd5d9df};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(QColor(shades.button), QColor(shades.window));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.disabled);
    }
    palette.setColor(QPalette::PlaceholderText, shades.quiet);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::Light, shades.light);
    palette.setColor(QPalette::Mid, shades.mid);
    palette.setColor(QPalette::Dark, shades.dark);
    palette.setColor(QPalette::Highlight, QColor(0x3a72d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // Once a palette is set, Qt no longer tells the system's.
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(
        paletteOf(theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? darkShades : lightShades));
    QApplication::setWindowIcon(icon("rehearsal").pixmap(128));
}

Theme chosenTheme(const QSettings& settings)
{
    return static_cast<Theme>(std::clamp(settings.value(themeSetting).toInt(), 0, static_cast<int>(Theme::System)));
}

void chooseTheme(QSettings& settings, Theme theme)
{
    settings.setValue(themeSetting, static_cast<int>(theme));
    applyTheme(theme);
}

} // namespace rehearsal
