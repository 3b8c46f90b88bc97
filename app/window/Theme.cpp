#include "app/window/Theme.h"

#include "app/actions/Icons.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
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
            painter->setBrush(option->state.testFlag(State_On) ? option->palette.highlight() : option->palette.light());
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

QPalette darkPalette()
{
    QPalette palette(QColor(0x33373f), QColor(0x282b32));
    const QColor text(0xe3e6ec);
    const QColor quiet(0x9299a6);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, quiet.darker(140));
    }
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Base, QColor(0x1f2127));
    palette.setColor(QPalette::AlternateBase, QColor(0x24272d));
    palette.setColor(QPalette::Light, QColor(0x444954));
    palette.setColor(QPalette::Mid, QColor(0x3a3e47));
    palette.setColor(QPalette::Dark, QColor(0x17181c));
    palette.setColor(QPalette::Highlight, QColor(0x3a72d0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyTheme()
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(darkPalette());
    QApplication::setWindowIcon(QPixmap(QStringLiteral(":/samples/rehearsal-stock/wanderer.png")).scaled(96, 96));
}

} // namespace rehearsal
