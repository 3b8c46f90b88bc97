#pragma once

#include "app/preferences/ShortcutsPage.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace rehearsal {

/// Changes take effect as they are made, so there is nothing to confirm.
class PreferencesDialog final : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Keymap& keymap, QWidget* parent) : QDialog(parent)
    {
        setWindowTitle(tr("Preferences"));
        auto* shortcuts = new ShortcutsPage(keymap);
        auto* pages = new QTabWidget;
        pages->addTab(shortcuts, tr("Shortcuts"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(pages);
        layout->addWidget(buttons);
        resize(640, 540);
        shortcuts->setFocus();
    }
};

} // namespace rehearsal
