#pragma once

#include "core/base/Geometry.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QWidget>

namespace rehearsal {

/// A box for a whole number. Its name is for tests and for screen readers.
inline QSpinBox* numberBox(const char* id, const QString& name, int least, int most, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

/// Two boxes with a sign between them.
inline QLayout* pairOf(QWidget* first, QWidget* second, const QString& between = QStringLiteral("×"))
{
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    return row;
}

/// Cancel, and a default button that accepts. The dialog deletes itself when it closes.
inline QDialogButtonBox* acceptingButtons(QDialog& dialog, const QString& verb)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    return buttons;
}

} // namespace rehearsal
