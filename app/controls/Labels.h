#pragma once

#include <QLabel>
#include <QStylePainter>

namespace rehearsal {

/// A label that never reads its text as markup, and wraps.
inline QLabel* plainLabel(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

inline QLabel* boldLabel(const QString& text = {})
{
    QLabel* label = plainLabel(text);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// Plain text on one line, which ends in an ellipsis sooner than make its panel wider.
class LineLabel final : public QLabel {
public:
    LineLabel()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
                                         fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
                                         foregroundRole());
    }
};

/// Quiet text that says what to do next.
inline QLabel* hintLabel(const QString& text = {})
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

/// It can be read on both themes.
inline const QColor warningColor(0xcc, 0x80, 0x0a);

/// Says in place why something was refused.
inline QLabel* warningLabel()
{
    QLabel* label = plainLabel();
    QPalette colors = label->palette();
    colors.setColor(QPalette::WindowText, warningColor);
    label->setPalette(colors);
    return label;
}

} // namespace rehearsal
