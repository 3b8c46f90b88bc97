#pragma once

#include "app/controls/Buttons.h"
#include "app/controls/Labels.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHBoxLayout>

namespace rehearsal {

/// A line above the canvas: a sign, a text, some buttons and one that closes it.
class NoticeStrip : public QFrame {
    Q_OBJECT

public:
    explicit NoticeStrip(const char* sign, QWidget* parent = nullptr)
        : QFrame(parent)
        , m_text(plainLabel())
        , m_buttons(new QHBoxLayout)
    {
        setBackgroundRole(QPalette::Button);
        setAutoFillBackground(true);
        auto* picture = new QLabel;
        picture->setPixmap(icon(sign, warningColor).pixmap(16));
        QToolButton* dismiss = flatButton("x-lg", tr("Dismiss"));
        connect(dismiss, &QToolButton::clicked, this, &NoticeStrip::dismissed);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(10, 4, 4, 4);
        layout->addWidget(picture);
        layout->addWidget(m_text, 1);
        layout->addLayout(m_buttons);
        layout->addWidget(dismiss);
    }

    QLabel& text() const { return *m_text; }

    QPushButton* addChoice(const char* name, const QString& label, const std::function<void()>& run)
    {
        QPushButton* button = addButton(*m_buttons, name, label, run);
        button->setFocusPolicy(Qt::TabFocus);
        return button;
    }

Q_SIGNALS:
    void dismissed();

private:
    QLabel* m_text;
    QHBoxLayout* m_buttons;
};

} // namespace rehearsal
